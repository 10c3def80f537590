import StillsRasterizer

/// An outline of lines and curves.
public struct Path: Equatable, Sendable {
  public enum Element: Equatable, Sendable {
    case move(to: CGPoint)
    case line(to: CGPoint)
    case quadCurve(to: CGPoint, control: CGPoint)
    case curve(to: CGPoint, control1: CGPoint, control2: CGPoint)
    case closeSubpath
  }

  package var vectorPath: VectorPath

  package init(_ vectorPath: VectorPath) {
    self.vectorPath = vectorPath
  }

  public init() {
    vectorPath = VectorPath()
  }

  public init(_ path: CGPath) {
    vectorPath = path.vectorPath
  }

  public init(_ rect: CGRect) {
    vectorPath = VectorPath(rect: Rect(rect))
  }

  public init(ellipseIn rect: CGRect) {
    vectorPath = VectorPath(ellipseIn: Rect(rect))
  }

  public init(_ build: (inout Path) -> Void) {
    self.init()
    build(&self)
  }

  public var cgPath: CGPath { CGPath(vectorPath) }
  public var isEmpty: Bool { vectorPath.segments.isEmpty }
  public var boundingRect: CGRect { cgPath.boundingBoxOfPath }
  public var currentPoint: CGPoint? { isEmpty ? nil : cgPath.currentPoint }

  public func contains(_ point: CGPoint, eoFill: Bool = false) -> Bool {
    vectorPath.contains(Point(point), rule: eoFill ? .evenOdd : .nonZero)
  }

  public func forEach(_ body: (Element) -> Void) {
    for segment in vectorPath.segments {
      switch segment {
      case .move(let end): body(.move(to: CGPoint(end)))
      case .line(let end): body(.line(to: CGPoint(end)))
      case .quad(let control, let end):
        body(.quadCurve(to: CGPoint(end), control: CGPoint(control)))
      case .cubic(let first, let second, let end):
        body(.curve(to: CGPoint(end), control1: CGPoint(first), control2: CGPoint(second)))
      case .close: body(.closeSubpath)
      }
    }
  }

  public func strokedPath(_ style: StrokeStyle) -> Path { Path(vectorPath.stroked(style.stroke)) }

  public func trimmedPath(from start: CGFloat, to end: CGFloat) -> Path {
    Path(vectorPath.trimmed(from: start, to: end))
  }

  public func applying(_ transform: CGAffineTransform) -> Path {
    Path(vectorPath.applying(transform.transform))
  }

  public func offsetBy(dx: CGFloat, dy: CGFloat) -> Path {
    applying(CGAffineTransform(translationX: dx, y: dy))
  }
}

extension Path: Shape {
  public func path(in rect: CGRect) -> Path { self }
}

extension Path {
  /// Core Graphics' path has the rules for arcs and for a segment with no current point.
  private mutating func edit(_ change: (CGMutablePath) -> Void) {
    let path = CGMutablePath()
    swap(&path.vectorPath, &vectorPath)
    change(path)
    swap(&path.vectorPath, &vectorPath)
  }

  public mutating func move(to end: CGPoint) { edit { $0.move(to: end) } }
  public mutating func addLine(to end: CGPoint) { edit { $0.addLine(to: end) } }
  public mutating func addLines(_ lines: [CGPoint]) { edit { $0.addLines(between: lines) } }
  public mutating func closeSubpath() { edit { $0.closeSubpath() } }

  public mutating func addQuadCurve(to end: CGPoint, control: CGPoint) {
    edit { $0.addQuadCurve(to: end, control: control) }
  }

  public mutating func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
    edit { $0.addCurve(to: end, control1: control1, control2: control2) }
  }

  public mutating func addPath(_ path: Path, transform: CGAffineTransform = .identity) {
    vectorPath.segments += path.applying(transform).vectorPath.segments
  }

  public mutating func addRect(_ rect: CGRect, transform: CGAffineTransform = .identity) {
    addPath(Path(rect), transform: transform)
  }

  public mutating func addRects(_ rects: [CGRect], transform: CGAffineTransform = .identity) {
    for rect in rects { addRect(rect, transform: transform) }
  }

  public mutating func addEllipse(in rect: CGRect, transform: CGAffineTransform = .identity) {
    addPath(Path(ellipseIn: rect), transform: transform)
  }

  public mutating func addRoundedRect(
    in rect: CGRect, cornerSize: CGSize, style: RoundedCornerStyle = .continuous,
    transform: CGAffineTransform = .identity
  ) {
    addPath(Path(roundedRect: rect, cornerSize: cornerSize, style: style), transform: transform)
  }

  public mutating func addRoundedRect(
    in rect: CGRect, cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous,
    transform: CGAffineTransform = .identity
  ) {
    addPath(Path(roundedRect: rect, cornerRadii: cornerRadii, style: style), transform: transform)
  }

  public mutating func addArc(
    center: CGPoint, radius: CGFloat, startAngle: Angle, endAngle: Angle, clockwise: Bool,
    transform: CGAffineTransform = .identity
  ) {
    edit {
      $0.addArc(
        center: center, radius: radius, startAngle: startAngle.radians, endAngle: endAngle.radians,
        clockwise: clockwise, transform: transform)
    }
  }

  public mutating func addRelativeArc(
    center: CGPoint, radius: CGFloat, startAngle: Angle, delta: Angle,
    transform: CGAffineTransform = .identity
  ) {
    edit {
      $0.addRelativeArc(
        center: center, radius: radius, startAngle: startAngle.radians, delta: delta.radians,
        transform: transform)
    }
  }

  public mutating func addArc(
    tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat,
    transform: CGAffineTransform = .identity
  ) {
    edit {
      $0.addArc(
        tangent1End: tangent1End, tangent2End: tangent2End, radius: radius, transform: transform)
    }
  }
}
