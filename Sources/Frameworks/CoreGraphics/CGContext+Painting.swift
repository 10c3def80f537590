import StillsRasterizer

extension CGContext {
  private var toDevice: CGAffineTransform { CGAffineTransform(state.transform) }
  private var userPath: VectorPath { devicePath.vectorPath.applying(toDevice.inverted().transform) }

  public var path: CGPath? { isPathEmpty ? nil : CGPath(userPath) }
  public var isPathEmpty: Bool { devicePath.isEmpty }
  public var currentPointOfPath: CGPoint { path?.currentPoint ?? .zero }

  public func beginPath() { devicePath = CGMutablePath() }
  public func closePath() { devicePath.closeSubpath() }
  public func move(to point: CGPoint) { devicePath.move(to: point, transform: toDevice) }
  public func addLine(to point: CGPoint) { devicePath.addLine(to: point, transform: toDevice) }
  public func addLines(between points: [CGPoint]) {
    devicePath.addLines(between: points, transform: toDevice)
  }
  public func addRect(_ rect: CGRect) { devicePath.addRect(rect, transform: toDevice) }
  public func addRects(_ rects: [CGRect]) { rects.forEach(addRect) }
  public func addEllipse(in rect: CGRect) { devicePath.addEllipse(in: rect, transform: toDevice) }
  public func addPath(_ path: CGPath) { devicePath.addPath(path, transform: toDevice) }

  public func addQuadCurve(to end: CGPoint, control: CGPoint) {
    devicePath.addQuadCurve(to: end, control: control, transform: toDevice)
  }

  public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
    devicePath.addCurve(to: end, control1: control1, control2: control2, transform: toDevice)
  }

  public func addArc(
    center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
  ) {
    devicePath.addArc(
      center: center, radius: radius, startAngle: startAngle, endAngle: endAngle,
      clockwise: clockwise, transform: toDevice)
  }

  public func addArc(tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat) {
    devicePath.addArc(
      tangent1End: tangent1End, tangent2End: tangent2End, radius: radius, transform: toDevice)
  }

  public var boundingBoxOfPath: CGRect { path?.boundingBoxOfPath ?? .null }

  public func replacePathWithStrokedPath() {
    devicePath = CGMutablePath(userPath.stroked(state.stroke).applying(state.transform))
  }

  public func strokeLineSegments(between points: [CGPoint]) {
    beginPath()
    for end in stride(from: 1, to: points.count, by: 2) {
      move(to: points[end - 1])
      addLine(to: points[end])
    }
    strokePath()
  }

  public func drawPath(using mode: CGPathDrawingMode) {
    paint(userPath, mode)
    beginPath()
  }

  public func fillPath(using rule: CGPathFillRule = .winding) {
    drawPath(using: rule == .winding ? .fill : .eoFill)
  }
  public func strokePath() { drawPath(using: .stroke) }
  public func fill(_ rect: CGRect) { paint(VectorPath(rect: Rect(rect)), .fill) }
  public func fill(_ rects: [CGRect]) { for rect in rects { fill(rect) } }
  public func stroke(_ rect: CGRect) { paint(VectorPath(rect: Rect(rect)), .stroke) }
  public func fillEllipse(in rect: CGRect) { paint(VectorPath(ellipseIn: Rect(rect)), .fill) }
  public func strokeEllipse(in rect: CGRect) { paint(VectorPath(ellipseIn: Rect(rect)), .stroke) }

  public func stroke(_ rect: CGRect, width: CGFloat) {
    withSavedState {
      $0.setLineWidth(width)
      $0.stroke(rect)
    }
  }

  public func clear(_ rect: CGRect) {
    withSavedState {
      $0.state.blend = .destinationOut
      $0.state.alpha = 1
      $0.state.shadow = nil
      $0.state.fillColor = .black
      $0.fill(rect)
    }
  }

  /// Draws an image with its top at the rectangle's larger y: upside down in UIKit's contexts.
  public func draw(_ image: CGImage, in rect: CGRect) { draw([item(for: image, in: rect)]) }

  func item(for image: CGImage, in rect: CGRect) -> DisplayItem {
    let flip = Transform(d: -1, ty: rect.minY + rect.maxY)
    return .group(.transform(flip), [.image(image.bitmap, Rect(rect), smooth: state.isSmooth)])
  }

  public func drawLinearGradient(
    _ gradient: CGGradient, start: CGPoint, end: CGPoint, options: CGGradientDrawingOptions
  ) {
    cover(with: .gradient(.linear(start: Point(start), end: Point(end)), gradient.stops(options)))
  }

  public func drawRadialGradient(
    _ gradient: CGGradient, startCenter: CGPoint, startRadius: CGFloat, endCenter: CGPoint,
    endRadius: CGFloat, options: CGGradientDrawingOptions
  ) {
    if startCenter != endCenter {
      warnings.append("A radial CGGradient with two centres is drawn around the second")
    }
    let geometry = GradientGeometry.radial(
      center: Point(endCenter), startRadius: startRadius, endRadius: endRadius, aspect: 1)
    cover(with: .gradient(geometry, gradient.stops(options)))
  }

  private func cover(with paint: Paint) {
    let whole = CGRect(x: 0, y: 0, width: width, height: height).applying(toDevice.inverted())
    draw([.fill(VectorPath(rect: Rect(whole)), .nonZero, paint)])
  }

  private func paint(_ path: VectorPath, _ mode: CGPathDrawingMode) {
    let rule: FillRule = mode == .eoFill || mode == .eoFillStroke ? .evenOdd : .nonZero
    if mode != .stroke { draw([.fill(path, rule, .solid(state.fillColor))]) }
    if mode != .fill, mode != .eoFill {
      draw([.stroke(path, state.stroke, .solid(state.strokeColor))])
    }
  }
}
