import Foundation

/// The folder in which `snapshot fonts pin` keeps a project's own copies of the fonts and icons.
package enum PinnedFonts {
  package static let folderName: String = ".snapshot-fonts"

  /// The one in or above the working folder, which under `swift test` lies in the package.
  ///
  /// It is settled before any text is measured, so that the order of tests can't matter.
  package static let nearest: String? = {
    let steps = FileManager.default.currentDirectoryPath.split(separator: "/")
    return (0...steps.count).reversed()
      .map { "/" + (steps.prefix($0) + [folderName[...]]).joined(separator: "/") }
      .first(where: FileManager.default.fileExists(atPath:))
  }()
}
