import Foundation
import StillsSupport

/// Reads a plain folder, or one Swift file, as the module `Main`.
struct FolderReader {
  /// Folders of other people's code, or of products.
  private static let foreignFolders: Set<String> = [
    "__Snapshots__", "Pods", "Carthage", "DerivedData", "node_modules",
  ]
  /// What is taken from beside a single file, whose folder may hold anything.
  private static let nearbyResources: Set<String> = [
    "xcassets", "xcstrings", "lproj", "strings", "stringsdict", "ttf", "otf", "ttc", "png", "jpg",
    "jpeg", "svg", "json", "plist", "txt", "csv", "md", "xcdatamodeld", "storekit",
  ]

  let request: BuildRequest

  /// Whether a search for the user's own files goes into the folder.
  static func enters(_ folder: URL) -> Bool {
    !foreignFolders.contains(folder.lastPathComponent) && !Resource.isWrapper(folder)
  }

  /// What a run left in an output folder would change the bundle from one run to the next.
  private static func withoutOutput(_ files: [URL]) -> [URL] {
    let folders = files.filter { $0.lastPathComponent == "report.html" }.map(\.parent)
      .filter { ($0 / "report.json").exists }
    let written = ["report.html", "report.json", "accept.sh", "actual", "reference", "diff"]
    return files.filter { file in
      guard let folder = folders.first(where: file.isInside) else { return true }
      let isRendered =
        file.pathExtension == "png" && (try? file.contents().range(of: Data("stSL".utf8))) != nil
      return !isRendered && !written.contains { file.isInside(folder / $0) }
    }
  }

  func read() throws -> Project {
    let root = request.root
    let exclusions = PathPatterns(request.exclude, root: root)
    var sources: [URL] = []
    var resources: [URL] = []
    var folders: [URL] = []
    if request.isLoneFile {
      sources = [request.path]
      resources = Self.resources(beside: request.path) + Self.catalogs(above: root)
    }
    for entry in request.isLoneFile ? [] : request.sources.isEmpty ? ["."] : request.sources {
      let pattern = PathPatterns([entry], root: root)
      let files = pattern.bases.flatMap {
        Resource.isWrapper($0) ? [$0] : $0.descendants(entering: Self.enters)
      }
      guard request.sources.isEmpty || files.contains(where: pattern.matches) else {
        throw BuildError(
          "\"\(entry)\" under \"sources\" matches no file in \(root.path). Correct or remove it.")
      }
      sources += files.filter {
        Self.isSource($0) && pattern.matches($0) && !exclusions.matches($0)
      }
      resources += files.filter { !$0.isFolder || Resource.isWrapper($0) }
      resources += pattern.bases.filter(Self.isSource).flatMap(Self.resources(beside:))
      folders += pattern.bases
    }
    if !request.isLoneFile {
      sources.removeAll {
        $0.mentions(["import XCTest", "import Testing\n"]) && !$0.declaresPreviews
      }
    }
    guard !sources.isEmpty else {
      throw BuildError(
        "There is no Swift file, package or Xcode project in \(root.path). Check the path.")
    }
    resources = Self.withoutOutput(resources.distinct).filter {
      !Resource.isCode($0) && $0.lastPathComponent != "snapshot.json" && !exclusions.matches($0)
    }
    var target = Target(
      module: "Main", sources: sources.distinct, resources: resources.map(Resource.init))
    target.countsPreviews = true
    target.info = InfoPlist(file: [root / "Info.plist"].first(where: \.exists))
    target.settings.upcomingFeatures = ["BareSlashRegexLiterals"]
    return Project(targets: [target], inputs: folders)
  }

  private static func isSource(_ file: URL) -> Bool {
    let name = file.lastPathComponent
    let isManifest = name == "Package.swift" || name.hasPrefix("Package@swift-")
    return file.pathExtension == "swift" && !isManifest && file.isRegularFile
  }

  private static func resources(beside file: URL) -> [URL] {
    file.parent.children.filter { nearbyResources.contains($0.pathExtension.lowercased()) }
      .flatMap(Resource.files)
  }

  /// A file from an Xcode project has its assets somewhere between itself and the project.
  private static func catalogs(above folder: URL) -> [URL] {
    let levels = sequence(first: folder) { $0.path == "/" ? nil : $0.parent }.prefix(5).map(
      \.children)
    guard let top = levels.firstIndex(where: { $0.contains { $0.pathExtension == "xcodeproj" } })
    else { return [] }
    return levels[...top].joined().filter { $0.pathExtension == "xcassets" }
  }
}

extension FolderReader: ProjectReader {
  /// A folder has no description. It is what is left when no other reader finds one.
  static func describesProject(_ file: URL) -> Bool { false }

  static func read(_ description: URL, in context: ReadingContext) throws -> Project {
    let request = context.request
    if request.buildsTests { throw BuildError.noTests(in: request.path) }
    if let unknown = request.targets.first(where: { $0 != "Main" }) {
      throw BuildError.unknownTarget(unknown, among: ["Main"])
    }
    return try FolderReader(request: request).read()
  }
}
