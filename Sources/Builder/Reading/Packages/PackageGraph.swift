import Foundation
import StillsSupport

/// Gathers package targets, with all they depend on, into a project.
///
/// A dependency is read or fetched only when a target needs it. A remote one that can't be had is
/// noted, and its modules are missing. The user's own packages must be whole.
final class PackageGraph {
  var project: Project = Project()
  /// The first reason why the project can't be read whole.
  private(set) var failure: (any Error)?
  let exclusions: PathPatterns
  private let recordedModules: Set<String>
  /// Its target is read whether it has previews or not.
  var chosenFile: URL?
  /// The build-tool plugins that have yet to run, by module.
  var plugins: [String: [PluginUse]] = [:]

  var buildsTests: Bool = false

  let resolver: PackageResolver
  /// By identity; nil where the package can't be had.
  private var packages: [String: SwiftPackage?] = [:]
  /// The module of each target that was asked for; nil if it has no code.
  private var modules: [String: String?] = [:]
  /// Those that are asked for on the way to the target that is being added.
  private var aliases: ModuleAliases = ModuleAliases()

  init(resolver: PackageResolver, exclusions: PathPatterns, recordedModules: Set<String>) {
    self.recordedModules = recordedModules
    self.resolver = resolver
    self.exclusions = exclusions
  }

  /// Adds the named targets of the user's package, or else its libraries.
  func addRoot(_ folder: URL, targets names: [String]) throws {
    let identity = folder.lastPathComponent.lowercased()
    resolver.require(SwiftPackage.Dependency(identity: identity, folder: folder), by: nil)
    let package = try resolver.load(folder, as: identity)
    register(package, as: identity, requiring: package.dependencies)
    try usePins(in: folder / "Package.resolved")
    let types = buildsTests ? ["test"] : ["regular", "executable"]
    let usable = package.targets.filter { types.contains($0.type) }
    var chosen = try names.map { name in
      guard let target = usable.first(where: { $0.name == name }) else {
        throw BuildError.unknownTarget(name, among: usable.map(\.name))
      }
      return target
    }
    if names.isEmpty {
      chosen = usable.filter { $0.type != "executable" || holdsChosenFile(layOut($0, in: package)) }
    }
    for target in chosen { choose(target, in: package) }
    if names.isEmpty, project.targets.isEmpty {
      for target in usable where target.type == "executable" { choose(target, in: package) }
    }
  }

  func usePins(in file: URL) throws {
    if file.exists { project.inputs.append(file) }
    try resolver.usePins(in: file)
  }

  /// Has the target's previews count. Without any, it is built only if another needs it.
  func choose(_ description: SwiftPackage.TargetDescription, in package: SwiftPackage) {
    if description.type == "test" {
      if let module = add(description, in: package) { project.countTests(of: module) }
      return
    }
    let target = layOut(description, in: package)
    if mayHavePreviews(target),
      let module = add(description, in: package)
    {
      project.countPreviews(of: module)
    } else {
      project.idleModules.append(target.module)
    }
  }

  func mayHavePreviews(_ target: Target) -> Bool {
    recordedModules.contains(target.module) || holdsChosenFile(target)
      || target.sources.contains(where: \.declaresPreviews)
  }

  private func holdsChosenFile(_ target: Target) -> Bool {
    chosenFile.flatMap(target.source) != nil
  }

  /// Whether Stills has a library for tests that takes the place of this module.
  func supplies(_ module: String) -> Bool { buildsTests && TestLibraries.supplied.contains(module) }

  var isEveryPackageRead: Bool { !packages.values.contains { $0 == nil } }

  func fail(_ summary: String) {
    failure = failure ?? BuildError(summary)
  }

  /// The packages read so far, which lie on this machine.
  var knownPackages: [SwiftPackage] {
    packages.sorted { $0.key < $1.key }.compactMap(\.value)
  }

  /// Adds a product's targets, and returns their modules.
  func add(product: String, of package: SwiftPackage) -> [String] {
    let names = package.products[product] ?? []
    return package.targets.filter { names.contains($0.name) }.compactMap { add($0, in: package) }
  }

