/// A cubic Bézier curve or a straight line: the one form in which paths are measured and stroked.
struct Curve {
  var start: Point
  var first: Point
  var second: Point
  var end: Point
  var isLine: Bool = false

  func point(at t: Double) -> Point {
    if isLine { return t == 1 ? end : start.mixed(with: end, by: t) }
    let u = 1 - t
    let near = start * (u * u * u) + first * (3 * u * u * t)
    let far = second * (3 * u * t * t) + end * (t * t * t)
    return near + far
  }

  var startDirection: Point? {
    (first - start).direction ?? (second - start).direction ?? (end - start).direction
  }

  var endDirection: Point? {
    (end - second).direction ?? (end - first).direction ?? (end - start).direction
  }

  var segment: VectorPath.Segment { isLine ? .line(end) : .cubic(first, second, end) }

  /// The number of equal steps of t whose chords stay within a distance of the curve.
  func steps(within tolerance: Double) -> Int {
    if isLine { return 1 }
    let bend = max((start + second - first * 2).length, (first + end - second * 2).length)
    return Int((0.75 * bend / tolerance).squareRoot().rounded(.up).limited(1, 1024))
  }

  func part(from lower: Double, to upper: Double) -> Curve {
    if isLine { return Curve(from: point(at: lower), to: point(at: upper)) }
    return Curve(
      start: point(at: lower), first: blossom(lower, lower, upper),
      second: blossom(lower, upper, upper), end: point(at: upper))
  }

  /// The points between the ends at which x or y turns back.
  var extremes: [Point] {
    if isLine { return [] }
    let times =
      Curve.turns(start.x, first.x, second.x, end.x)
      + Curve.turns(start.y, first.y, second.y, end.y)
    return times.filter { $0 > 0 && $0 < 1 }.map(point(at:))
  }

  private func blossom(_ r: Double, _ s: Double, _ t: Double) -> Point {
    let middle = first.mixed(with: second, by: r)
    let near = start.mixed(with: first, by: r).mixed(with: middle, by: s)
    let far = middle.mixed(with: second.mixed(with: end, by: r), by: s)
    return near.mixed(with: far, by: t)
  }

  /// The roots of the derivative, in the form that stays accurate as it becomes linear.
  private static func turns(_ p0: Double, _ p1: Double, _ p2: Double, _ p3: Double) -> [Double] {
    let a: Double = p3 - p0 + 3 * (p1 - p2)
    let b: Double = 2 * (p0 + p2 - 2 * p1)
    let c: Double = p1 - p0
    let root: Double = (b * b - 4 * a * c).squareRoot()
    let q: Double = (b < 0 ? root - b : -root - b) / 2
    return [q / a, c / q]
  }
}

extension Curve {
  init(from start: Point, to end: Point) {
    self.init(start: start, first: start, second: end, end: end, isLine: true)
  }

  init(from start: Point, control: Point, to end: Point) {
    self.init(
      start: start, first: start.mixed(with: control, by: 2 / 3),
      second: end.mixed(with: control, by: 2 / 3), end: end)
  }
}
