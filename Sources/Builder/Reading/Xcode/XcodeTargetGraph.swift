import Foundation
import StillsSupport

/// Gathers Xcode's targets, with all they depend on, into a project.
final class XcodeTargetGraph {
  let all: [XcodeTarget]
  let products: PackageProducts

  private let projects: XcodeProjects
  private let pods: Pods
  private let graph: PackageGraph
  /// The module of each target that was asked for; nil while it is being read.
  private var modules: [String: String?] = [:]
  private var layouts: [String: Target] = [:]
  private var projectHeaders: [String: [URL]] = [:]
  private var hasApp: Bool = false

  init(_ projects: XcodeProjects, pods: Pods, graph: PackageGraph) {
    self.projects = projects
    self.pods = pods
    self.graph = graph
    all = projects.targets + pods.developmentTargets
    products = PackageProducts(localPackages: projects.localPackages, graph: graph)
  }

  /// Those that are not other people's pods.
  var own: [XcodeTarget] { all.filter { !pods.isForeign($0) } }

  /// The target with its files, but not yet its dependencies.
  func layOut(_ target: XcodeTarget) throws -> Target {
    if let known = layouts[target.key] { return known }
    let files = try target.files()
    var layout = target.layOut(files)
    layout.sources.removeAll(where: graph.exclusions.matches)
    layout.c.sources.removeAll(where: graph.exclusions.matches)
    Pods.removeSupportFiles(from: &layout.c)
    // CocoaPods links its static libraries with `-l`, as if they were the system's.
    layout.c.libraries.removeAll { name in all.contains { $0.makes("lib\(name).a") } }
    if layout.c.hasCode {
      // Xcode's header maps find every header of the project by its name, the target's own first.
      layout.c.mappedHeaders = (files.headers + projectHeaders(of: target)).distinct
      if layout.sources.isEmpty { layout.kind = .c }
    }
    graph.project.inputs +=
      files.folders + target.settings.files + [layout.info.file].compactMap { $0 }
    layouts[target.key] = layout
    return layout
  }

  /// Adds the target after all it depends on, and returns its module.
  func add(_ target: XcodeTarget) throws -> String? {
    if let known = modules[target.key] { return known }
    // Also stops a cycle.
    modules[target.key] = .some(nil)
    guard !graph.supplies(target.module) else { return nil }
    var layout = try layOut(target)
    let absent = (layout.sources + layout.c.sources).filter { !$0.isRegularFile }
    graph.project.flaws += absent.map {
      (layout.module, $0, ScriptPhase.explainAbsence(of: $0, in: target))
    }
    layout.sources.removeAll(where: absent.contains)
    layout.c.sources.removeAll(where: absent.contains)
    let code = layout.sources + layout.c.sources + [layout.c.bridgingHeader].compactMap { $0 }
    let needed = targets(neededBy: target) + pods.targets(for: target, code: code)
    layout.dependencies = try needed.filter(\.isLibrary).compactMap(add) + addProducts(of: target)
    layout.dependencies +=
      try addBinaries(of: target) + [host(of: target)].compactMap { try $0.flatMap(add) }
    layout.resources += try needed.filter(\.isResourceBundle).flatMap(resources)
    if layout.bundle == .main { shareMainBundle(with: &layout, of: target) }
    // Even a target without Swift code passes on its dependencies, as CocoaPods' umbrella does.
    graph.project.add(layout)
    modules[target.key] = layout.module
    return layout.module
  }

  /// The app that a test target's tests run in.
  func host(of target: XcodeTarget) -> XcodeTarget? {
    guard target.isUnitTests else { return nil }
    let apps = all.filter(\.isApp)
    let needed = apps.filter { app in
      target.dependencies.contains { if case .target(app.name, _) = $0 { true } else { false } }
    }
    let path = "/" + (target.settings["TEST_HOST"] ?? "")
    return (needed + apps).first { path.contains("/\($0.productName).app/") } ?? needed.first
  }

  private func targets(neededBy target: XcodeTarget) -> [XcodeTarget] {
    let usable = all.filter { ($0.isLibrary && $0.isForIOS) || $0.isResourceBundle }
    return target.dependencies.flatMap { dependency -> [XcodeTarget] in
      switch dependency {
      case .file(let name): return usable.filter { $0.makes(name) }
      case .target(let name, let folder):
        let isThere = all.contains { $0.name == name && $0.folder.path == folder.path }
        return usable.filter { $0.name == name && (!isThere || $0.folder.path == folder.path) }
      case .product, .external: return []
      }
    }
  }

  private func addProducts(of target: XcodeTarget) throws -> [String] {
    graph.plugins[target.module] = target.dependencies.compactMap { dependency in
      guard case .product(let name, let remotes) = dependency else { return nil }
      return PluginUse(
        xcodeProduct: name, from: remotes.first, target: target.name, project: target.project)
    }
    return try target.dependencies.flatMap { dependency -> [String] in
      switch dependency {
      case .product(let name, let remotes): products.add(name, among: remotes, for: target)
      case .external(let name, let folder):
        try products.add(external: name, from: folder, for: target)
      case .target, .file: []
      }
    }
  }

  /// Projects name the frameworks that they link by file, wherever those lie.
  private func addBinaries(of target: XcodeTarget) -> [String] {
    let names = target.linkedFiles.filter { $0.hasSuffix(".xcframework") }
    guard !names.isEmpty else { return [] }
    let found = target.folder.descendants { $0.pathExtension.isEmpty && !$0.stem.hasPrefix(".") }
    return found.filter { names.contains($0.lastPathComponent) }.compactMap(BinaryFramework.target)
      .map {
        graph.project.add($0)
        return $0.module
      }
  }

  private func resources(of bundle: XcodeTarget) throws -> [Resource] {
    try layOut(bundle).resources.map { $0.moved(into: "\(bundle.productName).bundle") }
  }

  /// An extension looks for its resources in the main bundle too, where the app's come first.
  private func shareMainBundle(with layout: inout Target, of target: XcodeTarget) {
    defer { hasApp = hasApp || target.isApp }
    guard let first = graph.project.targets.first(where: { $0.bundle == .main }) else { return }
    if target.isApp {
      guard hasApp else { return }
      graph.project.note(
        "\(target.name) shares its main bundle with another app. Run each with its own --target.")
      return
    }
    layout.info = first.info
    if graph.project.target(named: layout.module) != nil {
      layout.module += "_" + Target.moduleName(for: target.name)
    }
    let hidden = layout.resources.filter { own in
      own.source.isRegularFile && own.source.pathExtension != "xcprivacy"
        && first.resources.contains { $0.destination == own.destination && $0.source != own.source }
    }
    if let resource = hidden.first {
      graph.project.note(
        "\(target.name) is drawn with \(first.module)'s \(resource.destination), and not its own. "
          + "Run it alone with --target to use its own.")
    }
  }

  /// A pod doesn't see the headers of the others.
  private func projectHeaders(of target: XcodeTarget) -> [URL] {
    guard let project = projects.projects[target.project.path], !pods.isPod(target) else {
      return []
    }
    if let known = projectHeaders[target.project.path] { return known }
    let headers = project.headers().filter(\.isRegularFile)
    projectHeaders[target.project.path] = headers
    return headers
  }
}
