import Foundation

/// What inline Markdown says about a piece of text.
public struct InlinePresentationIntent: OptionSet, Hashable, Codable, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let emphasized: Self = Self(rawValue: 1 << 0)
  public static let stronglyEmphasized: Self = Self(rawValue: 1 << 1)
  public static let code: Self = Self(rawValue: 1 << 2)
  public static let strikethrough: Self = Self(rawValue: 1 << 5)
  public static let softBreak: Self = Self(rawValue: 1 << 6)
  public static let lineBreak: Self = Self(rawValue: 1 << 7)
  public static let inlineHTML: Self = Self(rawValue: 1 << 8)
  public static let blockHTML: Self = Self(rawValue: 1 << 9)
}

extension AttributeScopes.FoundationAttributes {
  /// The key of `inlinePresentationIntent`.
  public struct InlinePresentationIntentAttribute: CodableAttributedStringKey, Sendable {
    public typealias Value = InlinePresentationIntent
    public static let name: String = "NSInlinePresentationIntent"
  }

  public var inlinePresentationIntent: InlinePresentationIntentAttribute {
    InlinePresentationIntentAttribute()
  }
}
