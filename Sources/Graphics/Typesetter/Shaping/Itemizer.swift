import CStillsText

/// Cuts styled text into runs that each have one span, face, script and direction.
struct Itemizer {
  struct Item {
    var range: Range<Int>
    var span: Int
    /// Nil for what has no glyphs: attachments, tabs and the ends of lines.
    var face: FittedFace?
    var script: UInt32
  }

  static let attachmentCharacter: UInt16 = 0xFFFC
  /// Small capitals are a little taller than the x-height.
  private static let smallCapsScale: Double = 0.8
  private static let latin: UInt32 = stills_script(0x61)

  private(set) var text: [UInt16] = []
  private(set) var items: [Item] = []
  /// Characters that no font has.
  private(set) var missing: [Character] = []
  private let library: FontLibrary
  /// The script that punctuation and digits take: that of the last letter.
  private var script: UInt32 = Itemizer.latin

  init(library: FontLibrary) {
    self.library = library
  }

  mutating func add(_ content: TextSpan.Content, span: Int, font: ResolvedFont) {
    guard case .string(let string) = content else {
      return append([Self.attachmentCharacter], span: span, face: nil)
    }
    if let primary = font.primary, font.spec.smallCaps.isEmpty, font.spec.name == nil,
      string.utf8.allSatisfy({ (0x20..<0x7F).contains($0) })
    {
      script = Self.latin
      return append(string.utf16, span: span, face: primary)
    }
    for character in string {
      let isSmall =
        font.spec.smallCaps.contains(.lowercase) && character.isLowercase
        || font.spec.smallCaps.contains(.uppercase) && character.isUppercase
      guard isSmall else {
        add(character, span: span, font: font, scale: 1)
        continue
      }
      for capital in character.uppercased() {
        add(capital, span: span, font: font, scale: Self.smallCapsScale)
      }
    }
  }

  private mutating func add(_ character: Character, span: Int, font: ResolvedFont, scale: Double) {
    guard let first = character.unicodeScalars.first, !character.isNewline,
      first.properties.generalCategory != .control
    else { return append(character.utf16, span: span, face: nil) }
    let own = stills_script(first.value)
    if own != 0 { script = own }
    var face = library.face(for: character, script: script, in: font)
    if face == nil {
      if !missing.contains(character) { missing.append(character) }
      face = font.primary
    }
    face?.size *= scale
    append(character.utf16, span: span, face: face)
  }

  private mutating func append(_ units: some Sequence<UInt16>, span: Int, face: FittedFace?) {
    let start = text.count
    text.append(contentsOf: units)
    guard text.count > start else { return }
    if let last = items.last, face != nil, last.face == face, last.span == span,
      last.script == script
    {
      items[items.count - 1].range = last.range.lowerBound..<text.count
    } else {
      items.append(Item(range: start..<text.count, span: span, face: face, script: script))
    }
  }
}
