import StillsSupport
import StillsTypesetter

/// A typeface at a size.
public final class UIFont: NSObject, NSSecureCoding, Sendable {
  private let mark: AttributeMark = AttributeMark()

  package let spec: FontSpec
  /// The Dynamic Type style that it came from; its size is already scaled.
  package let textStyle: TextStyle?

  /// How it follows Dynamic Type, in a view that asks for that.
  package let scaling: FontScaling?

  package init(spec: FontSpec, textStyle: TextStyle? = nil, scaling: FontScaling? = nil) {
    self.scaling = scaling
    self.spec = spec
    self.textStyle = textStyle
  }

  public convenience init?(name: String, size: CGFloat) {
    guard FontLibrary.shared.hasFont(named: name) || BuiltInFonts.contains(name) else {
      Diagnostics.warn("No font named \"\(name)\" is in the project, so UIFont(name:size:) is nil")
      return nil
    }
    self.init(spec: FontSpec(name: name, size: size))
  }

  public static var supportsSecureCoding: Bool { true }

  public convenience init?(coder: NSCoder) {
    self.init(descriptor: UIFontDescriptor(coder: coder), size: 0)
  }

  public func encode(with coder: NSCoder) { fontDescriptor.encode(with: coder) }

  /// A size of zero keeps the descriptor's.
  public convenience init(descriptor: UIFontDescriptor, size: CGFloat) {
    let sized = size > 0 ? descriptor.withSize(size) : descriptor
    self.init(spec: sized.spec, textStyle: sized.textStyle)
  }

  public static func systemFont(
    ofSize size: CGFloat, weight: Weight = .regular, width: Width = .standard
  ) -> UIFont {
    var spec = FontSpec(size: size, weight: weight.number)
    spec.width = width.rawValue
    return UIFont(spec: spec)
  }

  public static func boldSystemFont(ofSize size: CGFloat) -> UIFont {
    systemFont(ofSize: size, weight: .semibold)
  }

  public static func italicSystemFont(ofSize size: CGFloat) -> UIFont {
    UIFont(spec: FontSpec(size: size, isItalic: true))
  }

  public static func monospacedSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
    UIFont(spec: FontSpec(size: size, weight: weight.number, design: .monospaced))
  }

  public static func monospacedDigitSystemFont(ofSize size: CGFloat, weight: Weight) -> UIFont {
    var spec = FontSpec(size: size, weight: weight.number)
    spec.hasMonospacedDigits = true
    return UIFont(spec: spec)
  }

  public static func preferredFont(
    forTextStyle style: TextStyle, compatibleWith traits: UITraitCollection? = nil
  ) -> UIFont {
    let weight: Weight = style == .headline ? .semibold : .regular
    let spec = FontSpec(size: style.metrics(for: traits).size, weight: weight.number)
    return UIFont(spec: spec, textStyle: style, scaling: .style(style))
  }

  /// The font of a part of a stock view, which follows the picture's traits.
  package static func stock(_ style: TextStyle) -> UIFont {
    preferredFont(forTextStyle: style, compatibleWith: .current)
  }

  public static let labelFontSize: CGFloat = 17
  public static let buttonFontSize: CGFloat = 18
  public static let systemFontSize: CGFloat = 14
  public static let smallSystemFontSize: CGFloat = 12

  public static var familyNames: [String] { FontLibrary.shared.familyNames }

  public static func fontNames(forFamilyName family: String) -> [String] {
    FontLibrary.shared.fontNames(inFamily: family)
  }

  public func withSize(_ size: CGFloat) -> UIFont { UIFont(descriptor: fontDescriptor, size: size) }

  public var fontDescriptor: UIFontDescriptor { UIFontDescriptor(spec: spec, textStyle: textStyle) }
  public var fontName: String { spec.name ?? ".SFUI-Regular" }

  public var familyName: String {
    guard let name = spec.name else { return ".AppleSystemUIFont" }
    return Self.familyNames.first { Self.fontNames(forFamilyName: $0).contains(name) } ?? name
  }

  public var pointSize: CGFloat { spec.size }
  public var ascender: CGFloat { metrics.ascent }
  public var descender: CGFloat { -metrics.descent }
  public var capHeight: CGFloat { metrics.capHeight }
  public var xHeight: CGFloat { metrics.xHeight }
  public var lineHeight: CGFloat { metrics.lineHeight }

  /// The gap between lines, which for a text style makes up its pitch.
  public var leading: CGFloat {
    guard let style = textStyle?.metrics(for: .current) else { return metrics.lineGap }
    return style.leading * spec.size / style.size - metrics.lineHeight
  }

  private var metrics: FontMetrics { FontLibrary.shared.metrics(of: spec) }

  public override func isEqual(_ object: Any?) -> Bool { (object as? UIFont)?.spec == spec }
  public override var hash: Int { spec.hashValue }
  public override var description: String { "\(fontName) \(spec.weight ?? 400) \(pointSize)pt" }
}
