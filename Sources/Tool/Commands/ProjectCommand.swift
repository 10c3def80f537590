import StillsBuilder
@_exported import StillsFrontEnd

/// The commands that work on a project or its results.
package enum ProjectCommand {
  /// Builds every framework that a project could import, and returns the exit status.
  package static func buildFrameworks(console: Console = .standard) -> Int32 {
    do {
      try FrameworkStore(.locate()).prepareAll { console.errors.print($0) }
      return 0
    } catch {
      console.printError(error)
      return 2
    }
  }

  package static func run(_ arguments: Arguments, console: Console) throws -> Int32 {
    let context = { try CommandContext(arguments, console: console) }
    switch arguments.command {
    case .record: return try Record(loaded: LoadedProject(context())).run()
    case .verify: return try Verify(loaded: LoadedProject(context())).run()
    case .test where try arguments.settings(over: Settings()).watches:
      try Watch(arguments: arguments, console: console).run()
    case .test:
      let context = try context()
      return try RunTests(context: context, project: LoadedProject.build(context)).run()
    case .list: return try List(loaded: LoadedProject(context())).run()
    case .render: return try Render(loaded: LoadedProject(context())).run()
    case .audit: return try Audit(loaded: LoadedProject(context())).run()
    case .accept, .review:
      return try Accept(context: context(), trustsReferences: arguments.gives("references"))
        .run()
    case .watch: try Watch(arguments: arguments, console: console).run()
    case .merge: return try Merge(arguments: arguments, console: console).run()
    case .doctor: return Doctor(arguments: arguments, console: console).run()
    case .pinFonts: return try PinFonts(context: context()).run()
    case .compare, .completions: preconditionFailure("SnapshotCommand runs these itself")
    }
  }
}
