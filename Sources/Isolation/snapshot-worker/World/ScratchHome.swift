import Foundation
import StillsSnapshotModel

/// The home and working folder of previews, which each of them finds empty.
struct ScratchHome {
  /// Where Foundation on Linux looks for temporary files, documents, caches and so on.
  private static let folders: [String] = [
    "tmp", "Documents", ".cache", ".config", ".local", ".local/share", ".",
  ]

  /// Holds the home, and is locked for as long as the worker lives.
  private let holder: String
  private var path: String { holder + "/home" }

  init() throws(PreviewProblem) {
    let parent = FileManager.default.temporaryDirectory.absoluteURL.path
    Self.removeAbandoned(in: parent)
    var template = Array("\(parent)/stills-home-XXXXXX".utf8CString)
    guard let made = template.withUnsafeMutableBufferPointer(Self.makeFolder) else {
      throw .failed(
        "Can't make a folder in \(parent): \(String(cString: strerror(errno))). Set TMPDIR.")
    }
    holder = made
    flock(open(made, O_RDONLY | O_CLOEXEC), LOCK_EX)
    mkdir(path, 0o700)
    furnish()
    setenv("TMPDIR", "\(PreviewPaths.home)/tmp", 1)
  }

  /// Any change to a folder gives it a later time than the zero that it was made with.
  func emptyIfUsed() {
    var details = stat()
    if Self.folders.allSatisfy({ stat($0, &details) == 0 && details.st_mtim.tv_sec == 0 }) {
      return
    }
    try? FileManager.default.removeItem(atPath: path)
    mkdir(path, 0o700)
    furnish()
  }

  func remove() {
    try? FileManager.default.removeItem(atPath: holder)
  }

  /// Clears up after workers that were killed. One that has no home yet may not have its lock yet.
  private static func removeAbandoned(in parent: String) {
    let names = (try? FileManager.default.contentsOfDirectory(atPath: parent)) ?? []
    for name in names
    where name.hasPrefix("stills-home-") && access("\(parent)/\(name)/home", F_OK) == 0 {
      let folder = open("\(parent)/\(name)", O_RDONLY | O_CLOEXEC | O_NOFOLLOW)
      if flock(folder, LOCK_EX | LOCK_NB) == 0 {
        try? FileManager.default.removeItem(atPath: "\(parent)/\(name)")
      }
      close(folder)
    }
  }

  private func furnish() {
    guard chdir(path) == 0 else { return }
    for folder in Self.folders { mkdir(folder, 0o700) }
    for folder in Self.folders { utimes(folder, [timeval(), timeval()]) }
  }

  private static func makeFolder(_ template: inout UnsafeMutableBufferPointer<CChar>) -> String? {
    template.baseAddress.flatMap { mkdtemp($0) }.map { String(cString: $0) }
  }
}
