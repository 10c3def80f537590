extension AttributeScopes {
  /// The attributes that tell how a string is spoken.
  public struct AccessibilityAttributes: AttributeScope {
    public let accessibilitySpeechAdjustedPitch: AdjustedPitchAttribute
    public let accessibilitySpeechIncludesPunctuation: IncludesPunctuationAttribute
    public let accessibilitySpeechSpellsOutCharacters: SpellOutAttribute
    public let accessibilitySpeechPhoneticNotation: PhoneticNotationAttribute
    public let accessibilitySpeechAnnouncementPriority: AnnouncementPriorityAttribute
    public let accessibilityHeadingLevel: HeadingLevelAttribute

    public enum AdjustedPitchAttribute: AttributedStringKey {
      public typealias Value = Double
      public static let name: String = "AXSpeechPitch"
    }

    public enum IncludesPunctuationAttribute: AttributedStringKey {
      public typealias Value = Bool
      public static let name: String = "AXSpeechPunctuation"
    }

    public enum SpellOutAttribute: AttributedStringKey {
      public typealias Value = Bool
      public static let name: String = "AXSpeechSpellOut"
    }

    public enum PhoneticNotationAttribute: AttributedStringKey {
      public typealias Value = String
      public static let name: String = "AXSpeechIPANotation"
    }

    public enum AnnouncementPriorityAttribute: AttributedStringKey {
      /// Whether an announcement interrupts others.
      public enum Value: Hashable, Sendable {
        case low, `default`, high
      }

      public static let name: String = "AXSpeechAnnouncementPriority"
    }

    public enum HeadingLevelAttribute: AttributedStringKey {
      public typealias Value = AccessibilityHeadingLevel
      public static let name: String = "AXHeadingLevel"
    }
  }
}

extension AttributeDynamicLookup {
  public subscript<Key: AttributedStringKey>(
    dynamicMember keyPath: KeyPath<AttributeScopes.AccessibilityAttributes, Key>
  ) -> Key {
    self[Key.self]
  }
}
