/// A frame of the layout, with the geometry effects that move it in the picture.
package struct PlacedFrame: Equatable, Sendable {
  package var rect: CGRect
  package var transform: ProjectionTransform?

  package init(rect: CGRect, transform: ProjectionTransform? = nil) {
    self.rect = rect
    self.transform = transform
  }

  /// The picture's own coordinates.
  package static let picture: PlacedFrame = PlacedFrame(rect: .zero)

  /// Where a point, measured from this frame's corner, lies from the corner of another.
  package func convert(_ point: CGPoint, to other: PlacedFrame) -> CGPoint {
    var point = CGPoint(x: rect.minX + point.x, y: rect.minY + point.y)
    if transform != other.transform {
      if let transform { point = point.applying(transform) }
      if let transform = other.transform { point = point.applying(transform.inverted()) }
    }
    return CGPoint(x: point.x - other.rect.minX, y: point.y - other.rect.minY)
  }

  /// The box around a rectangle's corners.
  package func convert(_ part: CGRect, to other: PlacedFrame) -> CGRect {
    guard transform != other.transform else {
      return CGRect(origin: convert(part.origin, to: other), size: part.size)
    }
    let corners: [UnitPoint] = [.topLeading, .topTrailing, .bottomLeading, .bottomTrailing]
    return corners.reduce(CGRect.null) {
      $0.union(CGRect(origin: convert(part.point(at: $1), to: other), size: .zero))
    }
  }

  package func bounds(in other: PlacedFrame) -> CGRect {
    convert(CGRect(origin: .zero, size: rect.size), to: other)
  }
}

extension PlacedElement {
  package var placedFrame: PlacedFrame {
    PlacedFrame(rect: frame, transform: surroundings.transform)
  }
}
