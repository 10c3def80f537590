/// One thing that assistive technologies are told about a view.
package indirect enum AccessibilityProperty {
  case label(Text)
  case value(Text)
  case hint(Text)
  case inputLabels([Text])
  case identifier(String)
  case hidden(Bool)
  case addedTraits(AccessibilityTraits)
  case removedTraits(AccessibilityTraits)
  case element(children: AccessibilityChildBehavior)
  case sortPriority(Double)
  case heading(AccessibilityHeadingLevel)
  case textContentType(AccessibilityTextContentType)
  case customContent(label: Text, value: Text?, importance: AXCustomContent.Importance)
  case action(AccessibilityActionKind, () -> Void)
  case labeledAction(label: any View, () -> Void)
  case actions(any View)
  case adjustableAction((AccessibilityAdjustmentDirection) -> Void)
  case scrollAction((Edge) -> Void)
  case zoomAction((AccessibilityZoomGestureAction) -> Void)
  case activationPoint(CGPoint)
  case relativeActivationPoint(UnitPoint)
  case dragPoint(UnitPoint, description: Text)
  case dropPoint(UnitPoint, description: Text)
  case respondsToUserInteraction(Bool)
  case directTouch(Bool, AccessibilityDirectTouchOptions)
  case ignoresInvertColors(Bool)
  case largeContentViewer((any View)?)
  case labelContent(any View)
  case representation(any View)
  case children(any View)
  case chartDescriptor(any AXChartDescriptorRepresentable)
  case rotor(label: Text, entries: any AccessibilityRotorContent)
  case rotorEntry(id: AnyHashable, Namespace.ID)
  case linkedGroup(id: AnyHashable, Namespace.ID)
  case labeledPair(AccessibilityLabeledPairRole, id: AnyHashable, Namespace.ID)
  case speechIncludesPunctuation(Bool)
  case speechSpellsOut(Bool)
  case speechPitch(Double)
  case speechQueuesAnnouncements(Bool)
}

/// The modifier behind every accessibility method. Its name is public because users spell it.
public struct AccessibilityAttachmentModifier: InertModifier {
  /// Nil when the method was given `isEnabled: false`.
  package let property: AccessibilityProperty?

  public func body(content: Content) -> Never {
    fatalError("\(Self.self) is a primitive modifier and has no body")
  }
}

extension View {
  public typealias _Accessible = ModifiedContent<Self, AccessibilityAttachmentModifier>

  func attaching(_ property: AccessibilityProperty, isEnabled: Bool = true) -> _Accessible {
    modifier(AccessibilityAttachmentModifier(property: isEnabled ? property : nil))
  }
}
