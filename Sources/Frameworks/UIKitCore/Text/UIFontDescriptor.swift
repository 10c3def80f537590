import StillsSupport
import StillsTypesetter

/// A description of a font, from which variations are derived.
public final class UIFontDescriptor: NSObject, NSSecureCoding, Sendable {
  /// A family of the system's fonts.
  public enum SystemDesign: Hashable, Sendable { case `default`, rounded, serif, monospaced }

  /// The name of a part of a description.
  public enum AttributeName: Hashable, Sendable {
    case family, name, size, traits, textStyle, featureSettings
  }

  /// The name of a part of the `traits` attribute.
  public enum TraitKey: Hashable, Sendable { case symbolic, weight, width, slant }

  /// Broad properties of a face.
  public struct SymbolicTraits: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static let traitItalic: Self = Self(rawValue: 1 << 0)
    public static let traitBold: Self = Self(rawValue: 1 << 1)
    public static let traitExpanded: Self = Self(rawValue: 1 << 5)
    public static let traitCondensed: Self = Self(rawValue: 1 << 6)
    public static let traitMonoSpace: Self = Self(rawValue: 1 << 10)
  }

  let spec: FontSpec
  let textStyle: UIFont.TextStyle?

  init(spec: FontSpec, textStyle: UIFont.TextStyle? = nil) {
    self.spec = spec
    self.textStyle = textStyle
  }

  public convenience init(name: String, size: CGFloat) {
    self.init(spec: FontSpec(name: name, size: size))
  }

  public convenience init(fontAttributes: [AttributeName: Any] = [:]) {
    self.init(
      spec: UIFontDescriptor(spec: FontSpec(size: 12)).addingAttributes(fontAttributes).spec)
  }

  public static var supportsSecureCoding: Bool { true }

  public convenience init(coder: NSCoder) {
    let name =
      coder.containsValue(forKey: "name")
      ? coder.decodeObject(of: NSString.self, forKey: "name").map { "\($0)" } : nil
    var spec = FontSpec(name: name, size: coder.decodeDouble(forKey: "size"))
    if coder.containsValue(forKey: "weight") { spec.weight = coder.decodeInteger(forKey: "weight") }
    spec.isItalic = coder.decodeBool(forKey: "italic")
    self.init(spec: spec)
  }

  public func encode(with coder: NSCoder) {
    if let name = spec.name { coder.encode(NSString(string: name), forKey: "name") }
    if let weight = spec.weight { coder.encode(weight, forKey: "weight") }
    coder.encode(spec.size, forKey: "size")
    coder.encode(spec.isItalic, forKey: "italic")
  }

  public static func preferredFontDescriptor(
    withTextStyle style: UIFont.TextStyle, compatibleWith traits: UITraitCollection? = nil
  ) -> UIFontDescriptor {
    UIFont.preferredFont(forTextStyle: style, compatibleWith: traits).fontDescriptor
  }

  public var pointSize: CGFloat { spec.size }
  public var postscriptName: String { UIFont(spec: spec).fontName }

  public var symbolicTraits: SymbolicTraits {
    var traits: SymbolicTraits = []
    if spec.isItalic { traits.insert(.traitItalic) }
    if spec.weight ?? 400 >= 600 { traits.insert(.traitBold) }
    if spec.width != 0 { traits.insert(spec.width > 0 ? .traitExpanded : .traitCondensed) }
    if spec.design == .monospaced { traits.insert(.traitMonoSpace) }
    return traits
  }

  public func withSize(_ size: CGFloat) -> UIFontDescriptor { changing { $0.size = size } }
  public func withFamily(_ family: String) -> UIFontDescriptor { changing { $0.name = family } }

  /// Nil unless this describes a system font.
  public func withDesign(_ design: SystemDesign) -> UIFontDescriptor? {
    guard spec.name == nil else { return nil }
    return changing {
      switch design {
      case .default: $0.design = .default
      case .rounded: $0.design = .rounded
      case .serif: $0.design = .serif
      case .monospaced: $0.design = .monospaced
      }
    }
  }

  public func withSymbolicTraits(_ traits: SymbolicTraits) -> UIFontDescriptor? {
    changing {
      $0.isItalic = traits.contains(.traitItalic)
      if traits.contains(.traitBold) != symbolicTraits.contains(.traitBold) {
        $0.weight = traits.contains(.traitBold) ? boldWeight : plainWeight
      }
      $0.width = traits.contains(.traitExpanded) ? 0.2 : traits.contains(.traitCondensed) ? -0.2 : 0
      if traits.contains(.traitMonoSpace) { $0.design = .monospaced }
    }
  }

  public func addingAttributes(_ attributes: [AttributeName: Any]) -> UIFontDescriptor {
    if let features = attributes[.featureSettings] {
      Diagnostics.warn("UIFontDescriptor's feature settings are not drawn", about: [features])
    }
    let traits = attributes[.traits] as? [TraitKey: Any] ?? [:]
    return changing {
      if let name = (attributes[.name] ?? attributes[.family]) as? String { $0.name = name }
      if let size = CGFloat(attribute: attributes[.size]) { $0.size = size }
      let weight = CGFloat(attribute: traits[.weight]).map { UIFont.Weight($0) }
      if let weight = weight ?? traits[.weight] as? UIFont.Weight { $0.weight = weight.number }
      let width = (traits[.width] as? UIFont.Width)?.rawValue
      if let width = width ?? CGFloat(attribute: traits[.width]) { $0.width = width }
      if let slant = CGFloat(attribute: traits[.slant]) { $0.isItalic = slant > 0 }
    }
  }

  /// The smaller text styles are emphasised with semibold.
  /// A headline's weight is its style's, and not a trait that can be taken away.
  private var plainWeight: Int { textStyle == .headline ? 600 : 400 }

  private var boldWeight: Int {
    textStyle.map { [.largeTitle, .title1, .title2].contains($0) } ?? true ? 700 : 600
  }

  private func changing(_ change: (inout FontSpec) -> Void) -> UIFontDescriptor {
    var spec = spec
    change(&spec)
    return UIFontDescriptor(spec: spec, textStyle: textStyle)
  }
}

extension CGFloat {
  /// A number of any type, as attribute dictionaries hold them.
  package init?(attribute value: Any?) {
    switch value {
    case let number as any BinaryFloatingPoint: self.init(Double(number))
    case let number as any BinaryInteger: self.init(Double(number))
    case let number as NSNumber: self.init(number.doubleValue)
    default: return nil
    }
  }
}
