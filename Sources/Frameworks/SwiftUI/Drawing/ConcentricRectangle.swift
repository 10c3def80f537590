import StillsSupport

extension Edge {
  public enum Corner: Int8, CaseIterable, Sendable {
    case topLeading, topTrailing, bottomLeading, bottomTrailing

    /// A radius of its own, or one that follows the container's on iOS 26.
    public struct Style: Hashable, Sendable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral
    {
      fileprivate var radius: CGFloat
      fileprivate var followsContainer: Bool = false

      public init(integerLiteral value: Int) {
        radius = CGFloat(value)
      }

      public init(floatLiteral value: Double) {
        radius = value
      }

      public static var concentric: Style { concentric(minimum: nil) }

      public static func fixed(_ radius: CGFloat) -> Style { Style(floatLiteral: radius) }

      public static func concentric(minimum: Style? = nil) -> Style {
        var style = minimum ?? 0
        style.followsContainer = true
        return style
      }
    }
  }
}

/// A rectangle whose corners would follow its container's. They have their least radius here.
public struct ConcentricRectangle: Shape {
  private let corners: Edge.Corner.Style

  public init(corners: Edge.Corner.Style = .concentric, isUniform: Bool = false) {
    self.corners = corners
  }

  public func path(in rect: CGRect) -> Path {
    if corners.followsContainer {
      Diagnostics.warn("Concentric corners are not drawn", about: [corners])
    }
    return RoundedRectangle(cornerRadius: corners.radius).path(in: rect)
  }
}

extension Shape where Self == ConcentricRectangle {
  public static func rect(corners: Edge.Corner.Style, isUniform: Bool = false) -> Self {
    Self(corners: corners, isUniform: isUniform)
  }
}
