import Foundation
import StillsDrawing
import StillsWorkers

/// The home and working folder of previews, which each of them finds empty.
struct ScratchHome {
  /// Where Foundation on Linux looks for temporary files, documents, caches and so on.
  private static let folders: [String] = [
    "tmp", "Documents", ".cache", ".config", ".local", ".local/share", ".",
  ]

  private let path: String

  init() throws(PreviewProblem) {
    let parent = FileManager.default.temporaryDirectory.absoluteURL.path
    var template = Array("\(parent)/stills-home-XXXXXX".utf8CString)
    guard let made = template.withUnsafeMutableBufferPointer(Self.makeFolder) else {
      throw .failed(
        "Can't make a folder in \(parent): \(String(cString: strerror(errno))). Set TMPDIR.")
    }
    path = made
    furnish()
    setenv("TMPDIR", "\(WorkerConfiguration.home)/tmp", 1)
  }

  /// Any change to a folder gives it a later time than the zero that it was made with.
  func emptyIfUsed() {
    var details = stat()
    if Self.folders.allSatisfy({ stat($0, &details) == 0 && details.st_mtim.tv_sec == 0 }) {
      return
    }
    remove()
    mkdir(path, 0o700)
    furnish()
  }

  func remove() {
    try? FileManager.default.removeItem(atPath: path)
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
