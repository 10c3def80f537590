import Foundation
import StillsSupport

/// Why a resource can't be used, worded to follow a colon.
struct ResourceError: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) { self.description = description }
}

extension URL {
  func child(_ name: String) -> URL { appending(path: name, directoryHint: .notDirectory) }

  var sortedEntries: [String] {
    ((try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []).sorted()
  }

  /// A file's bytes. Errors name no folder, so that warnings are the same on every machine.
  func contents() throws -> Data {
    guard let data = try? Data(contentsOf: self) else {
      throw ResourceError("the file \(lastPathComponent) is missing or unreadable")
    }
    guard !data.starts(with: "version https://git-lfs".utf8) else {
      throw ResourceError("\(lastPathComponent) is a Git LFS pointer; run `git lfs pull`")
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

extension Data {
  /// Text in UTF-8 or UTF-16, with or without a byte order mark, as UTF-8 without one.
  func normalizedText() throws -> Data {
    if starts(with: [0xEF, 0xBB, 0xBF]) { return Data(dropFirst(3)) }
    let head = Array(prefix(2))
    guard head.count == 2 else { return self }
    let isMarked = head == [0xFF, 0xFE] || head == [0xFE, 0xFF]
    guard isMarked || head.contains(0) else { return self }
    let isBigEndian = head[0] == 0xFE || head[0] == 0
    let encoding: String.Encoding = isBigEndian ? .utf16BigEndian : .utf16LittleEndian
    guard let text = String(data: dropFirst(isMarked ? 2 : 0), encoding: encoding) else {
      throw ResourceError("it starts as UTF-16 but is not; save it as UTF-8")
    }
    return Data(text.utf8)
  }
}
