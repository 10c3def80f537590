import Foundation
import StillsSupport

/// Decides what kind of project a request means, and reads it.
struct ProjectFinder {
  private static var readers: [any ProjectReader.Type] { [PackageReader.self, XcodeReader.self] }

  /// How many folders deep a package or Xcode project is looked for.
  private static let searchDepth: Int = 4

  private let request: BuildRequest
  private let cache: URL
  private let toolchain: Toolchain
  private let progress: (String) -> Void

  init(
    _ request: BuildRequest, cache: URL, toolchain: Toolchain, progress: @escaping (String) -> Void
  ) {
    self.request = request
    self.cache = cache
    self.toolchain = toolchain
    self.progress = progress
  }

  func read() throws -> Project {
    var project = try request.file.map(choose(holding:)) ?? choose()
    if let file = request.file { try project.narrow(to: file, drawing: request.view) }
    guard project.targets.contains(where: \.countsPreviews) else {
      if request.buildsTests { throw BuildError.noTests(in: request.path) }
      throw BuildError(
        "There is no #Preview or PreviewProvider in \(project.idleModules.joined(separator: ", ")). "
          + "Add one, or choose another target with --target.")
    }
    project.addImplicitDependencies()
    project.dropUnusedTargets()
    return project
  }

  private func choose(holding file: URL) throws -> Project {
    if request.isLoneFile { return try choose() }
    do {
      let project = try choose()
      if project.holds(file) { return project }
    } catch let error as BuildError where error.isAboutChoice && request.targets.isEmpty {
      if request.buildsTests { throw error }
    }
    var alone = request
    alone.path = file
    alone.targets = []
    var project = try ProjectFinder(alone, cache: cache, toolchain: toolchain, progress: progress)
      .choose()
    project.note(
      "\(file.lastPathComponent) is in none of the targets that are built, so it is compiled alone. "
        + "If it has a target, name that with --target.")
    return project
  }

  private func choose() throws -> Project {
    if Self.isDescription(request.path) { return try read(request.path) }
    guard request.isLoneFile || request.path.isFolder else {
      throw BuildError(
        "\(request.path.path) is not a Swift file, a folder, a Package.swift, an .xcodeproj, an "
          + ".xcworkspace, XcodeGen's project.yml or a manifest of Tuist. Give one of those.")
    }
    if !request.isLoneFile, let name = request.project {
      let named = request.root.resolving(name)
      if named.exists, Self.isDescription(named) { return try read(named) }
      guard let project = try search(from: named) else {
        throw BuildError(
          "\"project\" is \(name), but there is no package or Xcode project with \(subject) at "
            + "\(named.path). Correct it in snapshot.json.")
      }
      return project
    }
    if !request.isLoneFile, request.sources.isEmpty, let project = try search(from: request.root) {
      return project
    }
    // The folder of a project isn't a module, even where the project lacks the file.
    let isProject =
      request.sources.isEmpty && request.path.children.contains(where: Self.isDescription)
    return request.file != nil && isProject ? Project() : try read(request.path)
  }

