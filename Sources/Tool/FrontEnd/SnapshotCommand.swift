import Foundation
import StillsSnapshotModel
import StillsSupport

/// The `snapshot` command, from its arguments to its exit status.
package enum SnapshotCommand {
  /// Runs a command that needs more than this module has.
  package typealias Runner = (Arguments, Console) throws -> Int32

  package static func run(_ words: [String], runner: Runner) -> Int32 {
    // A closed pipe must not end a run between two writes.
    signal(SIGPIPE, SIG_IGN)
    return run(words, console: .standard, runner: runner)
  }

  static func run(_ words: [String], console: Console, runner: Runner) -> Int32 {
    do {
      switch try Invocation(words, workingDirectory: console.workingDirectory) {
      case .run(let arguments) where arguments.command == .compare:
        return try Compare(arguments: arguments, console: console).run()
      case .run(let arguments) where arguments.command == .completions:
        console.output.print(try Completions(shell: arguments.operands[0]).script)
      case .run(let arguments): return try runner(arguments, console)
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

  /// Becomes `snapshot-runner`. That is a program of its own because loading swift-syntax and
  /// HarfBuzz takes longer than comparing two screens.
  package static func handOver() throws -> Never {
    let runner = (URL(file: "/proc/self/exe").realPath.parent / "snapshot-runner").path
    execv(runner, CommandLine.unsafeArgv)
    throw UsageError(
      "Can't start \(runner): \(String(cString: strerror(errno))). "
        + "Build all of Stills with scripts/snapshot, or install it again.")
  }
}
