import StillsRasterizer

/// An affine map: x' = a x + c y + tx, y' = b x + d y + ty.
public struct CGAffineTransform: Hashable, Codable, Sendable {
  public var a: CGFloat
  public var b: CGFloat
  public var c: CGFloat
  public var d: CGFloat
  public var tx: CGFloat
  public var ty: CGFloat

  public static let identity: CGAffineTransform = CGAffineTransform(1, 0, 0, 1, 0, 0)

  /// All zeros, as a C structure starts out.
  public init() { self.init(0, 0, 0, 0, 0, 0) }

  public init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {
    self.a = a
    self.b = b
    self.c = c
    self.d = d
    self.tx = tx
    self.ty = ty
  }

  public init(_ a: CGFloat, _ b: CGFloat, _ c: CGFloat, _ d: CGFloat, _ tx: CGFloat, _ ty: CGFloat)
  {
    self.init(a: a, b: b, c: c, d: d, tx: tx, ty: ty)
  }

  public init(translationX x: CGFloat, y: CGFloat) { self.init(1, 0, 0, 1, x, y) }
  public init(scaleX x: CGFloat, y: CGFloat) { self.init(x, 0, 0, y, 0, 0) }

  public init(rotationAngle angle: CGFloat) { self.init(Transform(rotation: angle)) }
  package init(_ map: Transform) { self.init(map.a, map.b, map.c, map.d, map.tx, map.ty) }

  package var transform: Transform { Transform(a: a, b: b, c: c, d: d, tx: tx, ty: ty) }

  public var isIdentity: Bool { self == .identity }

  /// This map, followed by `next`.
  public func concatenating(_ next: CGAffineTransform) -> CGAffineTransform {
    CGAffineTransform(transform.then(next.transform))
  }

  public func translatedBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
    CGAffineTransform(translationX: x, y: y).concatenating(self)
  }

  public func scaledBy(x: CGFloat, y: CGFloat) -> CGAffineTransform {
    CGAffineTransform(scaleX: x, y: y).concatenating(self)
  }

  public func rotated(by angle: CGFloat) -> CGAffineTransform {
    CGAffineTransform(rotationAngle: angle).concatenating(self)
  }

  /// The inverse, or this map itself if it has none.
  public func inverted() -> CGAffineTransform {
    transform.inverted.map { CGAffineTransform($0) } ?? self
  }
}

extension CGPoint {
  public func applying(_ map: CGAffineTransform) -> CGPoint {
    CGPoint(map.transform.apply(to: Point(self)))
  }
}

extension CGSize {
  public func applying(_ map: CGAffineTransform) -> CGSize {
    let x: CGFloat = map.a * width + map.c * height
    let y: CGFloat = map.b * width + map.d * height
    return CGSize(width: x, height: y)
  }
}

extension CGRect {
  /// The smallest rectangle around the four mapped corners.
  public func applying(_ map: CGAffineTransform) -> CGRect {
    guard !isNull else { return self }
    return CGRect(
      enclosing: [
        CGPoint(x: minX, y: minY), CGPoint(x: maxX, y: minY), CGPoint(x: minX, y: maxY),
        CGPoint(x: maxX, y: maxY),
      ].map { $0.applying(map) })
  }

  init(enclosing points: [CGPoint]) {
    self = points.reduce(CGRect.null) { $0.union(CGRect(origin: $1, size: .zero)) }
  }
}
