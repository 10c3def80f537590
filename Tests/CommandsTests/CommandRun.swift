import Foundation
import Synchronization

@testable import StillsCommands
@testable import StillsFrontEnd

/// Collects what is written to a stream.
final class Transcript: Sendable {
  private let written: Mutex<String> = Mutex("")

  var text: String { written.withLock { $0 } }

  func stream(isTerminal: Bool = false) -> Console.Stream {
    Console.Stream(isTerminal: isTerminal) { text in self.written.withLock { $0 += text } }
  }
}

extension Console {
  static func testing(
    output: Stream = Transcript().stream(), errors: Stream = Transcript().stream(),
    environment: [String: String] = [:], in folder: URL = URL(fileURLWithPath: "/"),
    answers: [String] = []
  ) -> Console {
    let unread = Mutex(answers[...])
    return Console(
      output: output, errors: errors, environment: environment, workingDirectory: folder,
      readLine: { unread.withLock { $0.popFirst() } })
  }
}

/// One run of the command in this process, and what it printed.
struct CommandRun {
  let status: Int32
  let output: String
  let errors: String

  init(
    _ words: [String], in folder: URL = URL(fileURLWithPath: "/"), answers: [String] = [],
    environment: [String: String] = [:], isTerminal: Bool = false
  ) {
    let streams = (output: Transcript(), errors: Transcript())
    let console = Console.testing(
      output: streams.output.stream(isTerminal: isTerminal),
      errors: streams.errors.stream(isTerminal: isTerminal), environment: environment, in: folder,
      answers: answers)
    status = SnapshotCommand.run(words, console: console, runner: ProjectCommand.run)
    (output, errors) = (streams.output.text, streams.errors.text)
  }
}
