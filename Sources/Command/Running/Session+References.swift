import Foundation
import StillsDrawing
import StillsReferences

extension Session {
  /// The references in the built modules that no preview owns. One file can't tell.
  func unownedReferences() -> [String] {
    guard !workspace.request.isSingleFile else { return [] }
    let store = workspace.store
    // A cut preview with no reference under its number may own any of its group's.
    let uncertain = plan.guessedIDs.filter { store.ids(ownedBy: $0).isEmpty }
    return store.orphans(
      inModules: Set(project.modules.map(SnapshotNamer.component)),
      owners: plan.owners.union(uncertain.map(SnapshotNamer.groupID(ofID:))))
  }

  /// The results of those references, if this run is the one to report them.
  func orphanResults(_ unowned: [String], renames: [String: String]) -> [SnapshotResult] {
    guard workspace.judgesOrphans else { return [] }
    let successors = Dictionary(renames.map { ($1, $0) }) { first, _ in first }
    return unowned.map { id in
      let cause = successors[id].map { "Renamed to \($0)." } ?? "No preview owns this reference."
      var result = SnapshotResult(
        id: id, status: .orphaned, message: cause + " --prune deletes it.")
      result.reference = workspace.referencePath(of: id)
      return result
    }
  }

  /// Names the references of the previews that gave no picture.
  func notingKeptReferences(_ results: [SnapshotResult]) -> [SnapshotResult] {
    results.map { result in
      guard [.failed, .unsupported, .ignored].contains(result.status),
        let id = workspace.store.ids(ownedBy: result.id).first
      else { return result }
      var result = result
      result.reference = workspace.referencePath(of: id)
      return result
    }
  }

  /// The manifest that recording these results leaves. `current` names the renderer and fonts.
  func manifest(after results: [SnapshotResult], old: Manifest?, current: Manifest) -> Manifest {
    let settings = workspace.settings
    var manifest = current
    // After a filtered run, most references are still those of the old renderer and fonts.
    if let old, !settings.filter.isEmpty { manifest = old }
    manifest.unsupported = old?.unsupported ?? []
    if workspace.judgesOrphans {
      let modules = project.modules.map { SnapshotNamer.component($0) + "/" }
      manifest.unsupported = manifest.unsupported.filter { id in
        plan.owners.contains(SnapshotNamer.baseID(of: id)) || !modules.contains(where: id.hasPrefix)
      }
    }
    manifest.learn(from: results, allowsLosses: settings.allowsGaps)
    return manifest
  }
}

extension ReferenceStore {
  /// A snapshot's own id if it has a reference, or the ids below a group's.
  fileprivate func ids(ownedBy id: String) -> [String] {
    guard SnapshotNamer.groupID(ofID: id) != id else { return ids(under: id) }
    return access("\(directory)/\(id).png", F_OK) == 0 ? [id] : []
  }
}

extension SnapshotNamer {
  static func groupID(ofID id: String) -> String {
    id.split(separator: "/").prefix(2).joined(separator: "/")
  }
}
