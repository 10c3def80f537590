import Foundation
import StillsSupport

/// Files, folders and globs relative to the root, as in `sources` and `exclude`.
struct PathPatterns {
  private let patterns: [String]
  private let root: URL

  init(_ patterns: [String], root: URL) {
    self.patterns = patterns.map { root.resolving($0).path(from: root) }
    self.root = root
  }

  /// Whether a pattern names the file, or a folder that it is in.
  func matches(_ file: URL) -> Bool {
    guard !patterns.isEmpty else { return false }
    let path = file.path(from: root)
    return patterns.contains { pattern in
      if pattern.isEmpty || path == pattern || path.hasPrefix(pattern + "/") { return true }
      // `**/` also stands for no folder at all.
      return [pattern, pattern.replacing("**/", with: "")].contains {
        Glob($0).matches(path) || Glob($0 + "/*").matches(path)
      }
    }
  }

  /// For each pattern, the file or folder that holds all of its matches.
  var bases: [URL] {
    patterns.map { pattern in
      let whole = root.resolving(pattern)
      let fixed = pattern.split(separator: "/").prefix { !$0.contains(where: "*?[".contains) }
      return whole.exists ? whole : root.resolving(fixed.joined(separator: "/"))
    }
  }
}
