import Foundation
import StillsReferences
import StillsSnapshotModel

extension LoadedProject {
  /// The references in the built modules that no preview owns. One file can't tell.
  func unownedReferences() -> [String] {
    let claimed = Set(claimants.map(SnapshotNamer.groupID(ofID:)))
    return unnamedReferences().filter { !claimed.contains(SnapshotNamer.groupID(ofID: $0)) }
  }

  /// Why a reference that no preview owns may yet have an owner; nil if it can't.
  var blindSpot: String? {
    guard recorded?.packages == nil, let name = project.absentPackages.keys.min() else {
      return nil
    }
    return "the package \(name) can't be had, and may have been there when this was recorded"
  }

  /// Previews that broke since the last recording and have no reference under the id guessed for
  /// them. Any reference of their group that is left over may be theirs.
  private var claimants: [String] {
    plan.guessedIDs.filter { id in
      recorded?.lists(unsupported: id) != true && context.store.ids(ownedBy: id).isEmpty
    }
  }

  private func unnamedReferences() -> [String] {
    guard !context.request.isSingleFile else { return [] }
    return context.store.orphans(
      inModules: Set(project.modules.map(SnapshotNamer.component)), owners: plan.owners)
  }

  /// The results of those references, if this run is the one to report them.
  func orphanResults(_ unowned: [String], renames: [String: String]) -> [SnapshotResult] {
    guard context.judgesOrphans else { return [] }
    let successors = Dictionary(renames.map { ($1, $0) }) { first, _ in first }
    return unowned.map { id in
      let cause = successors[id].map { "Renamed to \($0)." } ?? "No preview owns this reference."
      var result = SnapshotResult(
        id: id, status: .orphaned, message: cause + " --prune deletes it.")
      result.reference = context.referencePath(of: id)
      return result
    }
  }

  /// Names the references of the previews that gave no picture.
  func notingKeptReferences(_ results: [SnapshotResult]) -> [SnapshotResult] {
    let claimants = Set(claimants)
    let leftOver = Dictionary(
      grouping: claimants.isEmpty ? [] : unnamedReferences(), by: SnapshotNamer.groupID(ofID:))
    return results.map { result in
      guard [.failed, .unsupported, .ignored].contains(result.status) else { return result }
      let claimed =
        claimants.contains(result.id) ? leftOver[SnapshotNamer.groupID(ofID: result.id)] : nil
      guard let id = (claimed ?? context.store.ids(ownedBy: result.id)).first else {
        return result
      }
      var result = result
      result.reference = context.referencePath(of: id)
      return result
    }
  }

  /// The manifest that recording these results leaves. `current` names the renderer and fonts.
  func manifest(after results: [SnapshotResult], old: Manifest?, current: Manifest) -> Manifest {
    let settings = context.settings
    var manifest = current
    // After a filtered run, most references are still those of the old renderer and fonts.
    if let old, !settings.filter.isEmpty || context.request.isSingleFile { manifest = old }
    manifest.unsupported = old?.unsupported ?? []
    if context.judgesOrphans {
      let modules = project.modules.map { SnapshotNamer.component($0) + "/" }
      manifest.unsupported = manifest.unsupported.filter { id in
        plan.owners.contains(SnapshotNamer.baseID(of: id)) || !modules.contains(where: id.hasPrefix)
      }
    }
    manifest.learn(from: results, allowsLosses: settings.allowsGaps)
    let standing = Set(project.errors.map(Manifest.KnownError.init))
    manifest.errors = (old?.errors ?? []).filter { error in
      standing.contains(error) || context.request.isSingleFile
        || !project.compiledModules.contains(error.module)
    }
    manifest.packages = packages(since: old)
    manifest.versions = versions(since: old)
    let seesAll = isWhole && settings.filter.isEmpty && settings.shard == .whole
    manifest.notes = StandingNote.keys(
      of: notices + results.flatMap { $0.warnings ?? [] }, after: old?.notes ?? [], seesAll: seesAll
    )
    return manifest
  }

  /// Whether the run needed every package that the references do.
  private var isWhole: Bool { context.settings.targets.isEmpty && !context.request.isSingleFile }

  private func versions(since old: Manifest?) -> [String: String] {
    let unseen = (old?.versions ?? [:]).filter { !isWhole && !project.packages.contains($0.key) }
    return project.versions.merging(unseen) { used, _ in used }
  }

  private func packages(since old: Manifest?) -> Set<String>? {
    // Noting the list now would give a later run leave to prune what an absent package hides.
    if blindSpot != nil, !unownedReferences().isEmpty { return nil }
    let packages = project.packages.union(isWhole ? [] : old?.packages ?? [])
    return packages.isEmpty && project.absentPackages.isEmpty ? nil : packages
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
