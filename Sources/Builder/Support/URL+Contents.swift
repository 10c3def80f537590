import Foundation
import StillsSupport

extension URL {
  func contents() throws -> Data {
    guard isRegularFile, let data = FileManager.default.contents(atPath: path) else {
      throw BuildError("\(path) can't be read. Check that it is a file, and its permissions.")
    }
    return data
  }

  /// Deletes what else is in the folder.
  func removeAll(but kept: [URL]) {
    let names = (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []
    for name in Set(names).subtracting(kept.map(\.lastPathComponent)) { (self / name).remove() }
  }

  /// Writes atomically, and leaves an equal file alone so that the compiler sees no change.
  func update(to data: Data) throws {
    guard (try? contents()) != data else { return }
    try parent.createFolder()
    try data.write(to: self, options: .atomic)
  }
}
