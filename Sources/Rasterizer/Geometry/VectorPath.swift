/// Contours made of lines and Bézier curves.
package struct VectorPath: Hashable, Sendable {
  package enum Segment: Hashable, Sendable {
    case move(Point)
    case line(Point)
    /// The control point, then the end.
    case quad(Point, Point)
    /// Both control points, then the end.
    case cubic(Point, Point, Point)
    case close
  }

  package var segments: [Segment]

  package init(segments: [Segment] = []) {
    self.segments = segments
  }

  package init(rect: Rect) {
    segments = [
      .move(Point(x: rect.x, y: rect.y)), .line(Point(x: rect.maxX, y: rect.y)),
      .line(Point(x: rect.maxX, y: rect.maxY)), .line(Point(x: rect.x, y: rect.maxY)), .close,
    ]
  }

  package func applying(_ transform: Transform) -> VectorPath {
    let map = transform.apply(to:)
    return VectorPath(
      segments: segments.map { segment in
        switch segment {
        case .move(let end): .move(map(end))
        case .line(let end): .line(map(end))
        case .quad(let control, let end): .quad(map(control), map(end))
        case .cubic(let first, let second, let end): .cubic(map(first), map(second), map(end))
        case .close: .close
        }
      })
  }
}

package enum FillRule: Hashable, Sendable {
  case nonZero, evenOdd
}

/// How a path's outline is widened into a shape.
package struct Stroke: Hashable, Sendable {
  package enum Cap: Hashable, Sendable { case butt, round, square }
  package enum Join: Hashable, Sendable { case miter, round, bevel }

  package var width: Double
  package var cap: Cap
  package var join: Join
  package var miterLimit: Double
  package var dash: [Double]
  package var dashPhase: Double

  package init(
    width: Double, cap: Cap = .butt, join: Join = .miter, miterLimit: Double = 10,
    dash: [Double] = [], dashPhase: Double = 0
  ) {
    self.width = width
    self.cap = cap
    self.join = join
    self.miterLimit = miterLimit
    self.dash = dash
    self.dashPhase = dashPhase
  }
}
