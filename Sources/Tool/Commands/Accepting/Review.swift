import Foundation
import StillsReferences
import StillsReports
import StillsSupport

/// Shows each change of a verification, and asks what to do with it.
struct Review {
  private enum Answer: String, CaseIterable {
    case accept, reject, skip, quit
  }

  let context: CommandContext
  let acceptor: Acceptor

  private var console: Console { context.console }
  /// With `--json`, standard output is the report's alone.
  private var stream: Console.Stream {
    context.settings.printsJSON ? console.errors : console.output
  }

  /// The results after the answers. A rename is one question, for both its halves.
  func ask(about results: [SnapshotResult], of verified: Report) throws -> [SnapshotResult] {
    var results = results
    let renamed = Set(results.compactMap(\.renamedFrom))
    let open = results.indices.filter { index in
      let result = results[index]
      let isRejected = result.status != .orphaned && result.actual == nil
      return acceptor.concerns(result) && !renamed.contains(result.id) && !isRejected
    }
    var rejected: Set<String> = []
    questions: for (number, index) in open.enumerated() {
      show(results[index], title: "[\(number + 1)/\(open.count)]")
      switch answer(to: results[index].status == .orphaned ? "Delete it?" : "Take it?") {
      case .accept: accept(at: index, in: &results)
      case .reject: rejected.insert(results[index].id)
      case .skip: continue
      case .quit: break questions
      }
    }
    stream.print("")
    if !rejected.isEmpty { try withdraw(rejected, from: verified) }
    return results
  }

  private func accept(at index: Int, in results: inout [SnapshotResult]) {
    let old = results.firstIndex { $0.id == results[index].renamedFrom }
    results[index] = acceptor.accept(results[index])
    if let old, results[index].status != .changed, acceptor.concerns(results[old]) {
      results[old] = acceptor.accept(results[old])
    }
  }

  private func show(_ result: SnapshotResult, title: String) {
    let lines = context.printer.terminal(for: stream).lines(for: result)
    stream.print(["", title + " " + lines[0]] + lines.dropFirst())
    guard stream.isTerminal, let inline = InlinePictures(environment: console.environment) else {
      if let copy = result.referenceCopy {
        stream.print("  before " + console.path(of: context.output / copy))
      }
      return
    }
    let names = [("Before", result.referenceCopy), ("Now", result.actual), ("Diff", result.diff)]
    for case (let label, let name?) in names {
      guard let picture = try? acceptor.output.picture(name) else { continue }
      let size = picture.size
      stream.print([
        label, inline.sequence(for: picture.bytes, width: size.width, height: size.height),
      ])
    }
  }

  private func answer(to question: String) -> Answer {
    while true {
      stream.write("\(question) [a]ccept, [r]eject, [s]kip, [q]uit: ")
      guard let line = console.readLine() else { return .quit }
      let typed = line.trimmingCharacters(in: .whitespacesAndNewlines).lowercased()
      let answer = Answer.allCases.first { !typed.isEmpty && $0.rawValue.hasPrefix(typed) }
      if let answer { return answer }
    }
  }

  /// Takes rejected changes out of the report and accept.sh, so that no later accept applies them.
  private func withdraw(_ ids: Set<String>, from verified: Report) throws {
    var report = verified
    report.snapshots.removeAll { ids.contains($0.id) && $0.status == .orphaned }
    for index in report.snapshots.indices where ids.contains(report.snapshots[index].id) {
      report.snapshots[index].actual = nil
    }
    let output = acceptor.output
    try FileStorage.write(
      Array(report.json().utf8), to: (output.url / OutputFolder.reportName).path)
    try AcceptScript(report: report, output: output)?.write(to: output)
  }
}