  private func add(_ description: SwiftPackage.TargetDescription, in package: SwiftPackage)
    -> String?
  {
    let key = (package.folder / description.name).path
    if let known = modules[key] { return known }
    // Also stops a cycle.
    modules[key] = .some(nil)
    var target: Target
    switch description.type {
    case "regular", "executable", "macro", "system", "test":
      guard !supplies(description.name),
        !ImportableModules.core.contains(Target.moduleName(for: description.name))
      else {
        return nil
      }
      target = layOut(description, in: package)
      guard !target.sources.isEmpty || !target.c.isEmpty || !description.plugins.isEmpty else {
        return nil
      }
      target.dependencies = description.dependencies.flatMap { add($0, of: package) }
    case "binary":
      guard let bundle = description.path.map(package.folder.resolving),
        let declared = BinaryFramework.target(at: bundle)
      else {
        project.note(
          "\(description.name) is a binary target that isn't in its package, so it is left out.")
        return nil
      }
      target = declared
    default: return nil
    }
    aliases.apply(to: &target, in: project)
    plugins[target.module] = package.pluginUses(of: description)
    project.add(target)
    modules[key] = target.module
    return target.module
  }

  private func add(_ dependency: SwiftPackage.TargetDependency, of owner: SwiftPackage) -> [String]
  {
    if let sibling = owner.sibling(dependency) {
      return add(sibling, in: owner).map { [$0] } ?? []
    }
    let name = (dependency.package ?? dependency.name).lowercased()
    guard !ImportableModules.suppliedProducts.contains(dependency.name), name != "stills",
      !supplies(dependency.name),
      name != "swift-syntax"
    else {
      return []
    }
    let candidates = owner.sources(of: dependency)
    var isEverySourceRead = !candidates.contains { $0.identity == "stills" }
    for candidate in candidates where candidate.identity != "stills" {
      let package = package(for: candidate, of: owner)
      if let package, package.products[dependency.name] != nil {
        let outer = aliases
        defer { aliases = outer }
        aliases.enter(dependency.moduleAliases)
        return add(product: dependency.name, of: package)
      }
      if package == nil { isEverySourceRead = false }
    }
    if isEverySourceRead, isOwn(owner.folder) {
      fail(
        "\(owner.folder.path)/Package.swift depends on \"\(dependency.name)\", which is neither one "
          + "of its targets nor a product of its packages. Correct the name.")
    }
    return []
  }

  private func layOut(_ description: SwiftPackage.TargetDescription, in package: SwiftPackage)
    -> Target
  {
    var target = package.layOut(description)
    target.sources.removeAll(where: exclusions.matches)
    let folder = package.folder(of: description)
    if !folder.exists, isOwn(package.folder) {
      fail(
        "The target \(description.name) of \(package.folder.path)/Package.swift has no folder at "
          + "\(folder.path). Restore it, or correct the manifest.")
    }
    if !project.inputs.contains(folder) { project.inputs.append(folder) }
    return target
  }

  func package(_ identity: String, isOwn: Bool, load: () throws -> SwiftPackage?) -> SwiftPackage? {
    if let known = packages[identity] { return known }
    packages[identity] = .some(nil)
    do {
      guard let package = try load() else { return nil }
      register(package, as: identity, requiring: package.exportedDependencies)
      if !isOwn { project.packages.insert(identity) }
    } catch  where isOwn {
      failure = failure ?? error
    } catch {
      let reason = "\(error)".split(separator: "\n").joined(separator: " ")
      project.absentPackages[identity] = reason
      project.note("The package \(identity) is left out. \(reason)")
    }
    return packages[identity] ?? nil
  }

  private func register(
    _ package: SwiftPackage, as identity: String, requiring dependencies: [SwiftPackage.Dependency]
  ) {
    packages[identity] = package
    for dependency in dependencies { resolver.require(dependency, by: identity) }
    project.inputs.append(package.folder / "Package.swift")
    guard isOwn(package.folder) else { return }
    for target in package.targets.filter({ $0.type == "regular" }).map(package.layOut)
    where !target.sources.allSatisfy(exclusions.matches) {
      project.localModules.insert(target.module)
    }
  }

  private func isOwn(_ folder: URL) -> Bool {
    !resolver.isFetched(folder)
  }
}
