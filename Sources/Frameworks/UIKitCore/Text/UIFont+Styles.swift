import StillsLook
import StillsSupport

extension UIFont {
  /// How heavy a font's strokes are, from -1 to 1.
  public struct Weight: RawRepresentable, Hashable, Comparable, Sendable {
    public let rawValue: CGFloat

    public init(rawValue: CGFloat) { self.rawValue = rawValue }
    public init(_ rawValue: CGFloat) { self.rawValue = rawValue }

    public static let ultraLight: Weight = Weight(-0.8)
    public static let thin: Weight = Weight(-0.6)
    public static let light: Weight = Weight(-0.4)
    public static let regular: Weight = Weight(0)
    public static let medium: Weight = Weight(0.23)
    public static let semibold: Weight = Weight(0.3)
    public static let bold: Weight = Weight(0.4)
    public static let heavy: Weight = Weight(0.56)
    public static let black: Weight = Weight(0.62)

    public static func < (a: Weight, b: Weight) -> Bool { a.rawValue < b.rawValue }

    /// The nearest of 100 to 900.
    package var number: Int {
      let distances = Self.named.map { abs($0.rawValue - rawValue) }
      return 100 + 100 * (distances.indices.min { distances[$0] < distances[$1] } ?? 3)
    }

    private static let named: [Weight] = [
      .ultraLight, .thin, .light, .regular, .medium, .semibold, .bold, .heavy, .black,
    ]
  }

  /// How wide a font's letters are, from -1 to 1.
  public struct Width: RawRepresentable, Hashable, Sendable {
    public let rawValue: CGFloat

    public init(rawValue: CGFloat) { self.rawValue = rawValue }
    public init(_ rawValue: CGFloat) { self.rawValue = rawValue }

    public static let compressed: Width = Width(-0.3)
    public static let condensed: Width = Width(-0.2)
    public static let standard: Width = Width(0)
    public static let expanded: Width = Width(0.2)
  }

  /// A style of Dynamic Type.
  public struct TextStyle: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }
    package init(_ name: TextStyleName) {
      rawValue = "UICTFontTextStyle" + Self.names[name.rawValue]
    }

    public static let largeTitle: TextStyle = TextStyle(.largeTitle)
    public static let title1: TextStyle = TextStyle(.title)
    public static let title2: TextStyle = TextStyle(.title2)
    public static let title3: TextStyle = TextStyle(.title3)
    public static let headline: TextStyle = TextStyle(.headline)
    public static let body: TextStyle = TextStyle(.body)
    public static let callout: TextStyle = TextStyle(.callout)
    public static let subheadline: TextStyle = TextStyle(.subheadline)
    public static let footnote: TextStyle = TextStyle(.footnote)
    public static let caption1: TextStyle = TextStyle(.caption)
    public static let caption2: TextStyle = TextStyle(.caption2)

    package var name: TextStyleName {
      TextStyleName.allCases.first { TextStyle($0) == self } ?? .body
    }

    func metrics(for traits: UITraitCollection?) -> TextStyleMetrics {
      let category = traits?.preferredContentSizeCategory.index ?? AppContentSize.index
      let index = category ?? UITraitCollection.current.preferredContentSizeCategory.index
      return TextStyleMetrics.of(name, contentSizeIndex: index ?? 3)
    }

    private static let names: [String] = [
      "Title0", "Title1", "Title2", "Title3", "Headline", "Body", "Callout", "Subhead", "Footnote",
      "Caption1", "Caption2",
    ]
  }
}

/// Scales fonts and lengths as a text style scales with Dynamic Type.
public final class UIFontMetrics: NSObject, Sendable {
  private let style: UIFont.TextStyle

  public static let `default`: UIFontMetrics = UIFontMetrics(forTextStyle: .body)

  public init(forTextStyle style: UIFont.TextStyle) { self.style = style }

  /// The value, scaled by the style's line pitch and rounded to a pixel.
  public func scaledValue(for value: CGFloat, compatibleWith traits: UITraitCollection? = nil)
    -> CGFloat
  {
    let scale = Traits.current.scale
    return (value * factor(for: traits) * scale).rounded() / scale
  }

  public func scaledFont(
    for font: UIFont, maximumPointSize: CGFloat = 0, compatibleWith traits: UITraitCollection? = nil
  ) -> UIFont {
    let size = (font.pointSize * factor(for: traits)).rounded()
    let sized = font.withSize(maximumPointSize > 0 ? min(size, maximumPointSize) : size)
    return UIFont(
      spec: sized.spec, textStyle: sized.textStyle,
      scaling: .metrics(self, size: font.pointSize, maximum: maximumPointSize))
  }

  private func factor(for traits: UITraitCollection?) -> CGFloat {
    style.metrics(for: traits).leading
      / TextStyleMetrics.of(style.name, contentSizeIndex: 3).leading
  }
}

/// Where a font's size came from, so that it can be worked out for other traits.
package enum FontScaling: Sendable {
  case style(UIFont.TextStyle)
  case metrics(UIFontMetrics, size: CGFloat, maximum: CGFloat)

  package func font(like font: UIFont, for traits: UITraitCollection) -> UIFont {
    switch self {
    case .style(let style): .preferredFont(forTextStyle: style, compatibleWith: traits)
    case .metrics(let metrics, let size, let maximum):
      metrics.scaledFont(
        for: font.withSize(size), maximumPointSize: maximum, compatibleWith: traits)
    }
  }
}
