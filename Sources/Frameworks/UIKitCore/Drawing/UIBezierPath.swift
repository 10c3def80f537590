import StillsRasterizer

/// Corners of a rectangle.
public struct UIRectCorner: OptionSet, Hashable, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let topLeft: Self = Self(rawValue: 1 << 0)
  public static let topRight: Self = Self(rawValue: 1 << 1)
  public static let bottomLeft: Self = Self(rawValue: 1 << 2)
  public static let bottomRight: Self = Self(rawValue: 1 << 3)
  public static let allCorners: Self = Self(rawValue: .max)
}

/// Edges of a rectangle.
public struct UIRectEdge: OptionSet, Hashable, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let top: Self = Self(rawValue: 1 << 0)
  public static let left: Self = Self(rawValue: 1 << 1)
  public static let bottom: Self = Self(rawValue: 1 << 2)
  public static let right: Self = Self(rawValue: 1 << 3)
  public static let all: Self = Self(rawValue: 15)
}

/// A path, with the settings by which it is filled and stroked.
open class UIBezierPath: NSObject {
  private var path: CGMutablePath = CGMutablePath()
  private var dash: (lengths: [CGFloat], phase: CGFloat) = ([], 0)

  open var lineWidth: CGFloat = 1
  open var lineCapStyle: CGLineCap = .butt
  open var lineJoinStyle: CGLineJoin = .miter
  open var miterLimit: CGFloat = 10
  open var flatness: CGFloat = 0.6
  open var usesEvenOddFillRule: Bool = false

  public override init() {}

  public convenience init(cgPath: CGPath) {
    self.init()
    path.addPath(cgPath)
  }

  public convenience init(rect: CGRect) { self.init(cgPath: CGPath(rect: rect, transform: nil)) }

  public convenience init(ovalIn rect: CGRect) {
    self.init(cgPath: CGPath(ellipseIn: rect, transform: nil))
  }

  public convenience init(roundedRect rect: CGRect, cornerRadius radius: CGFloat) {
    let radii = CGSize(width: radius, height: radius)
    self.init(roundedRect: rect, byRoundingCorners: .allCorners, cornerRadii: radii)
  }

  /// As on iOS, only the width of `cornerRadii` counts.
  public convenience init(
    roundedRect rect: CGRect, byRoundingCorners corners: UIRectCorner, cornerRadii: CGSize
  ) {
    self.init()
    let rect = rect.standardized
    func isShared(_ one: UIRectCorner, _ other: UIRectCorner) -> Bool {
      corners.isSuperset(of: one) || corners.isSuperset(of: other)
    }
    let across =
      rect.width / (isShared([.topLeft, .topRight], [.bottomLeft, .bottomRight]) ? 2 : 1)
    let down =
      rect.height / (isShared([.topLeft, .bottomLeft], [.topRight, .bottomRight]) ? 2 : 1)
    let fitted = max(min(cornerRadii.width, across, down), 0)
    let clockwise: [UIRectCorner] = [.topLeft, .topRight, .bottomRight, .bottomLeft]
    for (index, corner) in clockwise.enumerated() {
      let radius: CGFloat = corners.contains(corner) ? fitted : 0
      let x: CGFloat = index == 0 || index == 3 ? rect.minX + radius : rect.maxX - radius
      let y: CGFloat = index < 2 ? rect.minY + radius : rect.maxY - radius
      path.addRelativeArc(
        center: CGPoint(x: x, y: y), radius: radius, startAngle: CGFloat(index - 2) * .pi / 2,
        delta: radius > 0 ? .pi / 2 : 0)
    }
    close()
  }

  public convenience init(
    arcCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat,
    clockwise: Bool
  ) {
    self.init()
    addArc(
      withCenter: center, radius: radius, startAngle: startAngle, endAngle: endAngle,
      clockwise: clockwise)
  }

  open var cgPath: CGPath {
    get { CGPath(path.vectorPath) }
    set { path = CGMutablePath(newValue.vectorPath) }
  }

  open var isEmpty: Bool { path.isEmpty }
  open var bounds: CGRect { path.boundingBoxOfPath }
  open var currentPoint: CGPoint { path.currentPoint }

  open func contains(_ point: CGPoint) -> Bool { path.contains(point, using: fillRule) }
  open func move(to point: CGPoint) { path.move(to: point) }
  open func addLine(to point: CGPoint) { path.addLine(to: point) }
  open func close() { path.closeSubpath() }
  open func removeAllPoints() { path = CGMutablePath() }
  open func append(_ other: UIBezierPath) { path.addPath(other.cgPath) }

  open func addCurve(to end: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {
    path.addCurve(to: end, control1: controlPoint1, control2: controlPoint2)
  }

  open func addQuadCurve(to end: CGPoint, controlPoint: CGPoint) {
    path.addQuadCurve(to: end, control: controlPoint)
  }

  /// `clockwise` is as it looks on the screen, the opposite of Core Graphics' sense.
  open func addArc(
    withCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat,
    clockwise: Bool
  ) {
    path.addArc(
      center: center, radius: radius, startAngle: startAngle, endAngle: endAngle,
      clockwise: !clockwise)
  }

  open func apply(_ transform: CGAffineTransform) {
    path.vectorPath = path.vectorPath.applying(transform.transform)
  }

  open func setLineDash(_ pattern: UnsafePointer<CGFloat>?, count: Int, phase: CGFloat) {
    dash = (
      Array(UnsafeBufferPointer(start: pattern, count: pattern == nil ? 0 : max(count, 0))), phase
    )
  }

  open func fill() {
    UIGraphicsGetCurrentContext()?.addPath(path)
    UIGraphicsGetCurrentContext()?.fillPath(using: fillRule)
  }

  open func stroke() {
    UIGraphicsGetCurrentContext()?.withSavedState {
      $0.setLineWidth(lineWidth)
      $0.setLineCap(lineCapStyle)
      $0.setLineJoin(lineJoinStyle)
      $0.setMiterLimit(miterLimit)
      $0.setLineDash(phase: dash.phase, lengths: dash.lengths)
      $0.addPath(path)
      $0.strokePath()
    }
  }

  open func addClip() {
    UIGraphicsGetCurrentContext()?.addPath(path)
    UIGraphicsGetCurrentContext()?.clip(using: fillRule)
  }

  private var fillRule: CGPathFillRule { usesEvenOddFillRule ? .evenOdd : .winding }
}
