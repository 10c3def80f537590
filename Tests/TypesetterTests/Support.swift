import StillsRasterizer
import StillsTypesetter

let body: FontSpec = FontSpec(size: 17)

let lorem: String = """
  Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor incididunt ut \
  labore et dolore magna aliqua.
  """

func layout(
  _ string: String, font: FontSpec = body, width: Double = .infinity,
  _ adjust: (inout TextConstraints) -> Void = { _ in }
) -> TextLayout {
  var constraints = TextConstraints(width: width)
  adjust(&constraints)
  return ShapedText(string, font: font).layout(constraints)
}

extension TextLayout {
  var glyphRuns: [GlyphRun] {
    items(paint: .solid(.black)).compactMap {
      if case .glyphs(let run, _) = $0 { run } else { nil }
    }
  }

  /// The font files used, from left to right.
  var files: [String] {
    glyphRuns.compactMap { $0.face.path.split(separator: "/").last.map(String.init) }
  }
}
