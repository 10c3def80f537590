/// A request for a font: the system's, in one of its designs, or an app's own by name.
package struct FontSpec: Hashable, Sendable {
  package enum Design: Hashable, Sendable, CaseIterable {
    case `default`, serif, rounded, monospaced
  }

  /// Which letters are drawn as small capitals.
  package struct SmallCaps: OptionSet, Hashable, Sendable {
    package let rawValue: UInt8

    package init(rawValue: UInt8) {
      self.rawValue = rawValue
    }

    package static let lowercase: SmallCaps = SmallCaps(rawValue: 1)
    package static let uppercase: SmallCaps = SmallCaps(rawValue: 2)
  }

  /// A PostScript, full or family name; nil for the system font.
  package var name: String?
  package var size: Double
  /// From 100 to 900. Without one, a named face keeps its own and the system font is regular.
  package var weight: Int?
  package var design: Design
  package var isItalic: Bool
  /// As on iOS: -0.3 is compressed, -0.2 condensed, 0 standard and 0.2 expanded.
  package var width: Double = 0
  package var hasMonospacedDigits: Bool = false
  package var smallCaps: SmallCaps = []

  package init(
    name: String? = nil, size: Double, weight: Int? = nil, design: Design = .default,
    isItalic: Bool = false
  ) {
    self.name = name
    self.size = size
    self.weight = weight
    self.design = design
    self.isItalic = isItalic
  }
}

/// A font's vertical lengths, all of them positive.
package struct FontMetrics: Hashable, Sendable {
  package var ascent: Double
  package var descent: Double
  package var lineGap: Double
  package var capHeight: Double
  package var xHeight: Double

  package var lineHeight: Double { ascent + descent }

  /// SF Pro's, in ems. Every stand-in for a system font is laid out with these.
  static let system: FontMetrics = FontMetrics(
    ascent: 1950.0 / 2048, descent: 494.0 / 2048, lineGap: 0, capHeight: 1443.0 / 2048,
    xHeight: 1078.0 / 2048)

  func scaled(by factor: Double) -> FontMetrics {
    FontMetrics(
      ascent: ascent * factor, descent: descent * factor, lineGap: lineGap * factor,
      capHeight: capHeight * factor, xHeight: xHeight * factor)
  }
}
