public enum Axis: Int8, CaseIterable, Hashable, Sendable {
  case horizontal, vertical

  public struct Set: OptionSet, Hashable, Sendable {
    public let rawValue: Int8

    public init(rawValue: Int8) {
      self.rawValue = rawValue
    }

    public static let horizontal: Set = Set(rawValue: 1)
    public static let vertical: Set = Set(rawValue: 2)

    package func includes(_ axis: Axis) -> Bool { rawValue & (1 << axis.rawValue) != 0 }
  }

  package var other: Axis { self == .horizontal ? .vertical : .horizontal }
}

extension CGSize {
  package init(_ axis: Axis, main: CGFloat, cross: CGFloat) {
    self =
      axis == .horizontal ? .init(width: main, height: cross) : .init(width: cross, height: main)
  }

  package subscript(axis: Axis) -> CGFloat {
    get { axis == .horizontal ? width : height }
    set { if axis == .horizontal { width = newValue } else { height = newValue } }
  }
}

extension CGPoint {
  package init(_ axis: Axis, main: CGFloat, cross: CGFloat) {
    self = axis == .horizontal ? .init(x: main, y: cross) : .init(x: cross, y: main)
  }

  package subscript(axis: Axis) -> CGFloat {
    get { axis == .horizontal ? x : y }
    set { if axis == .horizontal { x = newValue } else { y = newValue } }
  }
}

extension CGRect {
  package func centering(_ size: CGSize) -> CGRect {
    CGRect(
      x: origin.x + (self.size.width - size.width) / 2,
      y: origin.y + (self.size.height - size.height) / 2, width: size.width, height: size.height)
  }

  package func point(at unit: UnitPoint) -> CGPoint {
    CGPoint(x: origin.x + size.width * unit.x, y: origin.y + size.height * unit.y)
  }
}
