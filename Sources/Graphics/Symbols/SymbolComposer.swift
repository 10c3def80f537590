import StillsRasterizer
import StillsTypesetter

/// Builds a symbol from its name: from the tables, or else from a shorter name and its last word.
struct SymbolComposer {
  /// The width of a symbol's lines in ems, at each weight from 100 to 900.
  private static let lineWidths: [Double] = [
    0.025, 0.04, 0.062, 0.083, 0.097, 0.11, 0.128, 0.15, 0.17,
  ]
  /// No real name has more words, and the limit bounds the search.
  private static let mostWords: Int = 12

  let weight: Int
  let icons: IconSet

  private var lineWidth: Double { SymbolComposer.lineWidths[(weight + 50) / 100 - 1] }

  func artwork(named name: String) -> Artwork? {
    let words = name.split(separator: ".", omittingEmptySubsequences: false)
    guard words.count <= SymbolComposer.mostWords else { return nil }
    return artwork(named: name, isFilled: false)
  }

  private func artwork(named name: String, isFilled: Bool) -> Artwork? {
    let spelled = SymbolName.leftToRightSpelling(of: name)
    let allWords = spelled.split(separator: ".", omittingEmptySubsequences: false)
    let words = allWords.filter { $0 != "fill" }
    let isFilled = isFilled || words.count < allWords.count
    let base = words.joined(separator: ".")
    if isFilled, let recipe = Recipe.all["\(base).fill"] {
      return artwork(from: Recipe(recipe), isFilled: false)
    }
    if let drawing = LineDrawing.all[base] {
      return drawing.artwork(lineWidth: lineWidth, isFilled: isFilled)
    }
    if let recipe = Recipe.all[base] { return artwork(from: Recipe(recipe), isFilled: isFilled) }
    return badged(words, isFilled: isFilled) ?? slashed(words, isFilled: isFilled)
      ?? enclosed(base, isFilled: isFilled)
  }

  /// The filled form of a symbol that has one, and otherwise the plain form.
  private func artwork(named name: String, prefersFill: Bool) -> Artwork? {
    (prefersFill ? artwork(named: name, isFilled: true) : nil)
      ?? artwork(named: name, isFilled: false)
  }

  // MARK: Rules

  private func badged(_ words: [Substring], isFilled: Bool) -> Artwork? {
    guard let index = words.firstIndex(where: { $0 == "badge" || $0 == "trianglebadge" }),
      let base = artwork(named: words[..<index].joined(separator: "."), prefersFill: isFilled)
    else { return nil }
    let mark = words[(index + 1)...].joined(separator: ".")
    let shape = mark.isEmpty ? "circle" : mark + (words[index] == "badge" ? ".circle" : ".triangle")
    guard let badge = artwork(named: shape, isFilled: true) else { return nil }
    let box = base.bounds
    let center =
      mark.isEmpty
      ? Point(x: box.maxX - 0.12, y: box.y + 0.16) : Point(x: box.maxX - 0.04, y: box.maxY - 0.2)
    let small = badge.scaled(by: mark.isEmpty ? 0.36 : 0.54, lineScale: 0.7)
    return base.overlaid(with: small.centered(at: center))
  }

  private func slashed(_ words: [Substring], isFilled: Bool) -> Artwork? {
    guard words.last == "slash",
      let base = artwork(named: words.dropLast().joined(separator: "."), prefersFill: isFilled)
    else { return nil }
    let slash = VectorPath(segments: [
      .move(Point(x: -0.45, y: -0.45)), .line(Point(x: 0.45, y: 0.45)),
    ])
    return base.centered().overlaid(with: Artwork(items: [.line(slash, width: lineWidth)]))
  }

  private func enclosed(_ name: String, isFilled: Bool) -> Artwork? {
    guard let enclosure = Tables.enclosures.first(where: { name.hasSuffix(".\($0.name)") }),
      let frame = artwork(named: enclosure.name, prefersFill: isFilled)?.centered()
    else { return nil }
    let innerName = String(name.dropLast(enclosure.name.count + 1))
    guard let inner = artwork(named: innerName, prefersFill: true) ?? character(innerName) else {
      return nil
    }
    let box = inner.bounds
    let diagonal = (box.width * box.width + box.height * box.height).squareRoot()
    let fit = min(0.56 / max(box.width, box.height), 0.74 / diagonal)
    let scale = fit * enclosure.scale * (inner.isLineDrawing ? 0.8 : 1)
    let mark = inner.scaled(by: scale, lineScale: inner.isLineDrawing ? 0.95 : 0.7)
      .centered(at: Point(x: 0, y: enclosure.drop))
    return isFilled && !frame.isLineDrawing ? frame.erasing(mark) : frame.adding(mark)
  }

