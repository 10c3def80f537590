import Foundation
import StillsSupport

/// Asks one plugin for its commands for one target, and runs those that make files.
struct PluginRun {
  let use: PluginUse
  let plugin: PackageTarget
  let target: Target
  let targets: HostTargets
  /// Holds all plugins, with their tools and outputs.
  let folder: URL

  private var manifests: SwiftPackageLoader { targets.manifests }
  /// As deep as in SwiftPM's layout, from which some plugins find their way to the checkouts.
  private var sandbox: PluginSandbox {
    // A checkout's own folder can have any name.
    let isTop = use.root.path == manifests.checkout.url.path
    let client = isTop ? "root" : Target.moduleName(for: use.root.lastPathComponent)
    return PluginSandbox(
      folder: folder / "outputs" / client / target.module / "destination",
      checkout: manifests.checkout)
  }
  private var workFolder: URL { sandbox.folder / Target.moduleName(for: plugin.name) }

  func outputs() throws -> [URL] {
    try workFolder.createFolder()
    try WorkspaceState.write(targets.graph.knownPackages, in: folder.parent)
    var tools = try PluginTools(of: plugin, targets: targets, folder: folder / "tools")
    let program = try PluginProgram(
      plugin, isForXcode: isForXcode, toolchain: manifests.toolchain, folder: folder / "programs",
      progress: manifests.progress)
    var commands = try commands(of: program, tools: &tools).filter(\.mayMakeFiles)
    var files: [URL] = []
    while !commands.isEmpty {
      let pending = Set(commands.flatMap(\.outputs).map(\.path))
      let ready = commands.firstIndex { !$0.inputs.contains { pending.contains($0.path) } }
      files += try run(commands.remove(at: ready ?? 0), tools: tools)
    }
    var seen: Set<String> = []
    return files.flatMap(Resource.files).filter { seen.insert($0.path).inserted }
  }

  private var isForXcode: Bool { if case .xcode = use.client { true } else { false } }

  private func commands(of program: PluginProgram, tools: inout PluginTools) throws
    -> [PluginCommand]
  {
    while true {
      let request = PluginRequest(
        use: use, target: target, packages: targets.graph.knownPackages, workFolder: workFolder,
        tools: tools.paths)
      do {
        return try program.commands(for: request, in: sandbox, from: use.root)
      } catch let error as BuildError {
        guard tools.admitTool(missedIn: error.summary) else { throw error }
      }
    }
  }

  private func run(_ command: PluginCommand, tools: PluginTools) throws -> [URL] {
    let made = command.outputs + [command.outputFolder].compactMap { $0 }
    if let stray = made.first(where: { !$0.standardized.isInside(sandbox.folder) }) {
      throw BuildError("It would write \(stray.path), which is outside its work folder.")
    }
    targets.graph.project.inputs += command.inputs.filter { !$0.isInside(folder) }
    do {
      try command.run(
        tool: tools.prepare(command.executable, besides: command.arguments), in: sandbox,
        from: use.root
      ) { manifests.progress("Running \(plugin.name) for \(use.targetName)") }
    } catch  where !command.isSureToMakeFiles {
      return []
    }
    return made
  }
}
