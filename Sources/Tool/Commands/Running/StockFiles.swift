import Foundation
import StillsReferences
import StillsSnapshotModel
import StillsSupport
import StillsSymbols
import StillsTypesetter

/// The stock fonts and icons that a project is drawn with: its pinned copies, or the system's.
struct StockFiles {
  struct File {
    let source: URL
    let package: String
    let license: URL
  }

  private static let iconPackage: String = "bootstrap-icons"

  let pinnedFolder: URL

  init(pinnedIn folder: URL) {
    pinnedFolder = folder
    FontLibrary.shared.usePinnedFolder(folder.path)
    IconSet.shared.usePinnedFolder(folder.path)
  }

  /// Throws, naming the packages, if any is missing.
  func checkInstalled() throws {
    try FontLibrary.shared.checkInstalled()
    try IconSet.shared.checkInstalled()
  }

  func files() throws -> [File] {
    try checkInstalled()
    let fonts = try FontLibrary.shared.files().map {
      File(source: URL(file: $0.path), package: $0.package, license: URL(file: $0.licensePath))
    }
    let license = URL(file: IconSet.shared.licensePath)
    return fonts
      + IconSet.shared.files().map {
        File(source: URL(file: $0), package: Self.iconPackage, license: license)
      }
  }

  /// A manifest of this renderer and these fonts and icons, with one digest for each package.
  func manifest() throws -> Manifest {
    var digests = [Self.iconPackage: IconSet.shared.digest().hex]
    for (package, fonts) in Dictionary(grouping: try FontLibrary.shared.files(), by: \.package) {
      digests[package] = Digest(try fonts.map { try $0.name + $0.digest().hex }.joined()).hex
    }
    return Manifest(renderer: Drawing.rendererRevision, fonts: digests)
  }
}
