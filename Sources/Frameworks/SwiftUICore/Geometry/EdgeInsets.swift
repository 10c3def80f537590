/// A distance from each side of a rectangle.
public struct EdgeInsets: Equatable, Sendable {
  public var top: CGFloat
  public var leading: CGFloat
  public var bottom: CGFloat
  public var trailing: CGFloat

  public init(top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat) {
    self.top = top
    self.leading = leading
    self.bottom = bottom
    self.trailing = trailing
  }

  public init() {
    self.init(top: 0, leading: 0, bottom: 0, trailing: 0)
  }

  package init(_ edges: Edge.Set = .all, _ length: CGFloat) {
    self = Self(top: length, leading: length, bottom: length, trailing: length).keeping(edges)
  }

  package subscript(edge: Edge) -> CGFloat {
    switch edge {
    case .top: top
    case .leading: leading
    case .bottom: bottom
    case .trailing: trailing
    }
  }

  package var horizontal: CGFloat { leading + trailing }
  package var vertical: CGFloat { top + bottom }

  package func keeping(_ edges: Edge.Set) -> EdgeInsets {
    EdgeInsets(
      top: edges.includes(.top) ? top : 0, leading: edges.includes(.leading) ? leading : 0,
      bottom: edges.includes(.bottom) ? bottom : 0,
      trailing: edges.includes(.trailing) ? trailing : 0)
  }

  package func replacing(_ edges: Edge.Set, with other: EdgeInsets) -> EdgeInsets {
    func length(_ edge: Edge) -> CGFloat { edges.includes(edge) ? other[edge] : self[edge] }
    return EdgeInsets(
      top: length(.top), leading: length(.leading), bottom: length(.bottom),
      trailing: length(.trailing))
  }

  /// Turns leading and trailing into left and right, or back.
  package func oriented(_ direction: LayoutDirection) -> EdgeInsets {
    direction == .leftToRight
      ? self : EdgeInsets(top: top, leading: trailing, bottom: bottom, trailing: leading)
  }
}

extension CGSize {
  package func inset(by insets: EdgeInsets) -> CGSize {
    CGSize(width: max(0, width - insets.horizontal), height: max(0, height - insets.vertical))
  }

  package func outset(by insets: EdgeInsets) -> CGSize {
    CGSize(width: width + insets.horizontal, height: height + insets.vertical)
  }
}

extension CGRect {
  /// Leading is the left side here, as in `outset(by:)`.
  package func inset(by insets: EdgeInsets) -> CGRect {
    CGRect(
      origin: CGPoint(x: origin.x + insets.leading, y: origin.y + insets.top),
      size: size.inset(by: insets))
  }

  package func outset(by insets: EdgeInsets) -> CGRect {
    CGRect(
      origin: CGPoint(x: origin.x - insets.leading, y: origin.y - insets.top),
      size: size.outset(by: insets))
  }
}
