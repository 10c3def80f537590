import Foundation
import StillsRasterizer
import StillsTypesetter

/// The scene as a display list in pixels, with the geometry of CairoScene.c.
struct PixelScene {
  struct Line {
    let run: GlyphRun
    /// 0xRRGGBB.
    let color: Int
  }

  static let fontSize: Double = 51
  private static let fontName: String = "Inter-Regular"
  private static let badgeColors: [Int] = [0xFF3B30, 0x34C759, 0x007AFF, 0xFF9500]

  let fontPath: String
  let lines: [Line]

  init(editing edit: (String) -> String = { $0 }) throws {
    let files = try FontLibrary.shared.files()
    guard let font = files.first(where: { $0.path.hasSuffix("/\(Self.fontName).otf") }) else {
      throw BenchmarkError("\(Self.fontName).otf is missing. Run scripts/setup.")
    }
    fontPath = font.path
    try FontLibrary.shared.register(fileAt: fontPath)
    var lines = Self.shape(ActivityScreen.title, x: 48, baseline: 230, color: 0xFFFFFF)
    for (index, activity) in ActivityScreen.activities.enumerated() {
      let top = Self.top(ofCard: index)
      lines += Self.shape(edit(activity.title), x: 216, baseline: top + 68, color: 0)
      lines += Self.shape(edit(activity.detail), x: 216, baseline: top + 130, color: 0x8A8A8E)
    }
    self.lines = lines
  }

  var displayList: DisplayList {
    let stops = [
      GradientStop(color: Self.color(0x007AFF), location: 0),
      GradientStop(color: Self.color(0xAF52DE), location: 1),
    ]
    let header = DisplayItem.fill(
      VectorPath(rect: Rect(x: 0, y: 0, width: 1179, height: 300)), .nonZero,
      .gradient(.linear(start: .zero, end: Point(x: 1179, y: 300)), stops))
    let cards = ActivityScreen.activities.indices.flatMap(Self.card)
    let text = lines.map { DisplayItem.glyphs($0.run, .solid(Self.color($0.color))) }
    return DisplayList(
      width: 1179, height: 2556, scale: 1, background: Self.color(0xF2F2F7),
      items: [header] + cards + text)
  }

  private static func top(ofCard index: Int) -> Double { Double(330 + 184 * index) }

  private static func card(_ index: Int) -> [DisplayItem] {
    let frame = Rect(x: 48, y: top(ofCard: index), width: 1083, height: 160)
    let outline = VectorPath(rect: frame, cornerWidth: 36, cornerHeight: 36)
    let shadow = Shadow(color: RGBA.black.opacity(38 / 255), sigma: 12, offset: Point(x: 0, y: 6))
    let badge = VectorPath(ellipseIn: Rect(x: 78, y: frame.y + 26, width: 108, height: 108))
    return [
      .group(.shadow(shadow), [.fill(outline, .nonZero, .solid(.white))]),
      .fill(badge, .nonZero, .solid(color(badgeColors[index % 4]))),
    ]
  }

  private static func shape(_ text: String, x: Double, baseline: Double, color: Int) -> [Line] {
    let layout = ShapedText(text, font: FontSpec(name: fontName, size: fontSize)).layout()
    return layout.items(paint: .solid(.black)).compactMap { item in
      guard case .glyphs(var run, _) = item else { return nil }
      for index in run.glyphs.indices {
        run.glyphs[index].position = Point(x: x + run.glyphs[index].position.x, y: baseline)
      }
      return Line(run: run, color: color)
    }
  }

  private static func color(_ value: Int) -> RGBA {
    RGBA(value >> 16, value >> 8 & 255, value & 255)
  }
}
