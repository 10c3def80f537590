import StillsImageFormats
import StillsRasterizer
import StillsSnapshotModel

/// The chunk that lists what a picture shows, so that a change can be put in words.
enum ElementList {
  static let chunkType: String = "stEL"
  private static let version: UInt8 = 1
  private static let sizeLimit: Int = 64 << 20

  static func encode(_ elements: [DrawnElement]) throws -> [UInt8] {
    let records = elements.map { element in
      let frame = [element.frame.x, element.frame.y, element.frame.width, element.frame.height]
      let details = [element.text, element.font, element.color].map { $0.map { "=" + $0 } ?? "" }
      return ["e", element.kind, element.owner] + frame.map { String(hundredths($0)) } + details
    }
    return try [version] + Zlib.compress(Records.encode(records))
  }

  /// Nil if the chunk is damaged or of a version that this release doesn't know.
  static func decode(_ data: [UInt8]) -> [DrawnElement]? {
    guard data.first == version, let text = Zlib.expand(Array(data.dropFirst()), limit: sizeLimit)
    else { return nil }
    return Records.decode(text[...]).compactMap { fields in
      guard fields[0] == "e", fields.count >= 10 else { return nil }
      let frame = fields[3...6].map { Double(Int32($0) ?? 0) / 100 }
      let details = fields[7...9].map { $0.isEmpty ? nil : String(Substring($0.utf8.dropFirst())) }
      return DrawnElement(
        kind: fields[1], owner: fields[2], text: details[0],
        frame: Rect(x: frame[0], y: frame[1], width: frame[2], height: frame[3]),
        font: details[1], color: details[2])
    }
  }

  /// The element as it would be read back, for comparing with one that was.
  static func rounded(_ element: DrawnElement) -> DrawnElement {
    func round(_ points: Double) -> Double { Double(hundredths(points)) / 100 }
    var result = element
    let frame = element.frame
    result.frame = Rect(
      x: round(frame.x), y: round(frame.y), width: round(frame.width), height: round(frame.height))
    return result
  }

  private static func hundredths(_ points: Double) -> Int {
    points.isNaN ? 0 : Int((min(max(points, -1e7), 1e7) * 100).rounded())
  }
}
