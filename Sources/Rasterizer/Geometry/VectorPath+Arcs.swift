extension VectorPath {
  /// An ellipse that starts at 3 o'clock and runs clockwise.
  package init(ellipseIn rect: Rect) {
    self.init()
    addArc(center: .zero, radius: 1, startAngle: 0, sweep: 2 * .pi)
    segments.append(.close)
    let across = rect.width / 2
    let down = rect.height / 2
    self = applying(Transform(a: across, d: down, tx: rect.x + across, ty: rect.y + down))
  }

  /// A clockwise rectangle with elliptical corners, which shrink to fit it.
  package init(rect: Rect, cornerWidth: Double, cornerHeight: Double) {
    let across = cornerWidth.limited(0, abs(rect.width) / 2)
    let down = cornerHeight.limited(0, abs(rect.height) / 2)
    guard across > 0, down > 0 else {
      self.init(rect: rect)
      return
    }
    var corners = VectorPath()
    let halfWidth = rect.width / across / 2
    let halfHeight = rect.height / down / 2
    let inner = Rect(x: 1, y: 1, width: 2 * halfWidth - 2, height: 2 * halfHeight - 2)
    for (index, center) in inner.corners.enumerated() {
      corners.addArc(
        center: center, radius: 1, startAngle: Double(index - 2) * .pi / 2, sweep: .pi / 2)
    }
    corners.segments.append(.close)
    self = corners.applying(Transform(a: across, d: down, tx: rect.x, ty: rect.y))
  }

  /// Adds an arc, joined by a line to the current point if there is one.
  ///
  /// Angles are radians, clockwise from 3 o'clock; a negative sweep runs anticlockwise.
  package mutating func addArc(center: Point, radius: Double, startAngle: Double, sweep: Double) {
    guard startAngle.isFinite, sweep.isFinite else { return }
    // Further turns would retrace the circle, so only where they end matters.
    let turn = 2 * Double.pi
    let extra = sweep.truncatingRemainder(dividingBy: turn)
    let sweep = abs(sweep) <= 4 * turn ? sweep : extra + (sweep < 0 ? -turn : turn)
    func spoke(_ angle: Double) -> Point {
      Transform(rotation: angle).apply(toVector: Point(x: radius, y: 0))
    }
    var from = spoke(startAngle)
    segments.append(segments.isEmpty ? .move(center + from) : .line(center + from))
    guard sweep != 0 else { return }
    let count = max(1, Int((abs(sweep) / (.pi / 2) - 1e-9).rounded(.up)))
    let handle = ExactMath.tan(sweep / Double(count) / 4) * 4 / 3
    for index in 1...count {
      let to = spoke(startAngle + sweep * Double(index) / Double(count))
      let first = from + from.perpendicular * handle
      let second = to - to.perpendicular * handle
      segments.append(.cubic(center + first, center + second, center + to))
      from = to
    }
  }
}
