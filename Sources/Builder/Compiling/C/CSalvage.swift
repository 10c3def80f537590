import Foundation
import StillsSupport

/// Runs clang on a target's files, and takes out of copies of them what doesn't compile here.
///
/// Objective-C goes first. What is left of a header still declares its plain C, and a function that
/// is gone is a gap only for a preview that calls it.
final class CSalvage {
  /// A header that can't be found ends a round at once, so there may be many.
  private static let roundLimit: Int = 60

  let overlay: URL
  /// The first thing that was taken out, in clang's words or ours.
  private(set) var firstCause: String?
  /// The name of each edited file's copy, by its path.
  private(set) var copyNames: [String: String] = [:]
  private let clang: URL
  private let folder: URL
  /// Only files below these are edited.
  private let roots: [URL]
  private var copies: [String: CText] = [:]

  init(clang: URL, folder: URL, roots: [URL]) throws {
    self.clang = clang
    self.folder = folder
    self.roots = roots
    overlay = folder / "overlay.json"
    try writeCopies()
  }

  /// Returns whether the command succeeds in the end.
  func compile(_ arguments: [String]) throws -> Bool {
    for _ in 0..<Self.roundLimit {
      let result = try Subprocess.run(
        clang, ["-ivfsoverlay", overlay.path, "-ferror-limit=0"] + arguments)
      if result.succeeded { return true }
      guard try cut(for: result.errors) else { break }
      try writeCopies()
    }
    return false
  }

  private func cut(for output: String) throws -> Bool {
    var positions: [String: [(line: Int, column: Int)]] = [:]
    /// An error in the system's header is put down to the last line of ours that led there.
    var includer: (path: String, line: Int)?
    for line in output.split(separator: "\n") {
      if line.hasPrefix("In file"),
        let found = line.wholeMatch(of: /In file included from (.+):(\d+):/),
        let path = own(found.1), let number = Int(found.2)
      {
        includer = (path, number)
      } else if line.contains("error: "),
        let found = line.wholeMatch(of: /(.+):(\d+):(\d+): (?:fatal )?error: (.*)/)
      {
        firstCause =
          firstCause ?? "\(URL(file: "/" + found.1).lastPathComponent):\(found.2): \(found.4)"
        if let path = own(found.1) {
          positions[path, default: []].append((Int(found.2) ?? 0, Int(found.3) ?? 1))
        } else if let includer {
          positions[includer.path, default: []].append((includer.line, 1))
        }
      }
    }
    var hasChanged = false
    for (path, places) in positions {
      var text = try copies[path] ?? CText(Array(URL(file: path).contents()))
      // Errors in a file that still has Objective-C say little about the rest of it.
      if text.removeObjectiveC() || text.remove(at: places) { hasChanged = true }
      copies[path] = text
    }
    return hasChanged
  }

  private func own(_ path: Substring) -> String? {
    let file = URL(file: "/").resolving(String(path))
    return roots.contains(where: file.isInside) && file.isRegularFile ? file.path : nil
  }

  /// Has clang read the copy of each name in place of its path.
  static func writeOverlay(of copies: [(path: String, name: String)], in folder: URL) throws {
    let entries = copies.sorted { $0.path < $1.path }.map { ($0.path, folder / "copies" / $0.name) }
    try (folder / "overlay.json").update(to: Data(overlayOf: entries))
  }

  private func writeCopies() throws {
    for (path, text) in copies {
      let name = Fingerprint.of([path, Fingerprint.of(bytes: text.bytes)])
      try (folder / "copies" / name).update(to: Data(text.bytes))
      copyNames[path] = name
    }
    try Self.writeOverlay(of: copyNames.map { ($0, $1) }, in: folder)
  }
}
