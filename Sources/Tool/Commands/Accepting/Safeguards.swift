import StillsReferences
import StillsReports

extension PictureFile {
  /// Why a picture with these cuts must not replace this reference; nil if it may.
  func objection(toCuts cuts: [String]) -> String? {
    let new = Set(cuts).subtracting(notes?.cuts ?? []).sorted()
    guard !new.isEmpty else { return nil }
    return "The reference was kept, since code is newly cut from the picture "
      + "(\(new.joined(separator: ", "))). Mend that code, or give --allow-gaps."
  }
}

extension Report {
  /// What stands on each changed picture of a run that has errors.
  static let objectionToErrors: String = "The reference was kept, since the project has errors."
}
