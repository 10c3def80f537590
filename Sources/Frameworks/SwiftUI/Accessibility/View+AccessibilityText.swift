extension View {
  public func accessibilityLabel(_ label: Text, isEnabled: Bool = true) -> _Accessible {
    attaching(.label(label), isEnabled: isEnabled)
  }

  public func accessibilityLabel(_ label: LocalizedStringKey, isEnabled: Bool = true) -> _Accessible
  { attaching(.label(Text(label)), isEnabled: isEnabled) }

  @_disfavoredOverload
  public func accessibilityLabel(_ label: some StringProtocol, isEnabled: Bool = true)
    -> _Accessible
  { attaching(.label(Text(label)), isEnabled: isEnabled) }

  @_disfavoredOverload
  public func accessibilityLabel(_ label: LocalizedStringResource, isEnabled: Bool = true)
    -> _Accessible
  { attaching(.label(Text(label)), isEnabled: isEnabled) }

  public func accessibilityValue(_ value: Text, isEnabled: Bool = true) -> _Accessible {
    attaching(.value(value), isEnabled: isEnabled)
  }

  public func accessibilityValue(_ value: LocalizedStringKey, isEnabled: Bool = true) -> _Accessible
  { attaching(.value(Text(value)), isEnabled: isEnabled) }

  @_disfavoredOverload
  public func accessibilityValue(_ value: some StringProtocol, isEnabled: Bool = true)
    -> _Accessible
  { attaching(.value(Text(value)), isEnabled: isEnabled) }

  @_disfavoredOverload
  public func accessibilityValue(_ value: LocalizedStringResource, isEnabled: Bool = true)
    -> _Accessible
  { attaching(.value(Text(value)), isEnabled: isEnabled) }

  public func accessibilityHint(_ hint: Text, isEnabled: Bool = true) -> _Accessible {
    attaching(.hint(hint), isEnabled: isEnabled)
  }

  public func accessibilityHint(_ hint: LocalizedStringKey, isEnabled: Bool = true) -> _Accessible {
    attaching(.hint(Text(hint)), isEnabled: isEnabled)
  }

  @_disfavoredOverload
  public func accessibilityHint(_ hint: some StringProtocol, isEnabled: Bool = true) -> _Accessible
  { attaching(.hint(Text(hint)), isEnabled: isEnabled) }

  @_disfavoredOverload
  public func accessibilityHint(_ hint: LocalizedStringResource, isEnabled: Bool = true)
    -> _Accessible
  { attaching(.hint(Text(hint)), isEnabled: isEnabled) }

  public func accessibilityLabel<V: View>(@ViewBuilder content: (PlaceholderContentView<Self>) -> V)
    -> _Accessible
  { attaching(.labelContent(content(asPlaceholder))) }

  public func accessibilityInputLabels(_ labels: [Text], isEnabled: Bool = true) -> _Accessible {
    attaching(.inputLabels(labels), isEnabled: isEnabled)
  }

  public func accessibilityInputLabels(_ labels: [LocalizedStringKey], isEnabled: Bool = true)
    -> _Accessible
  { attaching(.inputLabels(labels.map { Text($0) }), isEnabled: isEnabled) }

  @_disfavoredOverload
  public func accessibilityInputLabels(_ labels: [some StringProtocol], isEnabled: Bool = true)
    -> _Accessible
  { attaching(.inputLabels(labels.map { Text($0) }), isEnabled: isEnabled) }

  public func accessibilityIdentifier(_ identifier: String, isEnabled: Bool = true) -> _Accessible {
    attaching(.identifier(identifier), isEnabled: isEnabled)
  }

  public func accessibilityHeading(_ level: AccessibilityHeadingLevel) -> _Accessible {
    attaching(.heading(level))
  }

  public func accessibilityTextContentType(_ type: AccessibilityTextContentType) -> _Accessible {
    attaching(.textContentType(type))
  }

  public func accessibilityCustomContent(
    _ label: Text, _ value: Text, importance: AXCustomContent.Importance = .default
  ) -> _Accessible { attaching(.customContent(label: label, value: value, importance: importance)) }

  public func accessibilityCustomContent(
    _ label: LocalizedStringKey, _ value: Text, importance: AXCustomContent.Importance = .default
  ) -> _Accessible {
    attaching(.customContent(label: Text(label), value: value, importance: importance))
  }

  public func accessibilityCustomContent(
    _ label: LocalizedStringKey, _ value: LocalizedStringKey,
    importance: AXCustomContent.Importance = .default
  ) -> _Accessible {
    attaching(.customContent(label: Text(label), value: Text(value), importance: importance))
  }

  @_disfavoredOverload
  public func accessibilityCustomContent(
    _ label: LocalizedStringKey, _ value: some StringProtocol,
    importance: AXCustomContent.Importance = .default
  ) -> _Accessible {
    attaching(.customContent(label: Text(label), value: Text(value), importance: importance))
  }

  @_disfavoredOverload
  public func accessibilityCustomContent(
    _ label: LocalizedStringKey, _ value: LocalizedStringResource,
    importance: AXCustomContent.Importance = .default
  ) -> _Accessible {
    attaching(.customContent(label: Text(label), value: Text(value), importance: importance))
  }

  public func accessibilityCustomContent(
    _ key: AccessibilityCustomContentKey, _ value: Text?,
    importance: AXCustomContent.Importance = .default
  ) -> _Accessible {
    attaching(.customContent(label: key.label, value: value, importance: importance))
  }

  public func accessibilityCustomContent(
    _ key: AccessibilityCustomContentKey, _ value: LocalizedStringKey,
    importance: AXCustomContent.Importance = .default
  ) -> _Accessible {
    attaching(.customContent(label: key.label, value: Text(value), importance: importance))
  }

  @_disfavoredOverload
  public func accessibilityCustomContent(
    _ key: AccessibilityCustomContentKey, _ value: some StringProtocol,
    importance: AXCustomContent.Importance = .default
  ) -> _Accessible {
    attaching(.customContent(label: key.label, value: Text(value), importance: importance))
  }

  public func speechAlwaysIncludesPunctuation(_ value: Bool = true) -> _Accessible {
    attaching(.speechIncludesPunctuation(value))
  }

  public func speechSpellsOutCharacters(_ value: Bool = true) -> _Accessible {
    attaching(.speechSpellsOut(value))
  }

  public func speechAdjustedPitch(_ value: Double) -> _Accessible { attaching(.speechPitch(value)) }

  public func speechAnnouncementsQueued(_ value: Bool = true) -> _Accessible {
    attaching(.speechQueuesAnnouncements(value))
  }

}
