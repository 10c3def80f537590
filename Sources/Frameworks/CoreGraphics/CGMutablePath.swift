import StillsRasterizer

/// A path that can be added to.
public final class CGMutablePath: CGPath {
  public init() { super.init(VectorPath()) }
  package override init(_ vectorPath: VectorPath) { super.init(vectorPath) }

  public func move(to point: CGPoint, transform: CGAffineTransform = .identity) {
    append([.move(Point(point))], transform)
  }

  public func addLine(to point: CGPoint, transform: CGAffineTransform = .identity) {
    extend([.line(Point(point))], transform)
  }

  public func addLines(between points: [CGPoint], transform: CGAffineTransform = .identity) {
    guard let first = points.first else { return }
    append([.move(Point(first))] + points.dropFirst().map { .line(Point($0)) }, transform)
  }

  public func addQuadCurve(
    to end: CGPoint, control: CGPoint, transform: CGAffineTransform = .identity
  ) {
    extend([.quad(Point(control), Point(end))], transform)
  }

  public func addCurve(
    to end: CGPoint, control1: CGPoint, control2: CGPoint, transform: CGAffineTransform = .identity
  ) {
    extend([.cubic(Point(control1), Point(control2), Point(end))], transform)
  }

  public func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
    append(VectorPath(rect: Rect(rect)).segments, transform)
  }

  public func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
    for rect in rects { addRect(rect, transform: transform) }
  }

  public func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
    append(VectorPath(ellipseIn: Rect(rect)).segments, transform)
  }

  public func addRoundedRect(
    in rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat,
    transform: CGAffineTransform = .identity
  ) {
    let path = VectorPath(rect: Rect(rect), cornerWidth: cornerWidth, cornerHeight: cornerHeight)
    append(path.segments, transform)
  }

  public func addPath(_ path: CGPath, transform: CGAffineTransform = .identity) {
    append(path.vectorPath.segments, transform)
  }

  public func closeSubpath() { extend([.close], .identity) }

  /// `clockwise` means towards smaller angles, which looks anticlockwise where y grows downwards.
  public func addArc(
    center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool,
    transform: CGAffineTransform = .identity
  ) {
    let turn: CGFloat = 2 * .pi
    var sweep: CGFloat = clockwise ? startAngle - endAngle : endAngle - startAngle
    if sweep < 0 { sweep = sweep.truncatingRemainder(dividingBy: turn) + turn }
    addRelativeArc(
      center: center, radius: radius, startAngle: startAngle, delta: clockwise ? -sweep : sweep,
      transform: transform)
  }

  public func addRelativeArc(
    center: CGPoint, radius: CGFloat, startAngle: CGFloat, delta: CGFloat,
    transform: CGAffineTransform = .identity
  ) {
    var arc = VectorPath()
    arc.addArc(center: Point(center), radius: radius, startAngle: startAngle, sweep: delta)
    if !isEmpty, case .move(let start) = arc.segments.first { arc.segments[0] = .line(start) }
    append(arc.segments, transform)
  }

  /// Rounds the corner between the lines from the current point to one end and on to the other.
  public func addArc(
    tangent1End corner: CGPoint, tangent2End end: CGPoint, radius: CGFloat,
    transform: CGAffineTransform = .identity
  ) {
    guard !isEmpty else { return }
    let start = currentPoint.applying(transform.inverted())
    let heading: Double = ExactMath.atan2(corner.y - start.y, corner.x - start.x)
    let nextHeading: Double = ExactMath.atan2(end.y - corner.y, end.x - corner.x)
    let bend: Double = (nextHeading - heading).remainder(dividingBy: 2 * .pi)
    guard radius > 0, start != corner, end != corner, abs(ExactMath.sin(bend)) > 1e-9 else {
      return addLine(to: corner, transform: transform)
    }
    let side: Double = bend > 0 ? 1 : -1
    let offset = CGPoint(x: -radius * ExactMath.tan(abs(bend) / 2), y: side * radius)
    let frame = CGAffineTransform(translationX: corner.x, y: corner.y).rotated(by: heading)
    addRelativeArc(
      center: offset.applying(frame), radius: radius, startAngle: heading - side * .pi / 2,
      delta: bend, transform: transform)
  }

  private func append(_ segments: [VectorPath.Segment], _ transform: CGAffineTransform) {
    vectorPath.segments += VectorPath(segments: segments).applying(transform.transform).segments
  }

  /// Core Graphics drops a segment that has no point to start from.
  private func extend(_ segments: [VectorPath.Segment], _ transform: CGAffineTransform) {
    if !isEmpty { append(segments, transform) }
  }
}
