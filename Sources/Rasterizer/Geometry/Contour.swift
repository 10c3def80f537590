/// A run of joined curves. A closed one includes the line back to its start.
struct Contour {
  var curves: [Curve]
  var isClosed: Bool = false

  var segments: [VectorPath.Segment] {
    guard let first = curves.first else { return [] }
    return [.move(first.start)] + curves.map(\.segment) + (isClosed ? [.close] : [])
  }
}

extension VectorPath {
  var contours: [Contour] {
    var contours: [Contour] = []
    var curves: [Curve] = []
    forEachCurve {
      curves.append($0)
    } endOfContour: { start, end, isClosed in
      if isClosed, start != end || curves.isEmpty { curves.append(Curve(from: end, to: start)) }
      if !curves.isEmpty { contours.append(Contour(curves: curves, isClosed: isClosed)) }
      curves = []
    }
    return contours
  }

  /// Walks the path. One that doesn't begin with a move begins at its first point.
  @inline(__always)
  func forEachCurve(
    _ visit: (Curve) -> Void, endOfContour: (_ start: Point, _ end: Point, _ isClosed: Bool) -> Void
  ) {
    var start: Point?
    var current = Point.zero
    var isOpen = false
    for segment in segments {
      var curve: Curve
      switch segment {
      case .move(let point):
        if isOpen, let start { endOfContour(start, current, false) }
        start = point
        current = point
        isOpen = true
        continue
      case .close:
        if isOpen, let start { endOfContour(start, current, true) }
        current = start ?? current
        isOpen = false
        continue
      case .line(let end):
        curve = Curve(from: start == nil ? end : current, to: end)
      case .quad(let control, let end):
        curve = Curve(from: start == nil ? control : current, control: control, to: end)
      case .cubic(let first, let second, let end):
        curve = Curve(start: current, first: first, second: second, end: end)
        if start == nil { curve.start = first }
      }
      start = start ?? curve.start
      current = curve.end
      isOpen = true
      visit(curve)
    }
    if isOpen, let start { endOfContour(start, current, false) }
  }

  /// Walks straight edges that stay within a distance of the path, closing every contour.
  @inline(__always)
  func forEachEdge(within tolerance: Double, _ visit: (Point, Point) -> Void) {
    forEachCurve { curve in
      let steps = curve.steps(within: tolerance)
      var previous = curve.start
      for step in 1...steps {
        let next = step == steps ? curve.end : curve.point(at: Double(step) / Double(steps))
        visit(previous, next)
        previous = next
      }
    } endOfContour: { start, end, _ in
      visit(end, start)
    }
  }
}
