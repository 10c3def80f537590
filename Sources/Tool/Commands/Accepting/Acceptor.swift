import StillsReferences
import StillsReports

/// Applies the entries of a verification's output to the references: pictures at once, and
/// deletions at the end.
final class Acceptor {
  private static let movedOn: String =
    "Refused: the reference has changed since this was verified. Verify again, then accept."

  let output: OutputFolder
  private let verified: Report
  private let store: ReferenceStore
  private let settings: Settings
  private var orphans: Set<String> = []
  private var unwritten: String?

  init(_ verified: Report, in output: OutputFolder, store: ReferenceStore, settings: Settings) {
    self.verified = verified
    self.output = output
    self.store = store
    self.settings = settings
  }

  /// Whether accepting has anything to do with a result.
  func concerns(_ result: SnapshotResult) -> Bool {
    [.changed, .missing].contains(result.status) || (result.status == .orphaned && settings.prunes)
  }

  /// The result after accepting it. One that is refused keeps its status, and says why.
  func accept(_ result: SnapshotResult) -> SnapshotResult {
    var result = result
    do {
      if result.status == .orphaned { try condemn(&result) } else { try replace(&result) }
    } catch {
      if result.status != .orphaned, result.actual != nil { unwritten = result.id }
      if result.status == .missing { result.status = .changed }
      result.message = String(describing: error)
    }
    return result
  }

  /// Deletes the orphans that were accepted.
  func prune(_ results: inout [SnapshotResult]) throws {
    try Pruning(report: verified).prune(orphans, in: &results, from: store, unwritten: unwritten)
  }

  private func replace(_ result: inout SnapshotResult) throws {
    guard let name = result.actual else { throw UsageError("It was rejected in review.") }
    let actual = try output.picture(name)
    let current = try store.reference(for: result.id)
    if current?.bytes == actual.bytes {
      result.status = .passed
      result.changes = nil
      result.cause = nil
      result.changedPixels = nil
      result.regions = nil
    } else {
      guard current?.digest == result.referenceDigest else { throw UsageError(Self.movedOn) }
      guard current == nil || verified.errors == nil else {
        throw UsageError(Report.objectionToErrors)
      }
      if !settings.allowsGaps, let objection = current?.objection(toCuts: actual.notes?.cuts ?? [])
      {
        throw UsageError(objection)
      }
      try store.write(actual.bytes, for: result.id)
      result.status = .recorded
    }
    result.message = nil
    result.actual = nil
    result.diff = nil
    result.referenceDigest = actual.digest
  }

  private func condemn(_ result: inout SnapshotResult) throws {
    guard let current = try store.reference(for: result.id) else {
      result.status = .pruned
      result.message = nil
      return
    }
    guard current.digest == result.referenceDigest else { throw UsageError(Self.movedOn) }
    orphans.insert(result.id)
  }
}
