import Foundation
import StillsReferences
import StillsReports
import StillsSupport

/// `snapshot fonts pin`: copies the stock fonts and icons into the project, with their licences.
struct PinFonts {
  let context: CommandContext

  func run() throws -> Int32 {
    let folder = context.stockFiles.pinnedFolder
    // What is pinned already stays: the references were drawn with it.
    let files = try context.stockFiles.files().filter { !$0.source.isInside(folder) }
    let licenses = Dictionary(files.map { ($0.package, $0.license) }) { first, _ in first }
    for (package, license) in licenses.sorted(by: { $0.key < $1.key }) {
      _ = try copy(license, to: folder / "licenses/\(package).txt", from: package)
    }
    let size = try files.reduce(0) {
      try $0 + copy($1.source, to: folder / $1.source.lastPathComponent, from: $1.package)
    }
    let place = context.console.path(of: folder)
    context.console.output.print(
      files.isEmpty
        ? "Everything is pinned in \(place) already. To pin afresh, delete that folder first."
        : "Pinned \(counted(files.count, "file")) (\((size + 500_000) / 1_000_000) MB) in "
          + "\(place), with their licences. Commit that folder; it is used from now on.")
    return 0
  }

  private func copy(_ source: URL, to destination: URL, from package: String) throws -> Int {
    guard let bytes = try FileStorage.read(source.path) else {
      throw UsageError("\(source.path) is missing. Install the package \(package) again, whole.")
    }
    try FileStorage.write(bytes, to: destination.path)
    return bytes.count
  }
}
