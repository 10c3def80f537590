import Foundation
import StillsSupport

/// Reads a Swift package.
enum PackageReader: ProjectReader {
  /// The manifest of an app playground only runs on Apple's systems, so that is read as a folder.
  static func describesProject(_ file: URL) -> Bool {
    file.lastPathComponent == "Package.swift" && !file.mentions(["import AppleProductTypes"])
  }

  static func mayHavePreviews(_ description: URL) -> Bool {
    description.parent.descendants(entering: FolderReader.enters).contains {
      $0.pathExtension == "swift" && $0.declaresPreviews
    }
  }

  static func read(_ description: URL, for request: BuildRequest, graph: PackageGraph) throws
    -> Project
  {
    try graph.addRoot(description.parent, targets: request.targets)
    return graph.project
  }
}
