import XCTest

@testable import StillsRasterizer

/// Glyph 0 is missing, 1 is a square half an em wide, 2 a red picture, and others are ellipses.
struct TestGlyphs: GlyphSource {
  func shape(ofGlyph id: UInt32, in face: FaceID) -> GlyphShape? {
    switch id {
    case 0: nil
    case 1: .outline(box(0, -0.5, 0.5, 0.5))
    case 2: .picture(Bitmap(width: 4, height: 4, fill: 0xFF00_00FF), rect(0, -1, 1, 1))
    default: .outline(VectorPath(ellipseIn: rect(0, -0.7, 0.1 * Double(id), 0.7)))
    }
  }
}

/// SplitMix64.
struct Seeded: RandomNumberGenerator {
  var state: UInt64

  mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var value = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    value = (value ^ value >> 27) &* 0x94D0_49BB_1331_11EB
    return value ^ value >> 31
  }

  mutating func number(_ range: ClosedRange<Double>) -> Double { .random(in: range, using: &self) }
  mutating func point(_ range: ClosedRange<Double>) -> Point {
    Point(x: number(range), y: number(range))
  }
  mutating func pick<Value>(_ values: [Value]) -> Value {
    values[Int(next() % UInt64(values.count))]
  }
}

extension RGBA {
  static let pureRed: RGBA = RGBA(255, 0, 0)
  static let pureBlue: RGBA = RGBA(0, 0, 255)
}

func rect(_ x: Double, _ y: Double, _ width: Double, _ height: Double) -> Rect {
  Rect(x: x, y: y, width: width, height: height)
}

func box(_ x: Double, _ y: Double, _ width: Double, _ height: Double) -> VectorPath {
  VectorPath(rect: rect(x, y, width, height))
}

func polyline(_ points: [Point]) -> VectorPath {
  VectorPath(segments: points.prefix(1).map { .move($0) } + points.dropFirst().map { .line($0) })
}

func polyline(_ pairs: (Double, Double)...) -> VectorPath {
  polyline(pairs.map { Point(x: $0.0, y: $0.1) })
}

func fill(_ path: VectorPath, _ color: RGBA = .black) -> DisplayItem {
  .fill(path, .nonZero, .solid(color))
}

func render(_ width: Int, _ height: Int, on background: RGBA = .clear, _ items: DisplayItem...)
  -> Bitmap
{
  Renderer(glyphs: TestGlyphs()).render(
    DisplayList(width: width, height: height, scale: 1, background: background, items: items))
}

extension Bitmap {
  /// Opacity in tenths, with `.` for none and `#` for full.
  var grid: String {
    let marks = Array(".123456789#")
    let rows = (0..<height).map { y in
      String((0..<width).map { marks[Int((Double(self[$0, y].alpha) / 25.5).rounded())] })
    }
    return rows.joined(separator: " ")
  }

  /// The covered area in pixels.
  var ink: Double { Double(pixels.reduce(0) { $0 + Int($1.alpha) }) / 255 }

  func channels(_ x: Int, _ y: Int) -> [Int] { [0, 8, 16, 24].map { Int(self[x, y] >> $0 & 255) } }

  func largestDifference(from other: Bitmap) -> Int {
    let own: [UInt8] = pixels.withUnsafeBytes(Array.init)
    let others: [UInt8] = other.pixels.withUnsafeBytes(Array.init)
    return Int(zip(own, others).map { max($0, $1) - min($0, $1) }.max() ?? 0)
  }
}
