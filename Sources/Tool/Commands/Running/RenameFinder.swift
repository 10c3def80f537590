import StillsReferences
import StillsSupport
import Synchronization

/// Pairs pictures that have no reference with orphans of the same pixels.
final class RenameFinder: Sendable {
  let unowned: [String]
  private let digests: Mutex<[String: Digest]> = Mutex([:])

  init(among unowned: [String]) {
    self.unowned = unowned
  }

  /// Remembers a picture that has no reference.
  func note(_ id: String, _ digest: Digest) {
    digests.withLock { $0[id] = digest }
  }

  /// Marks the renamed results, and returns their old ids by their new ones.
  func apply(to results: inout [SnapshotResult], store: ReferenceStore) -> [String: String] {
    let renames = store.renames(of: digests.withLock { $0 }, among: unowned)
    for index in results.indices {
      guard let old = renames[results[index].id] else { continue }
      results[index].renamedFrom = old
      results[index].message = "Renamed from \(old), with the same pixels."
    }
    return renames
  }
}
