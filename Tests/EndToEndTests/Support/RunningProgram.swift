import Foundation
import XCTest

/// A process that a test started. Its streams are files, so it never waits for a reader.
final class RunningProgram {
  /// The machine that runs the tests may be a CI runner, or have its own idea of colour.
  private static let withheld: [String] = [
    "GITHUB_ACTIONS", "GITHUB_STEP_SUMMARY", "GITHUB_WORKSPACE", "NO_COLOR", "STILLS_INVOKED_AS",
  ]

  private let process: Process = Process()
  private let streams: URL = FileManager.default.temporaryDirectory
    .appendingPathComponent("stills-streams-\(UUID().uuidString)")

  init(
    _ program: URL, _ arguments: [String], in folder: URL, environment: [String: String],
    input: String
  ) throws {
    try FileManager.default.createDirectory(at: streams, withIntermediateDirectories: true)
    for (name, text) in ["input": input, "output": "", "errors": ""] {
      try Data(text.utf8).write(to: stream(name))
    }
    (process.executableURL, process.arguments) = (program, arguments)
    process.currentDirectoryURL = folder
    process.environment = ProcessInfo.processInfo.environment
      .filter { !Self.withheld.contains($0.key) }.merging(environment) { $1 }
    process.standardInput = try FileHandle(forReadingFrom: stream("input"))
    process.standardOutput = try FileHandle(forWritingTo: stream("output"))
    process.standardError = try FileHandle(forWritingTo: stream("errors"))
    try process.run()
  }

  deinit {
    send(SIGKILL)
    try? FileManager.default.removeItem(at: streams)
  }

  var id: pid_t { process.processIdentifier }
  var isRunning: Bool { process.isRunning }
  /// What it has printed so far.
  var output: String { text(of: "output") }
  var errors: String { text(of: "errors") }

  func send(_ signal: Int32) {
    if process.isRunning { kill(id, signal) }
  }

  func wait() throws -> Outcome {
    try wait { !isRunning }
    let offset: Int32 = process.terminationReason == .uncaughtSignal ? 128 : 0
    return Outcome(status: offset + process.terminationStatus, output: output, errors: errors)
  }

  /// Throws if the process ends first. The time limit only keeps a hang from lasting for ever.
  func wait(until condition: () throws -> Bool) throws {
    let deadline = ContinuousClock.now + .seconds(300)
    while true {
      let hasEnded = !isRunning
      if try condition() { return }
      guard !hasEnded, .now < deadline else { throw NeverHappened(output: output, errors: errors) }
      Thread.sleep(forTimeInterval: 0.01)
    }
  }

  private struct NeverHappened: Error {
    let output: String
    let errors: String
  }

  private func stream(_ name: String) -> URL {
    streams.appendingPathComponent(name)
  }

  private func text(of name: String) -> String {
    String(decoding: (try? Data(contentsOf: stream(name))) ?? Data(), as: UTF8.self)
  }
}
