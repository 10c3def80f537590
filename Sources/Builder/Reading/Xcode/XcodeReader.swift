import Foundation
import StillsSupport

/// Gathers the targets of an Xcode project or workspace, with their frameworks and packages.
final class XcodeReader {
  private let url: URL
  private let graph: PackageGraph
  private var targets: [XcodeTarget] = []
  private var localPackages: [SwiftPackage] = []
  /// The module of each target that was asked for; nil while it is being read.
  private var modules: [String: String?] = [:]
  private var layouts: [String: Target] = [:]

  init(_ url: URL, graph: PackageGraph) throws {
    self.url = url
    self.graph = graph
    let isWorkspace = url.pathExtension == "xcworkspace"
    let members = isWorkspace ? try XcodeWorkspace.members(of: url) : [url]
    var packages = members.filter(XcodeProject.isPackage)
    for gone in members where !gone.exists && gone.pathExtension.isEmpty {
      graph.project.flaws.append((url.stem, gone, "it is in the workspace, but not on the disk"))
    }
    var pending = members.filter { $0.pathExtension == "xcodeproj" }
    var seen: Set<String> = []
    while !pending.isEmpty {
      let file = pending.removeFirst()
      guard seen.insert(file.realPath.path).inserted else { continue }
      guard file.exists else {
        graph.project.note("\(file.lastPathComponent) is in the workspace, but not on the disk.")
        // CocoaPods' project only brings other people's modules, which are then missing.
        if members.contains(file), file.stem != "Pods" {
          graph.project.flaws.append(
            (url.stem, file, "it is in the workspace, but not on the disk"))
        }
        continue
      }
      let project = try XcodeProject(at: file)
      graph.project.inputs.append(file)
      targets += project.targets.map { XcodeTarget($0, in: project) }
      packages += project.localPackages
      pending += project.subprojects
    }
    if isWorkspace { graph.project.inputs.append(url) }
    try graph.usePins(
      in: (isWorkspace ? url : url / "project.xcworkspace")
        / "xcshareddata/swiftpm/Package.resolved")
    localPackages = packages.filter { seen.insert($0.realPath.path).inserted }.compactMap(
      graph.localPackage)
  }

  /// Adds the named targets, or else the iOS app with its frameworks and local packages.
  func addTargets(named names: [String]) throws {
    let packaged = localPackages.flatMap { package in
      package.targets.filter { $0.type == "regular" }.map { (target: $0, package: package) }
    }
    for name in names {
      if let target = targets.first(where: { $0.name == name })
        ?? targets.first(where: { $0.module == name })
      {
        choose(target)
      } else if let (target, package) = packaged.first(where: { $0.target.name == name }) {
        graph.choose(target, in: package)
      } else {
        throw BuildError.unknownTarget(
          name, among: targets.map(\.name) + packaged.map(\.target.name))
      }
    }
    guard names.isEmpty else { return }
    let libraries = targets.filter { $0.isLibrary && $0.isForIOS && $0.project.url.stem != "Pods" }
    let chosen = try [app()].compactMap { $0 } + libraries
    guard !chosen.isEmpty || !packaged.isEmpty else {
      throw BuildError(
        "\(url.lastPathComponent) has no iOS app or framework. Choose a target with --target: "
          + targets.map(\.name).joined(separator: ", ") + ".", isAboutChoice: true)
    }
    chosen.forEach(choose)
    for (target, package) in packaged { graph.choose(target, in: package) }
  }

  /// There is one main bundle, so one app. Several are most often flavours of the same.
  private func app() throws -> XcodeTarget? {
    let apps = targets.filter { $0.isApp && $0.isForIOS }
    let withPreviews =
      apps.count > 1 ? apps.filter { layOut($0).sources.contains(where: \.declaresPreviews) } : apps
    let namesake = withPreviews.first { $0.name == url.stem }
    let projects = Set(withPreviews.map { $0.project.url.path(from: url.parent) }).sorted()
    guard namesake != nil || projects.count <= 1 else {
      throw BuildError(
        "Several projects in \(url.lastPathComponent) have an app with previews. Give one as the path, "
          + "or as \"project\" in snapshot.json:\n  " + projects.joined(separator: "\n  "))
    }
    let app = namesake ?? withPreviews.first ?? apps.first
    if let app, withPreviews.count > 1 {
      let others = withPreviews.map(\.name).filter { $0 != app.name }.joined(separator: ", ")
      graph.project.note("Drawing the app \(app.name). Choose another with --target: \(others).")
    }
    return app
  }