  /// The project with previews that is nearest to the top: a library's example app lies deeper.
  private func search(from folder: URL) throws -> Project? {
    let exclusions = PathPatterns(request.exclude, root: request.root)
    var level = [folder]
    var firstError = (any Error)?.none
    for _ in 0...Self.searchDepth {
      let entries = level.flatMap(\.children).filter { !exclusions.matches($0) }
      let candidates = XcodeFormat.originals(among: entries.filter(Self.isDescription))
      var found: [(file: URL, project: Project)] = []
      for candidate in candidates where candidates.count == 1 || mayCount(candidate) {
        do {
          let project = try read(candidate, fetches: candidates.count == 1)
          if request.file.map(project.holds) ?? project.targets.contains(where: \.countsPreviews) {
            found.append((candidate, project))
          }
        } catch {
          // Going on to another project would draw less than the user has, and say nothing of it.
          if (error as? BuildError)?.isAboutChoice != true, mayCount(candidate) {
            throw error
          }
          firstError = firstError ?? error
        }
      }
      // A workspace stands for its projects, and a project for its packages.
      let outermost = found.filter { one in
        !found.contains {
          $0.file != one.file && $0.project.inputs.contains { $0.path == one.file.path }
        }
      }
      var choices = outermost.isEmpty ? found : outermost
      // Beside a package, an Xcode project is what gives tests their app and its bundle.
      let xcode = choices.filter { !PackageReader.describesProject($0.file) }
      if request.buildsTests, choices.count > 1, let only = xcode.first, xcode.count == 1 {
        progress("Testing \(only.file.lastPathComponent). For the package, give its Package.swift.")
        choices = xcode
      }
      // A package that describes an app's own module again, for tools, has none of its resources.
      if xcode.count == 1, choices.allSatisfy({ xcode[0].project.repeats($0.project) }) {
        choices = xcode
      }
      if choices.count > 1 { throw ambiguity(among: choices.map(\.file)) }
      if let choice = choices.first {
        return candidates.count == 1 ? choice.project : try read(choice.file)
      }
      level = entries.filter { $0.isFolder && FolderReader.enters($0) }
    }
    if let firstError { throw firstError }
    return nil
  }

  private func read(_ description: URL, fetches: Bool = true) throws -> Project {
    let manifests = SwiftPackageLoader(
      cache: cache / "manifests", toolchain: toolchain, checkout: Checkout(around: request.root),
      progress: progress)
    let checkouts = fetches ? GitCheckouts(folder: cache / "checkouts", progress: progress) : nil
    let resolver = PackageResolver(
      manifests: manifests, checkouts: checkouts,
      recorded: request.recordedVersions)
    while true {
      let graph = PackageGraph(
        resolver: resolver, exclusions: PathPatterns(request.exclude, root: request.root),
        recordedModules: request.recordedModules)
      graph.buildsTests = request.buildsTests
      graph.chosenFile = request.file
      let context = ReadingContext(
        request: request, graph: graph, checkouts: checkouts, cache: cache, toolchain: toolchain,
        progress: progress)
      graph.project = try Self.reader(of: description).read(description, in: context)
      if fetches, resolver.isSettled, graph.failure == nil {
        // Some plugins look for the folder of this name, in which Xcode keeps packages.
        let folder = cache / "SourcePackages" / "plugins"
        BuildPlugins(graph: graph, manifests: manifests, folder: folder).run()
      }
      if resolver.needsAnotherReading() { continue }
      if let failure = graph.failure { throw failure }
      graph.project.versions = resolver.versions
      graph.project.notices += resolver.notices
      return graph.project
    }
  }

  private func ambiguity(among files: [URL]) -> BuildError {
    let list = files.map { "  " + $0.path(from: request.root) }.joined(separator: "\n")
    return BuildError(
      "Several projects in \(request.root.path) have \(subject). Give one as the path, or as "
        + "\"project\" in snapshot.json:\n\(list)")
  }

  private static func reader(of file: URL) -> any ProjectReader.Type {
    readers.first { $0.describesProject(file) } ?? FolderReader.self
  }

  static func isDescription(_ file: URL) -> Bool {
    readers.contains { $0.describesProject(file) }
  }

  private var subject: String { request.buildsTests ? "tests" : "previews" }

  private func mayCount(_ description: URL) -> Bool {
    request.buildsTests || request.view != nil
      || Self.reader(of: description).mayHavePreviews(description)
  }
}

extension BuildError {
  static func noTests(in path: URL) -> BuildError {
    BuildError(
      "There is no unit test target in \(path.path). Give the package or Xcode project that has one.",
      isAboutChoice: true)
  }

  static func unknownTarget(_ name: String, among names: [String]) -> BuildError {
    BuildError(
      "There is no target \"\(name)\". Choose from: \(names.joined(separator: ", ")).",
      isAboutChoice: true)
  }
}
