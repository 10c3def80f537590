import StillsReferences

extension PictureFile {
  /// Why a picture with these gaps must not replace this reference; nil if it may.
  func objection(toGaps gaps: [String]) -> String? {
    let new = Set(gaps).subtracting(notes?.gaps ?? []).sorted()
    guard !new.isEmpty else { return nil }
    return "The reference was kept, since code is newly cut from the picture "
      + "(\(new.joined(separator: ", "))). Mend that code, or give --allow-gaps."
  }
}

extension ReferenceStore {
  /// Deletes an orphan if Stills wrote it, and says what came of it.
  func prune(_ result: inout SnapshotResult) throws {
    if try prune(result.id) {
      (result.status, result.message) = (.pruned, nil)
    } else {
      result.message = "Stills didn't write this file, so it was kept. Delete it by hand."
    }
  }
}
