@_exported import StillsCommandLine

/// The commands that work on a project or its results.
package enum ProjectCommand {
  package static func run(_ arguments: Arguments, console: Console) throws -> Int32 {
    let workspace = { try Workspace(arguments, console: console) }
    switch arguments.command {
    case .record: return try Record(session: Session(workspace())).run()
    case .verify: return try Verify(session: Session(workspace())).run()
    case .list: return try List(session: Session(workspace())).run()
    case .render: return try Render(session: Session(workspace())).run()
    case .accept, .review:
      return try Accept(workspace: workspace(), trustsReferences: arguments.gives("references"))
        .run()
    case .watch: try Watch(arguments: arguments, console: console).run()
    case .merge: return try Merge(arguments: arguments, console: console).run()
    case .doctor: return Doctor(arguments: arguments, console: console).run()
    case .pinFonts: return try PinFonts(workspace: workspace()).run()
    case .compare, .completions: preconditionFailure("SnapshotCommand runs these itself")
    }
  }
}
