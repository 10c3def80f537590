import StillsRasterizer

/// The kind of one step of a path.
public enum CGPathElementType: Int32, Sendable {
  case moveToPoint, addLineToPoint, addQuadCurveToPoint, addCurveToPoint, closeSubpath
}

/// One step of a path, valid only while the path is being walked.
public struct CGPathElement {
  public var type: CGPathElementType
  public var points: UnsafeMutablePointer<CGPoint>
}

public typealias CGPathApplierFunction = (UnsafeMutableRawPointer?, UnsafePointer<CGPathElement>) ->
  Void

/// Contours made of lines and Bézier curves.
public class CGPath: Hashable {
  package var vectorPath: VectorPath

  package init(_ vectorPath: VectorPath) { self.vectorPath = vectorPath }

  private convenience init(_ path: VectorPath, _ transform: UnsafePointer<CGAffineTransform>?) {
    self.init(path.applying(transform))
  }

  public convenience init(rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
    self.init(VectorPath(rect: Rect(rect)), transform)
  }

  public convenience init(ellipseIn rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
    self.init(VectorPath(ellipseIn: Rect(rect)), transform)
  }

  public convenience init(
    roundedRect rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat,
    transform: UnsafePointer<CGAffineTransform>?
  ) {
    self.init(
      VectorPath(rect: Rect(rect), cornerWidth: cornerWidth, cornerHeight: cornerHeight), transform)
  }

  public var isEmpty: Bool { vectorPath.segments.isEmpty }
  public var currentPoint: CGPoint { CGPoint(vectorPath.penPosition ?? .zero) }
  public var boundingBox: CGRect { isEmpty ? .null : CGRect(vectorPath.controlBounds) }
  public var boundingBoxOfPath: CGRect { isEmpty ? .null : CGRect(vectorPath.bounds) }

  public func contains(
    _ point: CGPoint, using rule: CGPathFillRule = .winding,
    transform: CGAffineTransform = .identity
  ) -> Bool {
    vectorPath.contains(Point(point.applying(transform)), rule: rule.fillRule)
  }

  public func copy() -> CGPath? { CGPath(vectorPath) }
  public func mutableCopy() -> CGMutablePath? { CGMutablePath(vectorPath) }

  public func copy(using transform: UnsafePointer<CGAffineTransform>?) -> CGPath? {
    CGPath(vectorPath, transform)
  }

  public func mutableCopy(using transform: UnsafePointer<CGAffineTransform>?) -> CGMutablePath? {
    CGMutablePath(vectorPath.applying(transform))
  }

  public func copy(
    strokingWithWidth width: CGFloat, lineCap: CGLineCap, lineJoin: CGLineJoin,
    miterLimit: CGFloat, transform: CGAffineTransform = .identity
  ) -> CGPath {
    let stroke = Stroke(width: width, cap: lineCap.cap, join: lineJoin.join, miterLimit: miterLimit)
    return CGPath(vectorPath.stroked(stroke).applying(transform.transform))
  }

  public func applyWithBlock(_ block: (UnsafePointer<CGPathElement>) -> Void) {
    withUnsafeTemporaryAllocation(of: CGPoint.self, capacity: 3) { buffer in
      guard let storage = buffer.baseAddress else { return }
      for segment in vectorPath.segments {
        let (type, points): (CGPathElementType, [Point]) =
          switch segment {
          case .move(let end): (.moveToPoint, [end])
          case .line(let end): (.addLineToPoint, [end])
          case .quad(let control, let end): (.addQuadCurveToPoint, [control, end])
          case .cubic(let first, let second, let end): (.addCurveToPoint, [first, second, end])
          case .close: (.closeSubpath, [])
          }
        _ = buffer.initialize(from: points.map { CGPoint($0) })
        withUnsafePointer(to: CGPathElement(type: type, points: storage), block)
      }
    }
  }

  public func apply(info: UnsafeMutableRawPointer?, function: CGPathApplierFunction) {
    applyWithBlock { function(info, $0) }
  }

  public static func == (a: CGPath, b: CGPath) -> Bool { a.vectorPath == b.vectorPath }
  public func hash(into hasher: inout Hasher) { hasher.combine(vectorPath) }
}

extension VectorPath {
  fileprivate func applying(_ pointer: UnsafePointer<CGAffineTransform>?) -> VectorPath {
    pointer.map { applying($0.pointee.transform) } ?? self
  }

  /// Where the next segment would start.
  var penPosition: Point? {
    switch segments.last {
    case .move(let end), .line(let end), .quad(_, let end), .cubic(_, _, let end): return end
    case .close:
      for case .move(let start) in segments.reversed() { return start }
      return nil
    case nil: return nil
    }
  }
}
