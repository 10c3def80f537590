import Foundation
import StillsReferences
import StillsReports
import StillsSupport

/// The folder of a report and its pictures, opened to be read.
struct OutputFolder: Sendable {
  static let reportName: String = "report.json"
  static let pageName: String = "report.html"
  static let scriptName: String = "accept.sh"

  let url: URL

  func report() throws -> Report {
    let path = (url / Self.reportName).path
    guard url.isFolder, let bytes = try FileStorage.read(path) else {
      throw UsageError(
        "There is no \(Self.reportName) in \(url.path). Run 'snapshot verify' first, or name the "
          + "folder that holds its output.")
    }
    let version = (try? JSONDecoder().decode(Versioned.self, from: Data(bytes)))?.version
    if let version, version > Report.currentVersion {
      throw UsageError("\(path) has version \(version), from a later Stills. Update Stills.")
    }
    guard let report = try? Report(json: bytes) else {
      throw UsageError("\(path) is not a whole report of Stills. Run 'snapshot verify' again.")
    }
    // A report can come from anywhere, so its names are checked before they become paths.
    for result in report.snapshots {
      try ([result.id] + result.pictures).forEach(ReferenceStore.validate)
    }
    return report
  }

  /// A picture that the report names.
  func picture(_ name: String) throws -> PictureFile {
    do {
      if let picture = try PictureFile.read(at: (url / name).path) { return picture }
    } catch let error as PictureFileError {
      throw UsageError("\(error.path) is damaged. Fetch the output again, or verify again.")
    }
    throw UsageError("\((url / name).path) is missing. Fetch the whole output, or verify again.")
  }

  /// What accepting the report does to the manifest; nil if nothing.
  func manifestChange() throws -> ManifestChange? {
    guard let new = try ReferenceStore(directory: (url / "actual").path).manifest() else {
      return nil
    }
    let old = try? ReferenceStore(directory: (url / "reference").path).manifest()
    return ManifestChange(old: old, new: new)
  }

  private struct Versioned: Decodable {
    let version: Int
  }
}

extension SnapshotResult {
  /// The files of an output folder that belong to this result.
  var pictures: [String] { [actual, diff, referenceCopy].compactMap { $0 } }
}
