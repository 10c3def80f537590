import Foundation
import StillsSupport

/// Compiles Tuist's manifests against a stand-in for its `ProjectDescription`, and runs them.
final class TuistManifests {
  /// A module that manifests can import, built into a folder named after all that went into it.
  private struct Library {
    var name: String
    var folder: URL
    var sources: [URL]

    var flags: [String] {
      [
        "-I", folder.path, "-L", folder.path, "-l" + name, "-Xlinker", "-rpath", "-Xlinker",
        folder.path,
      ]
    }
  }

  /// Begins the line of JSON that the stand-in prints.
  private static let mark: String = "STILLS_MANIFEST "
  private static let runTimeout: Duration = .seconds(60)

  /// What `.relativeToRoot` means.
  let root: URL
  let context: ReadingContext
  private var libraries: [Library]?

  var cache: URL { context.cache / "tuist" }

  /// An installed copy has the stand-in's sources beside its programs.
  private static var standIn: URL {
    let installed = URL(file: "/proc/self/exe").realPath.parent / "ProjectDescription"
    return installed.exists ? installed : URL(file: #filePath).parent / "ProjectDescription"
  }

  static func isManifest(_ file: URL) -> Bool {
    file.mentions(["import ProjectDescription"])
  }

  init(near file: URL, in context: ReadingContext) {
    self.context = context
    root =
      sequence(first: file.parent) { $0.path == "/" ? nil : $0.parent }.first { folder in
        ["Tuist", "Tuist.swift", ".git"].contains { (folder / $0).exists }
      } ?? file.parent
  }

  /// The program is kept but run each time, since a manifest may read files and the environment.
  func run(_ manifest: URL) throws -> PropertyList {
    let libraries = try self.libraries ?? buildLibraries()
    self.libraries = libraries
    context.graph.project.inputs += libraries.dropFirst().flatMap(\.sources)
    let program =
      try build("manifest", from: [manifest], importing: libraries) { folder in
        ["-o", (folder / "manifest").path]
      } / "manifest"
    let result = try Subprocess.run(
      URL(file: "/usr/bin/env"), ["-C", root.path, program.path, root.path],
      timeout: Self.runTimeout)
    let line = result.output.split(separator: "\n").last { $0.hasPrefix(Self.mark) }
    guard result.succeeded, let line else {
      let said =
        result.timedOut
        ? "It was still running after \(Self.runTimeout)."
        : result.succeeded
          ? "It makes no \(manifest.stem)."
          : String(result.errors.split(separator: "\n").first ?? "")
      throw BuildError("\(manifest.path) doesn't run. Check it with `tuist dump`.\n\(said)")
    }
    return try PropertyList(json: Data(line.dropFirst(Self.mark.count).utf8), from: manifest)
  }

  /// The stand-in, the helpers of the plugins that lie in the project, and the project's own.
  private func buildLibraries() throws -> [Library] {
    guard Self.standIn.exists else {
      throw BuildError("\(Self.standIn.path) is missing. Install Stills again.")
    }
    let helpers = "ProjectDescriptionHelpers"
    let plugins = FileGlob.matches(of: "{*,*/*,*/*/*}/Plugin.swift", in: root).filter(
      Self.isManifest
    )
    .compactMap { file -> (String, URL)? in
      let text = String(decoding: (try? file.contents()) ?? Data(), as: UTF8.self)
      return text.firstMatch(of: /Plugin\(\s*name:\s*"(\w+)"/).map {
        (String($0.1), file.parent / helpers)
      }
    }
    var libraries: [Library] = []
    for (name, folder) in [("ProjectDescription", Self.standIn)] + plugins + [
      (helpers, root / "Tuist" / helpers)
    ] {
      let sources = folder.descendants().filter { $0.pathExtension == "swift" }
      guard !sources.isEmpty else { continue }
      let built = try build(name, from: sources, importing: libraries) { folder in
        [
          "-parse-as-library", "-whole-module-optimization", "-emit-library", "-emit-module-path",
          (folder / "\(name).swiftmodule").path, "-o", (folder / "lib\(name).so").path,
        ]
      }
      libraries.append(Library(name: name, folder: built, sources: sources))
    }
    return libraries
  }

  /// Returns the folder of the products. `flags` says what to make in it.
  private func build(
    _ module: String, from sources: [URL], importing libraries: [Library], flags: (URL) -> [String]
  ) throws -> URL {
    let texts = try sources.map { Fingerprint.of(bytes: Array(try $0.contents())) }
    let place = cache / Fingerprint.of([module, sources[0].path])
    let folder =
      place
      / Fingerprint.of(
        [context.toolchain.fingerprint] + libraries.map(\.folder.path) + sources.map(\.path)
          + texts)
    guard !(folder / "built").exists else { return folder }
    let subject = sources.count == 1 ? sources[0].path(from: context.request.root) : module
    context.progress("Reading \(subject)")
    place.remove()
    try folder.createFolder()
    let result = try Subprocess.run(
      context.toolchain.compiler,
      ["-module-name", module, "-swift-version", "5", "-suppress-warnings", "-D", "TUIST"]
        + sources.map(\.path) + libraries.flatMap(\.flags) + flags(folder))
    guard result.succeeded else {
      let errors = result.errors.split(separator: "\n").filter {
        $0.hasPrefix("/") && $0.contains("error:")
      }
      throw BuildError(
        "\(subject) doesn't compile. Mend it or, if Tuist takes it, run `tuist generate` and give "
          + "the .xcworkspace as the path.\n"
          + (errors.isEmpty ? result.errors : errors.prefix(5).joined(separator: "\n")))
    }
    try (folder / "built").update(to: Data())
    return folder
  }
}
