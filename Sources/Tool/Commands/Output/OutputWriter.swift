import Foundation
import StillsReferences
import StillsReports
import StillsSupport

/// Fills an output folder, replacing only what Stills wrote there before.
///
/// Each file is noted in a journal before it is written, so even a killed run's files are known.
final class OutputWriter: Sendable {
  private static let journalName: String = ".stills-files"
  private static let documents: [String] = [
    OutputFolder.reportName, OutputFolder.pageName, OutputFolder.scriptName,
  ]

  let folder: OutputFolder
  private let lock: FileLock?
  private let journal: AppendingFile
  /// What earlier runs wrote, and this one has left in place.
  private let inherited: Set<String>

  /// Waits for other runs that use the folder. `keepsPictures` leaves earlier pictures in place.
  init(_ url: URL, keepsPictures: Bool = false, console: Console) throws {
    try FileStorage.createFolder(url.path)
    guard url.isFolder else { throw UsageError("\(url.path) is a file. --output needs a folder.") }
    folder = OutputFolder(url: url)
    lock = FileLock.acquire(url, console: console)
    let earlier = try Self.earlierFiles(in: folder)
    for name in Self.documents where !earlier.contains(name) {
      try WritePolicy.unmarked.check((url / name).path)
    }
    for folder in Set((earlier + [Self.journalName]).map(FileStorage.folder)) {
      FileStorage.removeAbandonedWrites(in: "\(url.path)/\(folder)")
    }
    if !keepsPictures { Self.remove(earlier, from: url) }
    inherited = keepsPictures ? earlier : []
    journal = try AppendingFile(path: (url / Self.journalName).path)
  }

  func write(_ bytes: [UInt8], to name: String) throws {
    if !inherited.contains(name) { try WritePolicy.unmarked.check("\(folder.url.path)/\(name)") }
    try journal.append(name + "\n")
    try FileStorage.write(bytes, to: "\(folder.url.path)/\(name)")
  }

  /// Writes report.json, report.html and, for a verification, accept.sh. The pictures come first.
  func writeDocuments(_ assessment: Assessment, root: URL?, acceptCommand: String) throws {
    let report = assessment.report
    let page = ReportPage(
      assessment, root: root?.path(from: folder.url),
      acceptCommand: acceptCommand)
    try write(Array(try page.html().utf8), to: OutputFolder.pageName)
    if let script = try AcceptScript(report: report, output: folder) {
      try journal.append(OutputFolder.scriptName + "\n")
      try script.write(to: folder)
    }
    try write(Array(try report.json().utf8), to: OutputFolder.reportName)
  }

  /// Keeps the manifest as it is now beside the one that accepting would leave.
  func writeManifests(old: [UInt8]?, new: Manifest) throws {
    if let old { try write(old, to: "reference/manifest.json") }
    try write(try new.encoded(), to: "actual/manifest.json")
  }

  /// An artifact loses its hidden journal on the way, but its report still names its files.
  private static func earlierFiles(in folder: OutputFolder) throws -> Set<String> {
    if let journal = try FileStorage.read((folder.url / journalName).path) {
      let names = journal.split(separator: UInt8(ascii: "\n"))
        .map { String(decoding: $0, as: UTF8.self) }
      return Set(names.filter { (try? ReferenceStore.validate($0)) != nil })
    }
    guard let report = try? folder.report() else { return [] }
    let forAccepting = [OutputFolder.scriptName, "actual/manifest.json", "reference/manifest.json"]
    let written =
      [OutputFolder.reportName, OutputFolder.pageName]
      + (report.references == nil ? [] : forAccepting)
    return Set(report.snapshots.flatMap(\.pictures) + written)
  }

  /// The report goes first, so that it never names a picture that is gone.
  private static func remove(_ names: Set<String>, from url: URL) {
    for name in documents.filter(names.contains) + names.subtracting(documents) + [journalName] {
      unlink("\(url.path)/\(name)")
      var parts = name.split(separator: "/").dropLast()
      while !parts.isEmpty, rmdir("\(url.path)/\(parts.joined(separator: "/"))") == 0 {
        parts.removeLast()
      }
    }
  }
}
