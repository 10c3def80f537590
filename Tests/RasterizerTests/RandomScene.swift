@testable import StillsRasterizer

/// Makes display lists that use every kind of item and effect.
struct RandomScene {
  var random: Seeded
  /// Whether some numbers are NaN, infinite, huge or tiny.
  var isHostile: Bool = false

  mutating func list() -> DisplayList {
    DisplayList(width: 67, height: 45, scale: 1.5, background: color(), items: items(depth: 3))
  }

  private mutating func number(_ range: ClosedRange<Double> = -10...50) -> Double {
    guard isHostile, random.next() % 12 == 0 else { return random.number(range) }
    return random.pick([.nan, .infinity, -.infinity, 0, -1, 1e-300, 1e-9, 1e9, -1e18, 1e300, 3000])
  }

  private mutating func point() -> Point { Point(x: number(), y: number()) }
  private mutating func frame() -> Rect { rect(number(), number(), number(), number()) }

  private mutating func color() -> RGBA {
    RGBA(
      red: number(0...1), green: number(0...1), blue: number(0...1), alpha: min(number(0...2), 1))
  }

  private mutating func path() -> VectorPath {
    let curves: [VectorPath.Segment] = [
      .move(point()), .cubic(point(), point(), point()), .quad(point(), point()), .close,
      .line(point()),
    ]
    return random.pick([
      VectorPath(rect: frame()), VectorPath(ellipseIn: frame()), VectorPath(segments: curves),
      VectorPath(segments: curves.reversed()), box(0, 0, 60, 30),
      VectorPath(segments: curves).trimmed(from: number(0...0.5), to: number(0.5...1)),
    ])
  }

  private mutating func paint() -> Paint {
    let geometry: GradientGeometry = random.pick([
      .linear(start: point(), end: point()),
      .radial(center: point(), startRadius: number(), endRadius: number(), aspect: number(0.5...2)),
      .angular(center: point(), startAngle: number(), endAngle: number()),
    ])
    let stops = [0, number(0...1), 1].map { GradientStop(color: color(), location: $0) }
    return random.pick([.solid(color()), .solid(color()), .gradient(geometry, stops)])
  }

  private mutating func transform() -> Transform {
    Transform(
      a: number(0.5...1.5), b: number(-1...1), c: number(-1...1), d: number(0.5...1.5),
      tx: number(-5...5), ty: number(-5...5))
  }

  private mutating func effect(depth: Int) -> Effect {
    let shadow = Shadow(color: color(), sigma: number(0...8), offset: point() * 0.2)
    let projection = Projection(
      affine: transform(), px: number(-0.01...0.01), py: number(-0.01...0.01), pw: number(0.9...1.1)
    )
    return random.pick([
      .transform(transform()), .projection(projection), .clip(path(), .evenOdd),
      .mask(items(depth: depth - 2)), .opacity(number(0...1)), .shadow(shadow),
      .innerShadow(shadow),
      .blur(sigma: number(0...8), opaque: random.pick([true, false])), .isolate,
      .colorMatrix((0..<20).map { _ in number(-1...1) }),
      .blend(random.pick(BlendOperation.allCases)),
    ])
  }

  private mutating func items(depth: Int) -> [DisplayItem] {
    (0...random.next() % 3).map { _ in item(depth: depth) }
  }

  private mutating func item(depth: Int) -> DisplayItem {
    switch random.next() % (depth > 0 ? 12 : 6) {
    case 0, 1:
      return .fill(path(), random.pick([.nonZero, .evenOdd]), paint())
    case 2:
      let stroke = Stroke(
        width: number(0...9), cap: random.pick([.butt, .round, .square]),
        join: random.pick([.miter, .round, .bevel]), miterLimit: number(1...10),
        dash: random.pick([[], [number(0...5)], [number(0...5), number(1...5)]]),
        dashPhase: number())
      return .stroke(path(), stroke, paint())
    case 3:
      let glyphs = (0..<6).map { GlyphRun.Glyph(id: $0, position: point()) }
      let size = random.pick([12, number(1...30)])
      return .glyphs(GlyphRun(face: FaceID(path: "test"), size: size, glyphs: glyphs), paint())
    case 4:
      let bitmap = Bitmap(width: 9, height: 5, pixels: (0..<45).map { _ in Pixel(color()) })
      return .image(bitmap, frame(), smooth: random.pick([true, false]))
    case 5:
      return .backdrop(path(), sigma: number(0...9), saturation: number(0...2))
    default:
      return .group(effect(depth: depth), items(depth: depth - 1))
    }
  }
}
