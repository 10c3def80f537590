import Foundation
import StillsReports

/// The command's streams and environment. Results go to `output`, and all else to `errors`.
package struct Console: Sendable {
  package struct Stream: Sendable {
    package let isTerminal: Bool
    package let write: @Sendable (String) -> Void

    package func print(_ lines: [String]) {
      write(lines.map { $0 + "\n" }.joined())
    }

    package func print(_ line: String) {
      print([line])
    }
  }

  package var output: Stream
  package var errors: Stream
  package var environment: [String: String]
  var workingDirectory: URL
  /// Nil at the end of the input.
  package var readLine: @Sendable () -> String?

  package static var standard: Console {
    Console(
      output: Stream(.standardOutput), errors: Stream(.standardError),
      environment: ProcessInfo.processInfo.environment,
      workingDirectory: URL(fileURLWithPath: FileManager.default.currentDirectoryPath),
      readLine: { Swift.readLine() })
  }

  /// How to call this command again; a wrapper script gives its own name.
  package var programName: String { environment["STILLS_INVOKED_AS"] ?? "snapshot" }

  package func canRedraw(_ stream: Stream) -> Bool {
    stream.isTerminal && environment["TERM"] != "dumb"
  }

  package func style(for stream: Stream) -> TextStyle {
    TextStyle(usesColor: canRedraw(stream) && (environment["NO_COLOR"] ?? "").isEmpty)
  }

  package func printError(_ error: any Error) {
    // Foundation's errors describe themselves well only through their localized description.
    let text = error is CocoaError ? error.localizedDescription : String(describing: error)
    errors.print(style(for: errors)("error: ", .red) + text.printable(newline: "\n"))
  }

  package func path(of url: URL) -> String {
    url.displayPath(from: workingDirectory)
  }
}

extension Console.Stream {
  /// A reader that has gone away, as `head` does, is no reason to stop half-way through a run.
  fileprivate init(_ handle: FileHandle) {
    self.init(isTerminal: isatty(handle.fileDescriptor) == 1) { text in
      try? handle.write(contentsOf: Data(text.utf8))
    }
  }
}
