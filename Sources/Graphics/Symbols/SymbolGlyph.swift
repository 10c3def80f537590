import StillsRasterizer

/// A stand-in for an SF Symbol at the medium image scale.
///
/// Lengths are in ems, from the left end of the baseline, with y growing downwards.
package struct SymbolGlyph: Equatable, Sendable {
  /// Symbols are centred on the middle of the system font's capitals.
  private static let midline: Double = 0.352
  /// The space around the ink: heart.fill at 17 pt has 17 × 16 pt of ink in a box of about 21 × 18.
  private static let margin: Point = Point(x: 0.09, y: 0.06)

  package let width: Double
  package let ascent: Double
  /// Negative for a symbol that floats above the baseline, as `minus` does.
  package let descent: Double
  /// What is drawn, without the margin. A resizable image stretches this.
  package let inkBounds: Rect
  /// Whether the name is unknown, so that a pattern stands in for it. Callers warn.
  package let isPlaceholder: Bool
  package let flipsInRightToLeft: Bool
  private let artwork: Artwork

  /// The symbol of a name at a weight from 100 to 900.
  package static func named(_ name: String, weight: Int = 400) -> SymbolGlyph {
    IconSet.shared.symbol(named: name, weight: weight)
  }

  package static func exists(_ name: String) -> Bool { !named(name).isPlaceholder }

  init(name: String, weight: Int, icons: IconSet) {
    let composer = SymbolComposer(weight: weight, icons: icons)
    let found = composer.artwork(named: name)
    let drawn = found ?? Artwork(placeholderFor: name)
    let ink = drawn.bounds
    let margin = SymbolGlyph.margin
    let midline = SymbolGlyph.midline
    width = ink.width + 2 * margin.x
    ascent = ink.height / 2 + margin.y + midline
    descent = ink.height / 2 + margin.y - midline
    artwork = drawn.centered(at: Point(x: width / 2, y: -midline))
    inkBounds = artwork.bounds
    isPlaceholder = found == nil
    flipsInRightToLeft = SymbolName.flipsInRightToLeft(name)
  }

  /// The symbol in one paint, whose coordinates are ems too.
  package func items(paint: Paint) -> [DisplayItem] {
    if artwork.items.count == 1, case .stroke(let path, let stroke, _) = artwork.items[0] {
      return [.stroke(path, stroke, paint)]
    }
    if artwork.items.count == 1, case .fill(let path, let rule, _) = artwork.items[0] {
      return [.fill(path, rule, paint)]
    }
    // Through a mask, parts that overlap don't darken a translucent paint. The paint reaches well
    // past the ink, so that only the mask has edges.
    let area = Rect(x: -1, y: -ascent - 1, width: width + 2, height: ascent + descent + 2)
    return [.group(.mask(artwork.items), [.fill(VectorPath(rect: area), .nonZero, paint)])]
  }
}
