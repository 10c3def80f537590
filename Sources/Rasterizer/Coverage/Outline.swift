/// A shape as straight edges in 256ths of a pixel, measured from its own corner.
///
/// Equal shapes at different places have equal outlines, so an outline is also a cache key.
struct Outline: Hashable {
  struct Edge: Equatable {
    var x0: Int32
    var y0: Int32
    var x1: Int32
    var y1: Int32
  }

  let edges: [Edge]
  let rule: FillRule
  let width: Int
  let height: Int
  /// Taken once, since every band that meets the outline looks it up.
  private let digest: Int

  init(edges: [Edge], rule: FillRule, width: Int, height: Int) {
    self.edges = edges
    self.rule = rule
    self.width = width
    self.height = height
    var hasher = Hasher()
    edges.withUnsafeBytes { hasher.combine(bytes: $0) }
    digest = hasher.finalize()
  }

  var byteCount: Int { edges.count * MemoryLayout<Edge>.stride }

  /// Whether the shape is exactly its box of pixels.
  var fillsBox: Bool {
    guard edges.count == 2, edges[0].y0 == edges[1].y1, edges[0].y1 == edges[1].y0 else {
      return false
    }
    return edges.allSatisfy { $0.x0 == $0.x1 && abs(Int($0.y1 - $0.y0)) == height << 8 }
      && abs(Int(edges[0].x0 - edges[1].x0)) == width << 8
  }

  func hash(into hasher: inout Hasher) {
    hasher.combine(digest)
  }
}

/// An outline at a place in the picture.
struct Shape {
  var outline: Outline
  var bounds: PixelBox
}

extension Shape {
  /// How far, in pixels, an edge may stray from its curve.
  static let tolerance: Double = 0.025
  /// The longest side whose 256ths fit an edge's coordinates.
  private static let longestSide: Int = 8_000_000

  /// The part of a path within a region; nil if that is nothing, or the path isn't finite.
  init?(_ path: VectorPath, rule: FillRule, transform: Transform, region: PixelBox) {
    let path = path.applying(transform)
    let box = PixelBox(covering: path.controlBounds).intersection(region)
    guard path.isFinite, !box.isEmpty, max(box.width, box.height) < Shape.longestSide else {
      return nil
    }
    var clipper = EdgeClipper(box: box.rect)
    path.forEachEdge(within: Shape.tolerance) { clipper.add(from: $0, to: $1) }
    var low = SIMD2<Int32>(repeating: .max)
    var high = SIMD2<Int32>(repeating: .min)
    for edge in clipper.edges {
      low = SIMD2(min(low.x, edge.x0, edge.x1), min(low.y, edge.y0, edge.y1))
      high = SIMD2(max(high.x, edge.x0, edge.x1), max(high.y, edge.y0, edge.y1))
    }
    guard low.x < high.x else { return nil }
    let left = low.x & ~255
    let top = low.y & ~255
    let edges = clipper.edges.map {
      Outline.Edge(x0: $0.x0 - left, y0: $0.y0 - top, x1: $0.x1 - left, y1: $0.y1 - top)
    }
    let width = Int(high.x - left + 255) >> 8
    let height = Int(high.y - top + 255) >> 8
    outline = Outline(edges: edges, rule: rule, width: width, height: height)
    bounds = PixelBox(
      x: box.minX + Int(left >> 8), y: box.minY + Int(top >> 8), width: width, height: height)
  }
}

/// Cuts edges to a box. What lies beside it is pressed against its side, to keep the winding.
private struct EdgeClipper {
  let box: Rect
  var edges: [Outline.Edge] = []

  mutating func add(from start: Point, to end: Point) {
    let top = box.y
    let bottom = box.maxY
    guard max(start.y, end.y) > top, min(start.y, end.y) < bottom, start.y != end.y else { return }
    func withinRows(_ point: Point) -> Point {
      let y = point.y.limited(top, bottom)
      if y == point.y { return point }
      return Point(x: start.x + (end.x - start.x) * ((y - start.y) / (end.y - start.y)), y: y)
    }
    var from = withinRows(start)
    let to = withinRows(end)
    let sides = from.x < to.x ? (box.x, box.maxX) : (box.maxX, box.x)
    func cut(at side: Double) {
      guard (from.x < side) != (to.x < side) else { return }
      let fraction = ((side - from.x) / (to.x - from.x)).limited(0, 1)
      let crossing = Point(x: side, y: from.y + (to.y - from.y) * fraction)
      append(from, crossing)
      from = crossing
    }
    cut(at: sides.0)
    cut(at: sides.1)
    append(from, to)
  }

  private mutating func append(_ from: Point, _ to: Point) {
    func fixed(_ value: Double, upTo limit: Double) -> Int32 {
      Int32(value.limited(0, limit) * 256 + 0.5)
    }
    let edge = Outline.Edge(
      x0: fixed(from.x - box.x, upTo: box.width), y0: fixed(from.y - box.y, upTo: box.height),
      x1: fixed(to.x - box.x, upTo: box.width), y1: fixed(to.y - box.y, upTo: box.height))
    if edge.y0 != edge.y1 { edges.append(edge) }
  }
}