  private func choose(_ target: XcodeTarget) {
    if graph.mayHavePreviews(layOut(target)), let module = add(target) {
      graph.project.countPreviews(of: module)
    } else {
      graph.project.idleModules.append(target.module)
    }
  }

  private func key(of target: XcodeTarget) -> String {
    target.project.url.path + target.object.id
  }

  private func layOut(_ target: XcodeTarget) -> Target {
    if let known = layouts[key(of: target)] { return known }
    let members = target.project.members(of: target.object)
    var layout = target.layOut(members)
    layout.sources.removeAll(where: graph.exclusions.matches)
    graph.project.inputs +=
      members.folders + target.configurationFiles + [layout.info.file].compactMap { $0 }
    layouts[key(of: target)] = layout
    return layout
  }

  private func add(_ target: XcodeTarget) -> String? {
    if let known = modules[key(of: target)] { return known }
    // Also stops a cycle.
    modules[key(of: target)] = .some(nil)
    var layout = layOut(target)
    let absent = layout.sources.filter { !$0.isRegularFile }
    graph.project.flaws += absent.map {
      (layout.module, $0, "\(target.name) lists this file, but it is not on the disk")
    }
    layout.sources.removeAll(where: absent.contains)
    if layout.bundle == .main, graph.project.targets.contains(where: { $0.bundle == .main }) {
      graph.project.note(
        "\(target.name) shares its main bundle with another app. Run each with its own --target.")
    }
    layout.dependencies = dependencies(of: target)
    // Even a target without Swift code passes on its dependencies, as CocoaPods' umbrella does.
    graph.project.add(layout)
    modules[key(of: target)] = layout.module
    return layout.module
  }

  private func dependencies(of target: XcodeTarget) -> [String] {
    let project = target.project
    let declared = project.objects(in: target.object, "dependencies").filter(
      XcodeProject.appliesToIOS)
    let linked = project.buildFiles(of: target.object, phase: "PBXFrameworksBuildPhase")
    let files = linked.compactMap { project.object(in: $0, "fileRef")?["path"] }
    let libraries = targets.filter { other in
      other.isLibrary && other.isForIOS
        && (other.productFile.map(files.contains) == true
          || other.project === project && declared.contains { $0["target"] == other.object.id })
    }
    let products =
      project.objects(in: target.object, "packageProductDependencies")
      + (declared + linked).compactMap { project.object(in: $0, "productRef") }
    return libraries.compactMap(add) + products.flatMap { add(product: $0, of: project) }
  }

  private func add(product: XcodeProject.Object, of project: XcodeProject) -> [String] {
    guard let name = product["productName"], !name.hasPrefix("plugin:"),
      !ImportableModules.suppliedProducts.contains(name)
    else { return [] }
    // A local package overrides a remote one.
    let package =
      localPackages.first { $0.products[name] != nil }
      ?? project.object(in: product, "package").flatMap(Self.remote).flatMap(graph.remotePackage)
      ?? graph.knownPackages.first { $0.products[name] != nil }
    if package == nil, product["package"] == nil, graph.isEveryPackageRead {
      graph.fail(
        "\(project.url.lastPathComponent) needs \(name), which none of its local packages has. "
          + "Restore the package's folder, or open the workspace that holds it.")
    }
    return package.map { graph.add(product: name, of: $0) } ?? []
  }

  private static func remote(_ reference: XcodeProject.Object) -> RemotePackage? {
    guard let address = reference["repositoryURL"], let fields = reference.fields["requirement"]
    else { return nil }
    func text(_ key: String) -> String { fields[key]?.string ?? "" }
    let minimum = text("minimumVersion")
    let numbers = RemotePackage.numbers(of: String(minimum.prefix { $0 != "-" })) ?? [0, 0, 0]
    let requirement: RemotePackage.Requirement =
      switch text("kind") {
      case "branch": .branch(text("branch"))
      case "revision": .revision(text("revision"))
      case "exactVersion": .exact(text("version"))
      case "versionRange": .range(from: minimum, below: text("maximumVersion"))
      case "upToNextMinorVersion": .range(from: minimum, below: "\(numbers[0]).\(numbers[1] &+ 1)")
      default: .range(from: minimum, below: "\(numbers[0] &+ 1)")
      }
    return RemotePackage(address: address, requirement: requirement)
  }
}

extension XcodeReader: ProjectReader {
  static func describesProject(_ file: URL) -> Bool {
    ["xcodeproj", "xcworkspace"].contains(file.pathExtension)
  }

  static func read(_ description: URL, for request: BuildRequest, graph: PackageGraph) throws
    -> Project
  {
    try XcodeReader(description, graph: graph).addTargets(named: request.targets)
    return graph.project
  }
}
