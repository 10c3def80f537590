import Foundation
import StillsSupport

/// Reads one kind of project. A new kind conforms, and is listed in `ProjectFinder.readers`.
protocol ProjectReader {
  /// Whether a file or folder describes a project of this kind.
  static func describesProject(_ file: URL) -> Bool

  /// False only if it surely has none, which spares the time that reading it takes.
  static func mayHavePreviews(_ description: URL) -> Bool

  /// `graph` takes the packages that the project needs.
  static func read(_ description: URL, for request: BuildRequest, graph: PackageGraph) throws
    -> Project
}

extension ProjectReader {
  static func mayHavePreviews(_ description: URL) -> Bool { true }
}
