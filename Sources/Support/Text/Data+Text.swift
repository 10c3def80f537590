import Foundation

extension Data {
  /// Text in UTF-8 or UTF-16, with or without a byte order mark, as UTF-8 without one.
  package func normalizedText() throws -> Data {
    if starts(with: [0xEF, 0xBB, 0xBF]) { return Data(dropFirst(3)) }
    let head = Array(prefix(2))
    guard head.count == 2 else { return self }
    let isMarked = head == [0xFF, 0xFE] || head == [0xFE, 0xFF]
    guard isMarked || head.contains(0) else { return self }
    let isBigEndian = head[0] == 0xFE || head[0] == 0
    let encoding: String.Encoding = isBigEndian ? .utf16BigEndian : .utf16LittleEndian
    guard let text = String(data: dropFirst(isMarked ? 2 : 0), encoding: encoding) else {
      throw FormatError("it starts as UTF-16 but is not; save it as UTF-8")
    }
    return Data(text.utf8)
  }
}
