import Foundation
import StillsReferences
import StillsReports

/// `snapshot compare`: the comparator alone, on two files.
struct Compare {
  let arguments: Arguments
  let console: Console

  func run() throws -> Int32 {
    let settings = try arguments.settings(over: Settings())
    var result = SnapshotResult(id: arguments.operands[1], status: .passed)
    do {
      try compare(settings: settings, into: &result)
    } catch let error as PictureFileError {
      throw UsageError(error.message(subject: console.path(of: URL(fileURLWithPath: error.path))))
    }
    let printer = ReportPrinter(console: console, settings: settings, command: .compare)
    return try printer.print(Assessment(Report(snapshots: [result]), isVerification: true))
  }

  private func compare(settings: Settings, into result: inout SnapshotResult) throws {
    let files = try arguments.paths.map { path in
      guard let file = try PictureFile.read(at: path.path) else {
        throw UsageError("\(console.path(of: path)) doesn't exist. Name two PNG files.")
      }
      return file
    }
    let comparator = PixelComparator(tolerance: settings.preview.comparisonTolerance)
    let comparison = try comparator.compare(reference: files[0], actual: files[1])
    let changes = comparison.isMatch ? [] : comparison.regionDescriptions
    result.apply(Verdict(comparison: comparison, changes: changes))
    guard let diff = settings.diff else { return }
    guard !arguments.paths.map(\.resolved).contains(diff.resolved) else {
      throw UsageError("--diff names one of the pictures that are compared. Choose another file.")
    }
    let picture = try comparator.diffPicture(
      reference: files[0].decode(), actual: files[1].decode())
    try WritePolicy.diff.write(WritePolicy.diffFile(picture), to: diff.path)
    result.diff = console.path(of: diff)
  }
}
