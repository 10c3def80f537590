import Foundation

/// A folder of Swift files that has the scene, and on which the command is run.
struct ScratchProject {
  /// The command that was built together with this program.
  static let command: String = URL(fileURLWithPath: "/proc/self/exe").resolvingSymlinksInPath()
    .deletingLastPathComponent().appendingPathComponent("snapshot").path

  let folder: String

  var references: String { "\(folder)/__Snapshots__/Main" }

  init(folder: String) throws {
    self.folder = folder
    try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    try FileManager.default.copyItem(
      atPath: ActivityScreen.path, toPath: "\(folder)/ActivityScreen.swift")
  }

  func write(_ code: String, to name: String) throws {
    try "import SwiftUI\n\n\(code)\n".write(
      toFile: "\(folder)/\(name).swift", atomically: false, encoding: .utf8)
  }

  /// Runs a subcommand, and throws unless that many snapshots end with that status.
  @discardableResult
  func run(
    _ subcommand: String, jobs: Int = 2, options: [String] = [], expecting count: Int,
    _ status: String
  ) throws
    -> Cost
  {
    let log = "\(folder).log"
    let cost = try Cost(
      running: [Self.command, subcommand, folder, "--jobs", "\(jobs)"] + options,
      expecting: status == "changed" ? 1 : 0, log: log)
    let summary = status == "listed" ? "Main/" : " \(status)"
    let output = try String(contentsOfFile: log, encoding: .utf8).replacing(",", with: "")
    let isAsExpected =
      status == "listed"
      ? output.ranges(of: summary).count == count : output.contains("\(count)\(summary)")
    guard isAsExpected else {
      throw BenchmarkError("`\(subcommand)` should have \(status) \(count) previews. See \(log).")
    }
    return cost
  }
}
