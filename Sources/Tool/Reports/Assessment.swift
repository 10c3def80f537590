import Foundation
import StillsReferences
import StillsSnapshotModel

/// A report, and which of its results fail the command that made it.
package struct Assessment: Sendable {
  /// A reason why previews are unsupported, or a warning, and the ids that it affects.
  struct Cause: Equatable {
    var text: String
    var ids: [String]
  }

  private static let errorAdviceForPreviews: String = """
    No missing module explains these errors, so no reference is replaced or pruned. Mend them. \
    Where the code is right and Stills lacks the API, `snapshot record --allow-gaps` lists them in \
    the manifest as known.
    """

  private static let errorAdviceForTests: String = """
    No missing module explains these errors, so no reference is replaced. Mend them. Where the code \
    is right and Stills lacks the API, `snapshot accept --allow-gaps` lists them as known.
    """

  package let report: Report
  package let isVerification: Bool
  private let isStrict: Bool
  private let newlyUnsupported: Set<String>

  /// What to do about a report's errors.
  static func errorAdvice(for report: Report) -> String {
    report.tests == nil ? errorAdviceForPreviews : errorAdviceForTests
  }

  /// `verify` and `merge` are verifications: only they mind orphans, and ask the manifest.
  package init(_ report: Report, isVerification: Bool, isStrict: Bool = false) {
    self.report = report
    self.isVerification = isVerification
    self.isStrict = isStrict
    newlyUnsupported = Set(report.newlyUnsupported ?? [])
  }

  package var exitStatus: Int32 {
    if report.errors != nil { return 1 }
    return report.drewNothing ? 2 : judged.contains(where: fails) ? 1 : 0
  }

  /// What decides the run: its tests, or else its snapshots.
  var judged: [SnapshotResult] { report.tests?.map(\.entry) ?? report.snapshots }

  /// What one of those is called.
  var noun: String { report.tests == nil ? "snapshot" : "test" }

  package func fails(_ result: SnapshotResult) -> Bool {
    if isStrict, result.warnings?.isEmpty == false { return true }
    if !result.newFindings.isEmpty { return true }
    switch result.status {
    case .listed, .rendered, .recorded, .pruned, .ignored, .passed: return false
    case .changed, .missing, .failed: return true
    case .orphaned: return isVerification
    case .unsupported:
      return isStrict
        || (isVerification ? newlyUnsupported.contains(result.id) : result.reference != nil)
    }
  }

  /// The results in the order in which a person wants to see them.
  var byUrgency: [SnapshotResult] {
    let tests = (report.tests ?? []).map(\.entry).filter { $0.status != .passed || fails($0) }
    let groups = Dictionary(grouping: tests + report.snapshots, by: \.status)
    return SnapshotResult.Status.byUrgency.flatMap { groups[$0] ?? [] }
  }

  /// Such as "2 changed, 1 missing, 40 passed".
  var tally: String {
    let groups = Dictionary(grouping: report.snapshots, by: \.status)
    let counts = SnapshotResult.Status.byUrgency.compactMap { status in
      groups[status].map { "\($0.count) \(status.rawValue)" }
    }
    let errors = report.errors.map { [counted($0.count, "error")] } ?? []
    if let tests = report.tests {
      let parts = TestResult.Status.allCases.compactMap { status in
        let count = tests.count { $0.status == status }
        return count == 0 ? nil : "\(count) \(status.rawValue)"
      }
      let sentences = [
        ("", errors), ("Tests: ", parts.isEmpty ? ["none"] : parts), ("Pictures: ", counts),
      ]
      return sentences.filter { !$0.1.isEmpty }.map { $0 + $1.joined(separator: ", ") }
        .joined(separator: ". ")
    }
    let all = errors + counts + findingCounts
    return all.isEmpty ? "No snapshots" : all.joined(separator: ", ")
  }

  private var findingCounts: [String] {
    guard report.snapshots.contains(where: { $0.findings != nil }) else { return [] }
    let (new, accepted) = (findings(accepted: false).count, findings(accepted: true).count)
    return [new == 0 ? "no new findings" : counted(new, "new finding")]
      + (accepted > 0 ? ["\(accepted) accepted"] : [])
  }

  /// Each finding once, by its place in the code, with the snapshots that have it.
  func findings(accepted: Bool) -> [(finding: AuditFinding, ids: [String])] {
    let all = report.snapshots.flatMap { result in
      (result.findings ?? []).filter { $0.accepted == accepted }.map {
        (finding: $0, id: result.id)
      }
    }
    let groups = Dictionary(grouping: all) {
      [$0.finding.place ?? "", $0.finding.rule.rawValue, $0.finding.subject]
    }
    return groups.values.map { (finding: $0[0].finding, ids: Set($0.map(\.id)).sorted()) }.sorted {
      ($0.finding.file ?? "", $0.finding.line ?? 0, $0.finding.message)
        < ($1.finding.file ?? "", $1.finding.line ?? 0, $1.finding.message)
    }
  }

  /// The causes that have changed several snapshots, the widest first.
  var sharedCauses: [SharedCause] {
    let changed = report.snapshots.filter { $0.status == .changed && $0.actual != nil }
    return Self.ranked(changed.compactMap { result in result.cause.map { ($0, result.id) } })
      .filter { $0.ids.count > 1 }.map { SharedCause(text: $0.text, ids: $0.ids) }
  }

  /// Why previews are unsupported, the costliest first. One cause in many places counts as one.
  var causes: [Cause] {
    var seen: Set<String> = []
    let lost = judged.filter {
      $0.status == .unsupported && seen.insert(SnapshotNamer.baseID(of: $0.id)).inserted
    }
    return Self.ranked(lost.map { (Self.withoutPlace($0.message ?? ""), $0.id) })
  }

  /// Each warning once, the commonest first.
  var warnings: [Cause] {
    Self.ranked(
      judged.flatMap { result in (result.warnings ?? []).map { ($0, result.id) } })
  }

  private static func ranked(_ pairs: [(text: String, id: String)]) -> [Cause] {
    Dictionary(grouping: pairs, by: \.text).map { Cause(text: $0, ids: $1.map(\.id)) }
      .sorted { ($1.ids.count, $0.text) < ($0.ids.count, $1.text) }
  }

  /// What follows the last `File.swift:12: `.
  private static func withoutPlace(_ message: String) -> String {
    message.ranges(of: #/\.swift:\d+(:\d+)?\)?: /#).last.map { String(message[$0.upperBound...]) }
      ?? message
  }
}
