import Foundation

/// A running `snapshot watch`.
final class WatchSession {
  private static let prompt: String = "Watching for changes"

  private let process: Process = Process()
  private let output: Pipe = Pipe()

  init(_ project: ScratchProject, options: [String]) throws {
    process.executableURL = URL(fileURLWithPath: ScratchProject.command)
    process.arguments = ["watch", project.folder] + options
    process.standardOutput = output
    process.standardError = output
    try process.run()
  }

  /// Returns what it prints until it waits for a change again.
  @discardableResult
  func awaitVerdict() throws -> String {
    var text = ""
    while !text.contains(Self.prompt) {
      let data = output.fileHandleForReading.availableData
      guard !data.isEmpty else { throw BenchmarkError("`watch` ended, saying: \(text)") }
      text += String(decoding: data, as: UTF8.self)
    }
    return text
  }

  func stop() {
    process.terminate()
    process.waitUntilExit()
  }
}
