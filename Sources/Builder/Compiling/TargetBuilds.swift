import Foundation
import StillsSupport

/// Builds each of a project's targets in the way of its kind, after those that it depends on.
final class TargetBuilds {
  private(set) var modules: [String: BuiltModule] = [:]
  private var prerequisites: [String: Prerequisite] = [:]
  /// The C files that were read.
  private(set) var inputs: [URL] = []

  private let project: Project
  private let context: BuildContext
  private let systemModules: [String]
  private let onDevice: Set<String>
  /// Guards the results, and keeps lines of progress whole.
  private let results: NSLock = NSLock()
  /// Macros share the modules that they are built from, and C its stand-in headers.
  private let sharedFolders: NSLock = NSLock()

  init(of project: Project, context: BuildContext, progress: (String) -> Void) throws {
    let system = try SystemModules.targets(
      importedBy: project.targets, in: context.folder / "system")
    self.project = project
    self.context = context
    systemModules = system.map(\.module)
    onDevice = project.deviceModules.union(systemModules)
    let targets = system + project.targets
    let reaches = targets.map(reach)
    let needs = targets.indices.map { index in
      Set((0..<index).filter { reaches[index].contains(targets[$0].module) })
    }
    try withoutActuallyEscaping(progress) { progress in
      try Schedule(needs: needs).run(width: context.jobs) { index in
        try self.build(targets[index], reaching: reaches[index]) { line in
          self.results.withLock { progress(line) }
        }
      }
    }
  }

  var orderedPrerequisites: [Prerequisite] { prerequisites.sorted { $0.key < $1.key }.map(\.value) }

  private func reach(of target: Target) -> Set<String> {
    let earlierSystem = systemModules.prefix { $0 != target.module }
    return project.reachableModules(from: target).union(earlierSystem)
  }

  private func build(_ target: Target, reaching reachable: Set<String>, progress: (String) -> Void)
    throws
  {
    var seen = results.withLock { prerequisites.filter { reachable.contains($0.key) } }
    if target.kind == .macro {
      let build = MacroBuild(target: target, project: project, context: context)
      seen[target.module] = try sharedFolders.withLock { try build.run(progress: progress) }
    }
    let isOnDevice = onDevice.contains(target.module)
    if isOnDevice, !target.c.isEmpty {
      let native = project.targets.filter { $0.kind != .macro && reachable.contains($0.module) }
      let build = CBuild(
        target: target, dependencies: native.compactMap { seen[$0.module] }, context: context)
      seen[target.module] = try sharedFolders.withLock { try build.run(progress: progress) }
      let read = build.inputs
      results.withLock { inputs += read }
    }
    if isOnDevice, target.kind == .binary { seen[target.module, default: .init()].isPartial = true }
    results.withLock { prerequisites[target.module] = seen[target.module] }
    guard isOnDevice, !target.sources.isEmpty else { return }
    let module = try ModuleBuild(
      target: target,
      dependencies: results.withLock { modules.filter { reachable.contains($0.key) } },
      prerequisites: seen,
      isImported: project.targets.contains { $0.dependencies.contains(target.module) },
      context: context
    ).run(progress: progress)
    results.withLock { modules[target.module] = module }
  }
}
