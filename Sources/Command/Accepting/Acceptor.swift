import StillsReferences

/// Applies the entries of a verification's output to the references.
struct Acceptor {
  let output: OutputFolder
  let store: ReferenceStore
  let settings: Settings

  /// Whether accepting has anything to do with a result.
  func concerns(_ result: SnapshotResult) -> Bool {
    [.changed, .missing].contains(result.status) || (result.status == .orphaned && settings.prunes)
  }

  /// The result after accepting it. One that is refused keeps its status, and says why.
  func accept(_ result: SnapshotResult) -> SnapshotResult {
    var result = result
    do {
      if result.status == .orphaned { try delete(&result) } else { try replace(&result) }
    } catch {
      if result.status == .missing { result.status = .changed }
      result.message = String(describing: error)
    }
    return result
  }

  private func replace(_ result: inout SnapshotResult) throws {
    guard let name = result.actual else { throw UsageError("It was rejected in review.") }
    let actual = try output.picture(name)
    let current = try store.reference(for: result.id)
    if current?.bytes == actual.bytes {
      result.status = .passed
      (result.changes, result.changedPixels, result.regions) = (nil, nil, nil)
    } else {
      guard current?.digest == result.referenceDigest else { throw Self.movedOn }
      if !settings.allowsGaps, let objection = current?.objection(toGaps: actual.notes?.gaps ?? [])
      {
        throw UsageError(objection)
      }
      try store.write(actual.bytes, for: result.id)
      result.status = .recorded
    }
    (result.message, result.actual, result.diff) = (nil, nil, nil)
    result.referenceDigest = actual.digest
  }

  private func delete(_ result: inout SnapshotResult) throws {
    guard let current = try store.reference(for: result.id) else {
      (result.status, result.message) = (.pruned, nil)
      return
    }
    guard current.digest == result.referenceDigest else { throw Self.movedOn }
    try store.prune(&result)
  }

  private static let movedOn: UsageError = UsageError(
    "Refused: the reference has changed since this was verified. Verify again, then accept.")
}
