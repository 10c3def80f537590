import StillsRasterizer
import StillsResources
import StillsSupport
import StillsSymbols

extension UIImage {
  public typealias Configuration = SymbolConfiguration

  /// A symbol's size relative to its font.
  public enum SymbolScale: Int, Sendable {
    case `default` = -1
    case unspecified, small, medium, large
  }

  /// How heavy a symbol's strokes are.
  public enum SymbolWeight: Int, Sendable {
    case unspecified, ultraLight, thin, light, regular, medium, semibold, bold, heavy, black
  }

  /// The size, weight and colours in which a symbol is drawn.
  public final class SymbolConfiguration: NSObject, Sendable {
    package let pointSize: CGFloat?
    package let weight: SymbolWeight
    package let scale: SymbolScale
    let coloring: SymbolColoring?
    let variableValue: Double?

    /// That of the primary layer.
    package var color: UIColor? { coloring?.colors.first }

    public static let unspecified: SymbolConfiguration = SymbolConfiguration(nil)

    private init(
      _ pointSize: CGFloat?, _ weight: SymbolWeight = .unspecified,
      _ scale: SymbolScale = .unspecified, coloring: SymbolColoring? = nil,
      variableValue: Double? = nil
    ) {
      self.pointSize = pointSize
      self.weight = weight
      self.scale = scale
      self.coloring = coloring
      self.variableValue = variableValue
    }

    public convenience init(
      pointSize: CGFloat, weight: SymbolWeight = .unspecified, scale: SymbolScale = .unspecified
    ) {
      self.init(pointSize, weight, scale)
    }

    public convenience init(font: UIFont, scale: SymbolScale = .unspecified) {
      self.init(
        font.pointSize, SymbolWeight(rawValue: (font.spec.weight ?? 400) / 100) ?? .regular, scale)
    }

    public convenience init(textStyle: UIFont.TextStyle, scale: SymbolScale = .unspecified) {
      self.init(font: .stock(textStyle), scale: scale)
    }

    public convenience init(weight: SymbolWeight) { self.init(nil, weight) }
    public convenience init(scale: SymbolScale) { self.init(nil, .unspecified, scale) }

    public convenience init(hierarchicalColor color: UIColor) {
      self.init(nil, coloring: SymbolColoring(mode: .hierarchical, colors: [color]))
    }

    public convenience init(paletteColors colors: [UIColor]) {
      self.init(
        nil, coloring: colors.isEmpty ? nil : SymbolColoring(mode: .palette, colors: colors))
    }

    convenience init(variableValue: Double) { self.init(nil, variableValue: variableValue) }

    public static func preferringMulticolor() -> SymbolConfiguration {
      SymbolConfiguration(nil, coloring: SymbolColoring(mode: .multicolor))
    }

    public static func preferringMonochrome() -> SymbolConfiguration {
      SymbolConfiguration(nil, coloring: SymbolColoring(mode: .monochrome))
    }

    /// Whatever `other` specifies wins.
    public func applying(_ other: SymbolConfiguration?) -> SymbolConfiguration {
      guard let other else { return self }
      return SymbolConfiguration(
        other.pointSize ?? pointSize, other.weight == .unspecified ? weight : other.weight,
        other.scale == .unspecified ? scale : other.scale,
        coloring: other.coloring?.over(coloring) ?? coloring,
        variableValue: other.variableValue ?? variableValue)
    }
  }

  /// Never nil: Apple's list of names isn't known here, and an unknown one draws as a placeholder.
  public convenience init?(systemName name: String) {
    self.init(systemName: name, withConfiguration: nil)
  }

  public convenience init?(systemName name: String, withConfiguration configuration: Configuration?)
  {
    guard !name.isEmpty else { return nil }
    self.init(
      Values(
        source: .symbol(name: name), scale: Traits.current.scale, configuration: configuration))
  }

  public convenience init?(
    systemName name: String, variableValue: Double, configuration: Configuration? = nil
  ) {
    let variable = SymbolConfiguration(variableValue: variableValue)
    self.init(systemName: name, withConfiguration: variable.applying(configuration))
  }

  public convenience init?(systemName name: String, compatibleWith traits: UITraitCollection?) {
    guard !name.isEmpty else { return nil }
    self.init(
      Values(
        source: .symbol(name: name),
        scale: traits.map { Double($0.displayScale) } ?? Traits.current.scale))
  }

  public func withConfiguration(_ configuration: Configuration) -> UIImage {
    changing {
      $0.configuration = configuration
      // A custom symbol has one layer here.
      if symbolName == nil { $0.tint = configuration.color ?? $0.tint }
    }
  }

  public func applyingSymbolConfiguration(_ configuration: SymbolConfiguration) -> UIImage? {
    withConfiguration((symbolConfiguration ?? .unspecified).applying(configuration))
  }

  /// For a symbol whose pixels are taken, and that no element of the picture will name.
  func reportSymbol() {
    guard let name = symbolName else { return }
    Diagnostics.drewSymbol(named: name)
    if !SymbolGlyph.exists(name) { Self.warnOfPlaceholder(for: name) }
  }

  static func warnOfPlaceholder(for name: String) {
    Diagnostics.warn("The symbol \"\(name)\" is drawn as a placeholder")
  }

  func symbolAsset(named name: String, dark: Bool) -> AssetImage {
    let configuration = symbolConfiguration ?? .unspecified
    let weight = configuration.weight == .unspecified ? SymbolWeight.regular : configuration.weight
    let glyph = SymbolGlyph.named(name, weight: weight.rawValue * 100)
    let factor: Double = [.small: 0.79, .large: 1.29][configuration.scale] ?? 1
    let box = Rect(x: 0, y: -glyph.ascent, width: glyph.width, height: glyph.ascent + glyph.descent)
    let pointSize = max(Double(configuration.pointSize ?? 17), 1)
    let coloring = configuration.coloring ?? SymbolColoring(mode: .monochrome)
    let (items, isTemplate) = coloring.paint(
      glyph, named: name, variableValue: configuration.variableValue, dark: dark)
    var image = AssetImage(items: items, viewport: box, scale: 1 / (pointSize * factor))
    image.isTemplate = isTemplate
    return image
  }
}
