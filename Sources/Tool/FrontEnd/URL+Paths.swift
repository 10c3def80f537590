import Foundation
import StillsSupport

extension URL {
  /// A path as a user gave it, made absolute.
  package init(path: String, from base: URL) {
    let absolute = path.hasPrefix("/") ? path : base.path + "/" + path
    self.init(file: URL(file: absolute).standardized.path)
  }

  /// The path to show to someone who is in a folder: relative inside it, absolute elsewhere.
  package func displayPath(from folder: URL) -> String {
    guard isInside(folder) else { return path }
    return path == folder.path ? "." : path(from: folder)
  }

  /// The path with no links in it, even if its last parts don't exist yet.
  package var resolved: URL {
    exists ? realPath : parent.resolved / lastPathComponent
  }
}
