import Foundation
import StillsDrawing

/// The `snapshot` command, from its arguments to its exit status.
package enum SnapshotCommand {
  package static func run(_ words: [String]) -> Int32 {
    // A closed pipe must not end a run between two writes.
    signal(SIGPIPE, SIG_IGN)
    return run(words, console: .standard)
  }

  static func run(_ words: [String], console: Console) -> Int32 {
    do {
      switch try Invocation(words, workingDirectory: console.workingDirectory) {
      case .run(let arguments): return try run(arguments, console: console)
      case .help(let command): console.output.print(command.map(Help.text) ?? Help.overview)
      case .version:
        console.output.print("Stills \(Version.current) (renderer \(Drawing.rendererRevision))")
      }
      return 0
    } catch {
      console.printError(error)
      return 2
    }
  }

  private static func run(_ arguments: Arguments, console: Console) throws -> Int32 {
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
    case .compare: return try Compare(arguments: arguments, console: console).run()
    case .doctor: return Doctor(arguments: arguments, console: console).run()
    case .pinFonts: return try PinFonts(workspace: workspace()).run()
    case .completions:
      console.output.print(try Completions(shell: arguments.operands[0]).script)
      return 0
    }
  }
}