  /// A letter or a number, which is a symbol only inside a shape.
  private func character(_ name: String) -> Artwork? {
    let isLetter = name.count == 1 && name.allSatisfy { $0.isASCII && $0.isLowercase }
    let isNumber = (1...2).contains(name.count) && name.allSatisfy { $0.isASCII && $0.isNumber }
    return isLetter || isNumber ? text(name.uppercased(), weight: weight + 200) : nil
  }

  // MARK: Sources

  private func artwork(from recipe: Recipe, isFilled: Bool) -> Artwork? {
    var result: Artwork?
    for part in recipe.parts {
      guard var layer = artwork(for: part, isFilled: isFilled, mayStayPlain: recipe.parts.count > 1)
      else { return nil }
      layer = layer.applying(Transform(a: part.isMirrored ? -1 : 1))
      layer = layer.applying(Transform(rotation: part.degrees * .pi / 180))
      layer = layer.centered(at: Point(x: part.offset.first ?? 0, y: part.offset.last ?? 0))
      result = result?.overlaid(with: layer, gap: 0.05) ?? layer
    }
    return result
  }

  private func artwork(for part: Recipe.Part, isFilled: Bool, mayStayPlain: Bool) -> Artwork? {
    let source: Artwork?
    switch part.source {
    case .icon(let name):
      return icon(name, size: part.size, isFilled: isFilled)
    case .symbol(let name):
      source =
        mayStayPlain
        ? artwork(named: name, prefersFill: isFilled) : artwork(named: name, isFilled: isFilled)
    case .text(let string):
      source = isFilled && !mayStayPlain ? nil : text(string, weight: weight + 100)
    }
    guard let source, let size = part.size else { return source }
    let scale = size / max(source.bounds.width, source.bounds.height)
    return source.scaled(by: scale, lineScale: min(1, scale.squareRoot()))
  }

  private func icon(_ name: String, size: Double?, isFilled: Bool) -> Artwork? {
    let filled = isFilled ? icons.artwork(of: "\(name)-fill") : nil
    guard let icon = filled ?? icons.artwork(of: name) else { return nil }
    let box = icon.bounds
    // SF Symbols are about equal in area, so wide ones are low and narrow ones tall.
    let byArea = min(
      0.96 / (box.width * box.height).squareRoot(), 1.28 / box.width, 1.08 / box.height)
    let scale = size.map { $0 / max(box.width, box.height) } ?? byArea
    var artwork = icon.scaled(by: scale)
    // Icons have lines one unit wide, and finer detail than symbols, so they grow by less. In a
    // solid icon growth would close the gaps; one with no solid form is drawn heavier instead.
    let isSolid = filled != nil || name.contains("-fill")
    var growth = isSolid ? (lineWidth - 0.083) * 0.15 : max(lineWidth - 0.068, -0.03) * 0.7
    if isFilled, !isSolid { growth += 0.025 }
    guard growth != 0 else { return artwork }
    let edges = Artwork(
      items: artwork.items.compactMap {
        if case .fill(let path, _, _) = $0 { .line(path, width: abs(growth)) } else { nil }
      })
    artwork = growth > 0 ? artwork.adding(edges) : artwork.erasing(edges)
    return artwork
  }

  private func text(_ string: String, weight: Int) -> Artwork? {
    let size: Double = 17
    let font = FontSpec(size: size, weight: min(weight, 900))
    var outline = VectorPath()
    for case .glyphs(let run, _) in ShapedText(string, font: font).layout().items(
      paint: .solid(.black))
    {
      for glyph in run.glyphs {
        guard case .outline(let path) = FontLibrary.shared.shape(ofGlyph: glyph.id, in: run.face)
        else {
          continue
        }
        let placement = Transform(
          a: run.size, d: run.size, tx: glyph.position.x, ty: glyph.position.y)
        outline.segments += path.applying(placement).segments
      }
    }
    return outline.segments.isEmpty
      ? nil : Artwork(items: [.solid(outline)]).scaled(by: 1.15 / size)
  }
}
