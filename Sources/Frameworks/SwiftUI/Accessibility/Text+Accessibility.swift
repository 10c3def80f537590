// These forms are chosen only where a `Text` is needed, as in `+`. Elsewhere the view's modifier
// of the same name is, which the inspector can read.
extension Text {
  @_disfavoredOverload
  public func accessibilityLabel(_ label: Text) -> Text {
    var text = self
    text.spokenLabel = label.storage
    return text
  }

  @_disfavoredOverload
  public func accessibilityLabel(_ labelKey: LocalizedStringKey) -> Text {
    accessibilityLabel(Text(labelKey))
  }

  @_disfavoredOverload
  public func accessibilityHeading(_ level: AccessibilityHeadingLevel) -> Text { self }

  @_disfavoredOverload
  public func accessibilityTextContentType(_ value: AccessibilityTextContentType) -> Text { self }

  @_disfavoredOverload
  public func speechAlwaysIncludesPunctuation(_ value: Bool = true) -> Text { self }

  @_disfavoredOverload
  public func speechSpellsOutCharacters(_ value: Bool = true) -> Text { self }

  @_disfavoredOverload
  public func speechAdjustedPitch(_ value: Double) -> Text { self }

  @_disfavoredOverload
  public func speechAnnouncementsQueued(_ value: Bool = true) -> Text { self }

  /// The optional ranks this below the view's form for strings, which is disfavoured too.
  @_disfavoredOverload
  public func accessibilityLabel(_ label: (some StringProtocol)?) -> Text {
    label.map { accessibilityLabel(Text($0)) } ?? self
  }
}
