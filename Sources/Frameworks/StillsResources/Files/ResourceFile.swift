import Foundation
import StillsSupport

extension URL {
  func child(_ name: String) -> URL { appending(path: name, directoryHint: .notDirectory) }

  var sortedEntries: [String] {
    ((try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []).sorted()
  }

  /// A file's bytes. Errors name no folder, so that warnings are the same on every machine.
  func contents() throws -> Data {
    guard let data = try? Data(contentsOf: self) else {
      throw FormatError("the file \(lastPathComponent) is missing or unreadable")
    }
    guard !data.starts(with: "version https://git-lfs".utf8) else {
      throw FormatError("\(lastPathComponent) is a Git LFS pointer; run `git lfs pull`")
    }
    return data
  }
}

extension String {
  /// What follows the last dot, in lower case.
  var fileExtension: String {
    utf8.lastIndex(of: UInt8(ascii: ".")).map { self[utf8.index(after: $0)...].lowercased() } ?? ""
  }

  var fileStem: String { utf8.lastIndex(of: UInt8(ascii: ".")).map { String(self[..<$0]) } ?? self }
}
