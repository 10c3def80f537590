import StillsReferences
import StillsReports

/// Decides whether orphans may be deleted, for `record`, `accept`, `review` and accept.sh alike.
struct Pruning {
  /// The whole run that found the orphans.
  let report: Report

  /// Why an orphan may still be wanted, whatever is written; nil if the run accounted for it.
  func obstacle(to id: String) -> String? {
    if report.errors != nil { return "the project has errors" }
    if let blindSpot = report.blindSpot { return blindSpot }
    if report.shard != "1/1" { return "one shard doesn't draw every preview" }
    let module = id.prefix { $0 != "/" } + "/"
    let unlisted = Set(report.newlyUnsupported ?? [])
    let lost = report.snapshots.first { result in
      result.id.hasPrefix(module)
        && (result.status == .failed || (unlisted.contains(result.id) && result.reference != nil))
    }
    return lost.map { "\($0.id) gave no picture" }
  }

  /// Deletes the chosen orphans among the results, or says on each why it stays.
  ///
  /// This comes after every write. `unwritten` is a picture whose write failed or was refused.
  func prune(
    _ ids: Set<String>, in results: inout [SnapshotResult], from store: ReferenceStore,
    unwritten: String?
  ) throws {
    guard !ids.isEmpty else { return }
    for result in results where result.status == .recorded { try store.flush(result.id) }
    for index in results.indices where ids.contains(results[index].id) {
      let id = results[index].id
      let successor = report.snapshots.first { $0.renamedFrom == id }?.id
      let absent = successor.flatMap { (try? store.reference(for: $0)) == nil ? $0 : nil }
      if let cause = obstacle(to: id) ?? (unwritten ?? absent).map({ "\($0) was not written" }) {
        results[index].message = "It was kept, since \(cause). Mend that, and prune again."
      } else if try store.prune(id) {
        results[index].status = .pruned
        results[index].message = nil
      } else {
        results[index].message = "Stills didn't write this file, so it was kept. Delete it by hand."
      }
    }
  }
}
