/// The small facts kept in every picture that Stills writes, readable without decompressing.
package struct PictureNotes: Equatable, Sendable {
  static let chunkType: String = "stNT"
  private static let version: UInt8 = 1

  /// The renderer's revision, where no manifest holds it.
  package var renderer: Int?
  /// One digest of all the fonts, where no manifest holds theirs.
  package var fonts: String?
  /// The cut pieces of the user's code that the picture reached.
  package var gaps: [String] = []
  /// A digest of the symbols' names, which spares reading the elements while it is the same.
  var symbols: String?

  var chunkData: [UInt8] {
    let facts = [("renderer", renderer.map(String.init)), ("fonts", fonts), ("symbols", symbols)]
    let records = facts.compactMap { name, value in value.map { [name, $0] } }
    return [Self.version] + Records.encode(records + gaps.sorted().map { ["gap", $0] })
  }
}

extension PictureNotes {
  /// Nil for a version that this release doesn't know.
  init?(chunkData: [UInt8]) {
    guard chunkData.first == Self.version else { return nil }
    self.init()
    for record in Records.decode(chunkData.dropFirst()) where record.count > 1 {
      switch record[0] {
      case "renderer": renderer = Int(record[1])
      case "fonts": fonts = record[1]
      case "symbols": symbols = record[1]
      case "gap": gaps.append(record[1])
      default: continue
      }
    }
  }
}
