extension Point {
  static func + (lhs: Point, rhs: Point) -> Point { Point(x: lhs.x + rhs.x, y: lhs.y + rhs.y) }
  static func - (lhs: Point, rhs: Point) -> Point { Point(x: lhs.x - rhs.x, y: lhs.y - rhs.y) }
  static func * (lhs: Point, rhs: Double) -> Point { Point(x: lhs.x * rhs, y: lhs.y * rhs) }

  var length: Double { dot(self).squareRoot() }
  var isFinite: Bool { x.isFinite && y.isFinite }
  /// This vector turned a quarter clockwise.
  var perpendicular: Point { Point(x: -y, y: x) }

  /// This vector at length 1, if it is long enough to have a direction.
  var direction: Point? {
    let length = length
    return length > 1e-12 && length.isFinite ? Point(x: x / length, y: y / length) : nil
  }

  func dot(_ other: Point) -> Double { x * other.x + y * other.y }
  func cross(_ other: Point) -> Double { x * other.y - y * other.x }
  func mixed(with other: Point, by fraction: Double) -> Point { self + (other - self) * fraction }
}

extension Rect {
  /// The smallest rectangle around some points, or nil for none.
  init?(around points: [Point]) {
    guard var low = points.first else { return nil }
    var high = low
    for point in points {
      low = Point(x: min(low.x, point.x), y: min(low.y, point.y))
      high = Point(x: max(high.x, point.x), y: max(high.y, point.y))
    }
    self.init(x: low.x, y: low.y, width: high.x - low.x, height: high.y - low.y)
  }

  var corners: [Point] {
    [Point(x: x, y: y), Point(x: maxX, y: y), Point(x: maxX, y: maxY), Point(x: x, y: maxY)]
  }
}

extension Transform {
  /// A clockwise turn about the origin, in radians. Quarter turns are exact.
  package init(rotation angle: Double) {
    var sine = ExactMath.sin(angle)
    var cosine = ExactMath.cos(angle)
    if abs(sine) < 1e-15 { sine = 0 }
    if abs(cosine) < 1e-15 { cosine = 0 }
    self.init(a: cosine, b: sine, c: -sine, d: cosine)
  }

  /// The map that undoes this one, unless this one flattens the plane.
  package var inverted: Transform? {
    let determinant = a * d - b * c
    guard determinant != 0, determinant.isFinite else { return nil }
    let inverse = Transform(
      a: d / determinant, b: -b / determinant, c: -c / determinant, d: a / determinant,
      tx: (c * ty - d * tx) / determinant, ty: (b * tx - a * ty) / determinant)
    return inverse.isFinite ? inverse : nil
  }

  var isFinite: Bool { (a + b + c + d + tx + ty).isFinite }
  var isAxisAligned: Bool { b == 0 && c == 0 }
  /// How much lengths grow, on average over all directions.
  var meanScale: Double { abs(a * d - b * c).squareRoot() }
  /// How much the more stretched axis grows.
  var largestScale: Double { max(a * a + b * b, c * c + d * d).squareRoot() }

  func apply(toVector vector: Point) -> Point {
    Point(x: a * vector.x + c * vector.y, y: b * vector.x + d * vector.y)
  }
}

extension Double {
  /// This number within limits; NaN becomes the lower one.
  func limited(_ lower: Double, _ upper: Double) -> Double {
    self > lower ? (self < upper ? self : upper) : lower
  }
}
