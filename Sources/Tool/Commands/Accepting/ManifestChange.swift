import StillsReferences
import StillsReports
import StillsSnapshotModel

/// What a run does to the manifest, in a form that can be applied to one that has since moved on.
struct ManifestChange {
  let old: Manifest?
  let new: Manifest

  /// Three-way, so that the changes of several shards add up.
  func applied(to current: Manifest?) -> Manifest {
    guard var result = current else { return new }
    for list in [\Manifest.unsupported, \.notes] {
      let before = old?[keyPath: list] ?? []
      result[keyPath: list].subtract(before.subtracting(new[keyPath: list]))
      result[keyPath: list].formUnion(new[keyPath: list].subtracting(before))
    }
    // Only `record` adds known errors.
    result.errors.subtract((old?.errors ?? []).subtracting(new.errors))
    if old?.packages != new.packages { result.packages = new.packages }
    if old?.versions != new.versions { result.versions = new.versions }
    if old?.renderer != new.renderer { result.renderer = new.renderer }
    if old?.system != new.system { result.system = new.system }
    if old?.libraries != new.libraries { result.libraries = new.libraries }
    if old?.fonts != new.fonts { result.fonts = new.fonts }
    return result
  }
}

extension Manifest {
  func lists(unsupported id: String) -> Bool {
    unsupported.contains(id) || unsupported.contains(SnapshotNamer.baseID(of: id))
  }

  /// A note may be about what was refused, so it stays new until that is settled.
  mutating func keepNotes(
    of old: Manifest?, ifRefused results: [SnapshotResult], allowsLosses: Bool
  ) {
    guard results.contains(where: { $0.isRefused(allowsLosses: allowsLosses) }) else { return }
    notes = old?.notes ?? []
  }

  /// Takes in what a run learned about which previews are unsupported.
  ///
  /// One that has a reference used to work. Listing it would hide that, so it takes `allowsLosses`.
  mutating func learn(from results: [SnapshotResult], allowsLosses: Bool) {
    for result in results {
      if result.status == .unsupported {
        if result.reference == nil || allowsLosses { unsupported.insert(result.id) }
      } else if result.width != nil {
        // A provider that couldn't be split was listed by its group.
        unsupported.subtract([result.id, SnapshotNamer.groupID(ofID: result.id)])
      }
    }
  }
}

extension SnapshotResult {
  /// After recording or accepting: whether its reference was left out of date.
  func isRefused(allowsLosses: Bool) -> Bool {
    status == .changed || (status == .unsupported && reference != nil && !allowsLosses)
  }
}

extension ReferenceStore {
  /// The manifest, or nil if there is none or it is damaged, and so may be written afresh.
  func replaceableManifest() throws -> Manifest? {
    do {
      return try manifest()
    } catch let error as Manifest.Unreadable where !error.isFromLaterRelease {
      return nil
    }
  }
}

extension Report {
  mutating func noteNewlyUnsupported(since manifest: Manifest?) {
    let unlisted = snapshots.filter {
      $0.status == .unsupported && manifest?.lists(unsupported: $0.id) != true
    }
    newlyUnsupported = unlisted.isEmpty ? nil : unlisted.map(\.id)
  }
}
