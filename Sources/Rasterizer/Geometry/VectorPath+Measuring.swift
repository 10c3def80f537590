extension VectorPath {
  /// The smallest rectangle around the path; all zero for an empty one.
  package var bounds: Rect {
    var points: [Point] = []
    forEachCurve {
      points += [$0.end] + $0.extremes
    } endOfContour: { start, _, _ in
      points.append(start)
    }
    return Rect(around: points) ?? Rect(x: 0, y: 0, width: 0, height: 0)
  }

  /// The smallest rectangle around the path and its control points; all zero for an empty one.
  package var controlBounds: Rect {
    var low = Point(x: .infinity, y: .infinity)
    var high = Point(x: -.infinity, y: -.infinity)
    forEachPoint { point in
      low = Point(x: min(low.x, point.x), y: min(low.y, point.y))
      high = Point(x: max(high.x, point.x), y: max(high.y, point.y))
    }
    guard low.x <= high.x else { return Rect(x: 0, y: 0, width: 0, height: 0) }
    return Rect(x: low.x, y: low.y, width: high.x - low.x, height: high.y - low.y)
  }

  package var length: Double {
    contours.reduce(0) { $0 + MeasuredContour($1).length }
  }

  /// The part between two fractions of the path's length, counted through all its contours.
  package func trimmed(from start: Double, to end: Double) -> VectorPath {
    let start = start.limited(0, 1)
    let end = end.limited(0, 1)
    if start == 0, end == 1 { return self }
    let measured = contours.map(MeasuredContour.init)
    let total = measured.reduce(0) { $0 + $1.length }
    var result = VectorPath()
    var passed: Double = 0
    for contour in measured {
      let lower = max(start * total - passed, 0)
      let upper = min(end * total - passed, contour.length)
      if lower < upper { result.segments += contour.part(from: lower, to: upper).segments }
      passed += contour.length
    }
    return result
  }

  package func contains(_ point: Point, rule: FillRule = .nonZero) -> Bool {
    var winding = 0
    forEachEdge(within: defaultTolerance) { start, end in
      guard (start.y <= point.y) != (end.y <= point.y) else { return }
      let x = start.x + (point.y - start.y) / (end.y - start.y) * (end.x - start.x)
      if x <= point.x { winding += start.y < end.y ? 1 : -1 }
    }
    return rule == .nonZero ? winding != 0 : winding % 2 != 0
  }

  /// An error too small to see, whether the path is in points or in ems.
  var defaultTolerance: Double {
    let bounds = controlBounds
    return (max(bounds.width, bounds.height) / 4000).limited(1e-9, 0.02)
  }

  var isFinite: Bool {
    var isFinite = true
    forEachPoint { isFinite = isFinite && $0.isFinite }
    return isFinite
  }

  @inline(__always)
  private func forEachPoint(_ visit: (Point) -> Void) {
    for segment in segments {
      switch segment {
      case .move(let end), .line(let end):
        visit(end)
      case .quad(let control, let end):
        visit(control)
        visit(end)
      case .cubic(let first, let second, let end):
        visit(first)
        visit(second)
        visit(end)
      case .close:
        break
      }
    }
  }
}
