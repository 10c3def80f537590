extension AttributeScopes {
  public var uiKit: UIKitAttributes.Type { UIKitAttributes.self }

  /// UIKit's fonts and colours, which `Text` draws where no SwiftUI attribute says otherwise.
  public struct UIKitAttributes: AttributeScope {
    public let font: FontAttribute
    public let foregroundColor: ForegroundColorAttribute
    public let backgroundColor: BackgroundColorAttribute

    public enum FontAttribute: AttributedStringKey, Sendable {
      public typealias Value = UIFont
      public static let name: String = NSAttributedString.Key.font.rawValue
    }

    public enum ForegroundColorAttribute: AttributedStringKey, Sendable {
      public typealias Value = UIColor
      public static let name: String = NSAttributedString.Key.foregroundColor.rawValue
    }

    public enum BackgroundColorAttribute: AttributedStringKey, Sendable {
      public typealias Value = UIColor
      public static let name: String = NSAttributedString.Key.backgroundColor.rawValue
    }
  }
}

extension AttributeDynamicLookup {
  @_disfavoredOverload
  public subscript<Key: AttributedStringKey>(
    dynamicMember keyPath: KeyPath<AttributeScopes.UIKitAttributes, Key>
  ) -> Key {
    self[Key.self]
  }
}

extension Text {
  func inheritingUIKitAttributes(_ container: AttributeContainer) -> Text {
    typealias Keys = AttributeScopes.UIKitAttributes
    var text = foregroundColor(container[Keys.ForegroundColorAttribute.self].map { Color($0) })
    if let font = container[Keys.FontAttribute.self] { text = text.font(Font(font)) }
    if text.attributes.background == nil {
      text.attributes.background = container[Keys.BackgroundColorAttribute.self].map { Color($0) }
    }
    return text
  }
}
