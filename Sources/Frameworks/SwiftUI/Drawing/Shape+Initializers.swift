extension _DerivedShape {
  public init(shape: Base, offset: CGSize) {
    self = shape.offset(offset)
  }

  public init(shape: Base, scale: CGSize, anchor: UnitPoint = .center) {
    self = shape.scale(x: scale.width, y: scale.height, anchor: anchor)
  }

  public init(shape: Base, angle: Angle, anchor: UnitPoint = .center) {
    self = shape.rotation(angle, anchor: anchor)
  }

  public init(shape: Base, transform: CGAffineTransform) {
    self = shape.transform(transform)
  }
}

/// A shape of a fixed size, at a place in its frame.
private struct AnchoredShape<Base: Shape>: DerivedShape {
  let shape: Base
  let size: CGSize
  let anchor: UnitPoint

  var base: any Shape { shape }

  func path(in rect: CGRect) -> Path {
    let point = rect.point(at: anchor)
    let inner = CGRect(origin: .zero, size: size).point(at: anchor)
    return shape.path(
      in: CGRect(origin: CGPoint(x: point.x - inner.x, y: point.y - inner.y), size: size))
  }
}

extension Shape {
  public func size(_ size: CGSize, anchor: UnitPoint) -> some Shape {
    AnchoredShape(shape: self, size: size, anchor: anchor)
  }

  public func size(width: CGFloat, height: CGFloat, anchor: UnitPoint) -> some Shape {
    size(CGSize(width: width, height: height), anchor: anchor)
  }
}
