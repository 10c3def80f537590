/// The text inside our chunks: lines of tab-separated fields, the first of which names the line.
///
/// Readers skip lines and trailing fields that they don't know, so later releases can add both.
enum Records {
  private static let tab: UInt8 = 9
  private static let newline: UInt8 = 10
  private static let backslash: UInt8 = 92

  static func encode(_ records: [[String]]) -> [UInt8] {
    var bytes: [UInt8] = []
    for record in records {
      for (index, field) in record.enumerated() {
        if index > 0 { bytes.append(tab) }
        for byte in field.utf8 {
          switch byte {
          case tab: bytes += [backslash, UInt8(ascii: "t")]
          case newline: bytes += [backslash, UInt8(ascii: "n")]
          case backslash: bytes += [backslash, backslash]
          default: bytes.append(byte)
          }
        }
      }
      bytes.append(newline)
    }
    return bytes
  }

  /// Every record has at least one field.
  static func decode(_ bytes: ArraySlice<UInt8>) -> [[String]] {
    bytes.split(separator: newline).map { line in
      line.split(separator: tab, omittingEmptySubsequences: false).map(unescaped)
    }
  }

  private static func unescaped(_ field: ArraySlice<UInt8>) -> String {
    guard field.contains(backslash) else { return String(decoding: field, as: UTF8.self) }
    var bytes = [UInt8]()
    var rest = field
    while let byte = rest.popFirst() {
      switch byte == backslash ? rest.popFirst() : nil {
      case UInt8(ascii: "t"): bytes.append(tab)
      case UInt8(ascii: "n"): bytes.append(newline)
      case let escaped: bytes.append(escaped ?? byte)
      }
    }
    return String(decoding: bytes, as: UTF8.self)
  }
}
