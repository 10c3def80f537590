import Foundation

extension [UInt8] {
  /// A search that stays quick in unoptimized builds, where `String`'s takes seconds on an app.
  func holds(_ text: String) -> Bool {
    (self + [0]).withUnsafeBytes { bytes in
      guard let start = bytes.bindMemory(to: CChar.self).baseAddress else { return false }
      return strstr(start, text) != nil
    }
  }
}

extension URL {
  /// Whether the file's text holds any of these.
  func mentions(_ texts: [String]) -> Bool {
    guard let data = try? contents() else { return false }
    return texts.contains(where: [UInt8](data).holds)
  }
}
