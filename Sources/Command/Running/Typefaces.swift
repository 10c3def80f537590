import Foundation
import StillsDrawing
import StillsProjectBuilder
import StillsReferences
import StillsTypesetter

/// The stock fonts and icons that a project is drawn with: its pinned copies, or the system's.
struct Typefaces {
  struct File {
    let source: URL
    /// Its place in the pinned folder.
    let name: String
    let package: String
    let license: URL
  }

  static let pinnedFolderName: String = ".snapshot-fonts"

  let pinnedFolder: URL

  init(pinnedIn folder: URL) {
    pinnedFolder = folder
    FontLibrary.shared.usePinnedFolder(folder.path)
  }

  /// Throws, naming the packages, if any is missing.
  func files() throws -> [File] {
    try FontLibrary.shared.files().map {
      File(
        source: URL(file: $0.path), name: $0.name, package: $0.package,
        license: URL(file: $0.licensePath))
    }
  }

  /// A manifest of this renderer and these fonts.
  func manifest() throws -> Manifest {
    let digests = try FontLibrary.shared.files().map { ($0.name, try $0.digest().hex) }
    return Manifest(
      renderer: Drawing.rendererRevision, fonts: Dictionary(digests) { first, _ in first })
  }
}
