/// Keeps glyph shapes, and their masks at each size and quarter-pixel position.
final class GlyphCache {
  /// A face under a map from ems to pixels.
  struct Strike: Hashable {
    var face: FaceID
    var transform: Transform
  }

  private struct ShapeKey: Hashable {
    var face: FaceID
    var glyph: UInt32
  }

  private let source: any GlyphSource
  private let shapes: BoundedCache<ShapeKey, GlyphShape?> = BoundedCache(megabytes: 8)
  /// Keyed by one number, as hashing a face's path for each glyph costs more than painting it.
  private let masks: BoundedCache<UInt64, Mask?> = BoundedCache(megabytes: 16)
  private var strikes: [Strike: UInt64] = [:]

  init(source: any GlyphSource) {
    self.source = source
  }

  /// Whether so many strikes have been numbered that it is time to start a new cache.
  var isWorn: Bool { strikes.count > 20_000 }

  func number(of strike: Strike) -> UInt64 {
    if let number = strikes[strike] { return number }
    let number = UInt64(strikes.count)
    strikes[strike] = number
    return number
  }

  func shape(of glyph: UInt32, in face: FaceID) -> GlyphShape? {
    shapes.value(for: ShapeKey(face: face, glyph: glyph)) {
      let shape = source.shape(ofGlyph: glyph, in: face)
      switch shape {
      case .outline(let path): return (shape, 128 + path.segments.count * 56)
      case .picture(let bitmap, _): return (shape, 128 + bitmap.pixels.count * 4)
      case nil: return (nil, 128)
      }
    }
  }

  /// An outline glyph with its pen at a position in pixels; nil for any other kind.
  func mask(of glyph: UInt32, in strike: Strike, number: UInt64, at pen: Point) -> PlacedMask? {
    // Upright text keeps its baseline on a whole pixel, where it is sharpest.
    let x = Int((pen.x * 4 + 0.5).rounded(.down))
    let y = Int(((strike.transform.b == 0 ? pen.y : pen.y * 4) + 0.5).rounded(.down))
    let quarterY = strike.transform.b == 0 ? y * 4 : y
    let phase = UInt64(x & 3 | (quarterY & 3) << 2)
    let mask = masks.value(for: number << 36 | phase << 32 | UInt64(glyph)) {
      guard case .outline(let path) = shape(of: glyph, in: strike.face) else { return (nil, 64) }
      var transform = strike.transform
      transform.tx = Double(x & 3) / 4
      transform.ty = Double(quarterY & 3) / 4
      let mask = GlyphCache.mask(of: path, transform: transform)
      return (mask, mask.byteCount)
    }
    return mask.map { PlacedMask(mask: $0, x: x >> 2, y: quarterY >> 2) }
  }

  private static func mask(of path: VectorPath, transform: Transform) -> Mask {
    let region = PixelBox(x: -2048, y: -2048, width: 4096, height: 4096)
    guard let shape = Shape(path, rule: .nonZero, transform: transform, region: region) else {
      return Mask(patches: [], levels: [])
    }
    let placed = PlacedMask(
      mask: ScanConverter.mask(of: shape.outline), x: shape.bounds.minX, y: shape.bounds.minY)
    // Rows of whole groups of eight leave nothing to the scalar loops.
    var box = shape.bounds
    box.maxX += -box.width & 7
    return Mask(dense: Plane(placed, box: box))
  }
}
