import StillsRasterizer

/// A path as straight edges, for working out where two paths overlap.
struct Polygon {
  struct Side: Hashable {
    var start: Point
    var end: Point

    var middle: Point { point(at: 0.5) }

    func point(at t: Double) -> Point {
      Point(x: start.x + (end.x - start.x) * t, y: start.y + (end.y - start.y) * t)
    }
  }

  private(set) var sides: [Side] = []
  private let rule: FillRule

  /// An area closes every contour; a line leaves the open ones open.
  init(_ path: VectorPath, rule: FillRule, isArea: Bool = true) {
    self.rule = rule
    var first = Point.zero
    var pen = Point.zero
    func line(to point: Point) {
      let end = Self.snapped(point)
      guard (end.x + end.y).isFinite else { return }
      if end != pen { sides.append(Side(start: pen, end: end)) }
      pen = end
    }
    for segment in path.segments {
      switch segment {
      case .move(let point):
        if isArea { line(to: first) }
        if (point.x + point.y).isFinite {
          first = Self.snapped(point)
          pen = Self.snapped(point)
        }
      case .line(let end): line(to: end)
      case .quad(let control, let end): Self.flatten([pen, control, end]).forEach(line)
      case .cubic(let a, let b, let end): Self.flatten([pen, a, b, end]).forEach(line)
      case .close: line(to: first)
      }
    }
    if isArea { line(to: first) }
  }

  func contains(_ point: Point) -> Bool {
    var winding = 0
    for side in sides where (side.start.y <= point.y) != (side.end.y <= point.y) {
      let crossing = side.point(at: (point.y - side.start.y) / (side.end.y - side.start.y))
      if crossing.x <= point.x { winding += side.start.y < side.end.y ? 1 : -1 }
    }
    return rule == .nonZero ? winding != 0 : winding % 2 != 0
  }

  /// The outline of the area where `keeps` holds, given whether a point is in each polygon.
  func combined(with other: Polygon, keeps: (Bool, Bool) -> Bool) -> VectorPath {
    let all = sides + other.sides
    var seen: Set<Side> = []
    let outline = Self.split(all, by: all).compactMap { side -> Side? in
      let dx = side.end.x - side.start.x
      let dy = side.end.y - side.start.y
      let middle = side.middle
      let step = 1e-6 / (dx * dx + dy * dy).squareRoot()
      func isKept(_ step: Double) -> Bool {
        let point = Point(x: middle.x - dy * step, y: middle.y + dx * step)
        return keeps(contains(point), other.contains(point))
      }
      let isKeptOnRight = isKept(step)
      guard isKeptOnRight != isKept(-step) else { return nil }
      let turned = isKeptOnRight ? side : Side(start: side.end, end: side.start)
      return seen.insert(turned).inserted ? turned : nil
    }
    return Self.chain(outline, closing: true)
  }

  /// The parts of the line that lie in an area, or outside it.
  func line(inside isInside: Bool, _ area: Polygon) -> VectorPath {
    let parts = Self.split(sides, by: area.sides)
    return Self.chain(parts.filter { area.contains($0.middle) == isInside }, closing: false)
  }

  /// On a grid, so that a crossing is the same point on both of its sides.
  private static func snapped(_ point: Point) -> Point {
    let density = Double(1 << 26)
    return Point(
      x: (point.x * density).rounded() / density, y: (point.y * density).rounded() / density)
  }

  private static func flatten(_ controls: [Point]) -> [Point] {
    let length = zip(controls, controls.dropFirst()).reduce(0) { (sum: Double, pair) -> Double in
      sum + abs(pair.0.x - pair.1.x) + abs(pair.0.y - pair.1.y)
    }
    let steps = Int(min(64, max(8, 2 * length.squareRoot())))
    return (1...steps).map { step in
      var points = controls
      while points.count > 1 {
        points = zip(points, points.dropFirst()).map {
          Side(start: $0, end: $1).point(at: Double(step) / Double(steps))
        }
      }
      return points[0]
    }
  }

  private static func split(_ sides: [Side], by cutters: [Side]) -> [Side] {
    sides.flatMap { side -> [Side] in
      let dx = side.end.x - side.start.x
      let dy = side.end.y - side.start.y
      func along(_ point: Point) -> Double {
        ((point.x - side.start.x) * dx + (point.y - side.start.y) * dy) / (dx * dx + dy * dy)
      }
      let cuts = cutters.flatMap { meetings(of: side, $0) }.filter {
        along($0) > 0 && along($0) < 1
      }
      let points = [side.start] + cuts.sorted { along($0) < along($1) } + [side.end]
      return zip(points, points.dropFirst()).filter { $0 != $1 }.map { Side(start: $0, end: $1) }
    }
  }

  /// Where a cutter crosses a side, or ends on the line through it.
  private static func meetings(of side: Side, _ cutter: Side) -> [Point] {
    func offset(of point: Point, from side: Side) -> Double {
      let dx = side.end.x - side.start.x
      let dy = side.end.y - side.start.y
      let cross = dx * (point.y - side.start.y) - dy * (point.x - side.start.x)
      return abs(cross) < 1e-7 * (abs(dx) + abs(dy)) ? 0 : cross
    }
    let a = offset(of: cutter.start, from: side)
    let b = offset(of: cutter.end, from: side)
    if a == 0 || b == 0 { return (a == 0 ? [cutter.start] : []) + (b == 0 ? [cutter.end] : []) }
    guard a * b < 0 else { return [] }
    let c = offset(of: side.start, from: cutter)
    let d = offset(of: side.end, from: cutter)
    guard c * d < 0 else { return [] }
    // Always along the same one of the two, so that rounding gives both the same point.
    let isFirst = (side.start.x, side.start.y) < (cutter.start.x, cutter.start.y)
    return [snapped(isFirst ? side.point(at: c / (c - d)) : cutter.point(at: a / (a - b)))]
  }

  private static func chain(_ sides: [Side], closing: Bool) -> VectorPath {
    var leaving: [Point: [Point]] = [:]
    for side in sides.reversed() { leaving[side.start, default: []].append(side.end) }
    var path = VectorPath()
    for side in sides where leaving[side.start]?.isEmpty == false {
      var pen = side.start
      path.segments.append(.move(pen))
      while let next = leaving[pen]?.popLast() {
        path.segments.append(.line(next))
        pen = next
      }
      if closing || pen == side.start { path.segments.append(.close) }
    }
    return path
  }
}
