/// A built-in shape, whose inset outline keeps its corners concentric. Not for use outside Stills.
nonisolated public protocol _BasicShape: InsettableShape {
  /// The outline in a rectangle that has already been inset by the amount.
  nonisolated func _path(in rect: CGRect, inset: CGFloat) -> Path
}

extension _BasicShape {
  public func path(in rect: CGRect) -> Path { _path(in: rect, inset: 0) }
  public func inset(by amount: CGFloat) -> _InsetShape<Self> { .init(shape: self, amount: amount) }
  public var layoutDirectionBehavior: LayoutDirectionBehavior { .fixed }
}

public struct _InsetShape<Base: _BasicShape>: InsettableShape, DerivedShape {
  package let shape: Base
  package let amount: CGFloat

  package var base: any Shape { shape }
  public var layoutDirectionBehavior: LayoutDirectionBehavior { shape.layoutDirectionBehavior }

  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { shape.sizeThatFits(proposal) }
  public func inset(by more: CGFloat) -> Self { Self(shape: shape, amount: amount + more) }

  public func path(in rect: CGRect) -> Path {
    shape._path(in: rect.centering(rect.size.inset(by: EdgeInsets(.all, amount))), inset: amount)
  }
}

public struct Rectangle: _BasicShape, Equatable {
  public init() {}

  public func _path(in rect: CGRect, inset: CGFloat) -> Path { Path(rect) }
}

public struct Ellipse: _BasicShape, Equatable {
  public init() {}

  public func _path(in rect: CGRect, inset: CGFloat) -> Path { Path(ellipseIn: rect) }
}

public struct Circle: _BasicShape, Equatable {
  public init() {}

  public func _path(in rect: CGRect, inset: CGFloat) -> Path {
    let side = min(rect.width, rect.height)
    return Path(ellipseIn: rect.centering(CGSize(width: side, height: side)))
  }

  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
    let side = [proposal.width, proposal.height].compactMap { $0 }.min() ?? 10
    return CGSize(width: side, height: side)
  }
}

public struct Capsule: _BasicShape, Equatable {
  public var style: RoundedCornerStyle

  public init(style: RoundedCornerStyle = .continuous) {
    self.style = style
  }

  public func _path(in rect: CGRect, inset: CGFloat) -> Path {
    Path(roundedRect: rect, cornerRadius: min(rect.width, rect.height) / 2, style: style)
  }
}

public struct RoundedRectangle: _BasicShape, Equatable {
  public var cornerSize: CGSize
  public var style: RoundedCornerStyle

  public init(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) {
    self.cornerSize = cornerSize
    self.style = style
  }

  public init(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {
    self.init(cornerSize: CGSize(width: cornerRadius, height: cornerRadius), style: style)
  }

  public func _path(in rect: CGRect, inset: CGFloat) -> Path {
    let corner = CGSize(width: cornerSize.width - inset, height: cornerSize.height - inset)
    return Path(roundedRect: rect, cornerSize: corner, style: style)
  }
}

public struct UnevenRoundedRectangle: _BasicShape, Equatable {
  public var cornerRadii: RectangleCornerRadii
  public var style: RoundedCornerStyle

  public init(cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous) {
    self.cornerRadii = cornerRadii
    self.style = style
  }

  public init(
    topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0,
    bottomTrailingRadius: CGFloat = 0, topTrailingRadius: CGFloat = 0,
    style: RoundedCornerStyle = .continuous
  ) {
    self.init(
      cornerRadii: RectangleCornerRadii(
        topLeading: topLeadingRadius, bottomLeading: bottomLeadingRadius,
        bottomTrailing: bottomTrailingRadius, topTrailing: topTrailingRadius), style: style)
  }

  public var layoutDirectionBehavior: LayoutDirectionBehavior { .mirrors }

  public func _path(in rect: CGRect, inset: CGFloat) -> Path {
    let radii = RectangleCornerRadii(
      topLeading: cornerRadii.topLeading - inset, bottomLeading: cornerRadii.bottomLeading - inset,
      bottomTrailing: cornerRadii.bottomTrailing - inset,
      topTrailing: cornerRadii.topTrailing - inset)
    return Path(roundedRect: rect, cornerRadii: radii, style: style)
  }
}

extension Shape where Self == Rectangle {
  public static var rect: Self { Self() }
}

extension Shape where Self == Ellipse {
  public static var ellipse: Self { Self() }
}

extension Shape where Self == Circle {
  public static var circle: Self { Self() }
}

extension Shape where Self == Capsule {
  public static var capsule: Self { Self() }
  public static func capsule(style: RoundedCornerStyle) -> Self { Self(style: style) }
}

extension Shape where Self == RoundedRectangle {
  public static func rect(cornerSize: CGSize, style: RoundedCornerStyle = .continuous) -> Self {
    Self(cornerSize: cornerSize, style: style)
  }

  public static func rect(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) -> Self {
    Self(cornerRadius: cornerRadius, style: style)
  }
}

extension Shape where Self == UnevenRoundedRectangle {
  public static func rect(
    cornerRadii: RectangleCornerRadii, style: RoundedCornerStyle = .continuous
  ) -> Self {
    Self(cornerRadii: cornerRadii, style: style)
  }

  public static func rect(
    topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0,
    bottomTrailingRadius: CGFloat = 0, topTrailingRadius: CGFloat = 0,
    style: RoundedCornerStyle = .continuous
  ) -> Self {
    Self(
      topLeadingRadius: topLeadingRadius, bottomLeadingRadius: bottomLeadingRadius,
      bottomTrailingRadius: bottomTrailingRadius, topTrailingRadius: topTrailingRadius, style: style
    )
  }
}
