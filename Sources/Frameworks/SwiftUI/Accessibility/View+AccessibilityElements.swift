extension View {
  public func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> _Accessible {
    attaching(.element(children: children))
  }

  public func accessibilityHidden(_ hidden: Bool, isEnabled: Bool = true) -> _Accessible {
    attaching(.hidden(hidden), isEnabled: isEnabled)
  }

  public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> _Accessible {
    attaching(.addedTraits(traits))
  }

  public func accessibilityRemoveTraits(_ traits: AccessibilityTraits) -> _Accessible {
    attaching(.removedTraits(traits))
  }

  public func accessibilitySortPriority(_ priority: Double) -> _Accessible {
    attaching(.sortPriority(priority))
  }

  public func accessibilityActivationPoint(_ point: CGPoint, isEnabled: Bool = true) -> _Accessible
  { attaching(.activationPoint(point), isEnabled: isEnabled) }

  public func accessibilityActivationPoint(_ point: UnitPoint, isEnabled: Bool = true)
    -> _Accessible
  { attaching(.relativeActivationPoint(point), isEnabled: isEnabled) }

  public func accessibilityRespondsToUserInteraction(
    _ responds: Bool = true, isEnabled: Bool = true
  ) -> _Accessible { attaching(.respondsToUserInteraction(responds), isEnabled: isEnabled) }

  public func accessibilityDirectTouch(
    _ isDirect: Bool = true, options: AccessibilityDirectTouchOptions = []
  ) -> _Accessible { attaching(.directTouch(isDirect, options)) }

  public func accessibilityIgnoresInvertColors(_ active: Bool = true) -> _Accessible {
    attaching(.ignoresInvertColors(active))
  }

  public func accessibilityShowsLargeContentViewer() -> _Accessible {
    attaching(.largeContentViewer(nil))
  }

  public func accessibilityShowsLargeContentViewer<V: View>(@ViewBuilder _ content: () -> V)
    -> _Accessible
  { attaching(.largeContentViewer(content())) }

  public func accessibilityRepresentation<V: View>(@ViewBuilder representation: () -> V)
    -> _Accessible
  { attaching(.representation(representation())) }

  public func accessibilityChildren<V: View>(@ViewBuilder children: () -> V) -> _Accessible {
    attaching(.children(children()))
  }

  public func accessibilityLinkedGroup(id: some Hashable, in namespace: Namespace.ID) -> _Accessible
  { attaching(.linkedGroup(id: id, namespace)) }

  public func accessibilityLabeledPair(
    role: AccessibilityLabeledPairRole, id: some Hashable, in namespace: Namespace.ID
  ) -> _Accessible { attaching(.labeledPair(role, id: id, namespace)) }

}

// The spellings of iOS 13.
extension View {
  public func accessibility(label: Text) -> _Accessible { attaching(.label(label)) }

  public func accessibility(value: Text) -> _Accessible { attaching(.value(value)) }

  public func accessibility(hint: Text) -> _Accessible { attaching(.hint(hint)) }

  public func accessibility(inputLabels: [Text]) -> _Accessible {
    attaching(.inputLabels(inputLabels))
  }

  public func accessibility(identifier: String) -> _Accessible {
    attaching(.identifier(identifier))
  }

  public func accessibility(hidden: Bool) -> _Accessible { attaching(.hidden(hidden)) }

  public func accessibility(addTraits traits: AccessibilityTraits) -> _Accessible {
    attaching(.addedTraits(traits))
  }

  public func accessibility(removeTraits traits: AccessibilityTraits) -> _Accessible {
    attaching(.removedTraits(traits))
  }

  public func accessibility(sortPriority: Double) -> _Accessible {
    attaching(.sortPriority(sortPriority))
  }

  public func accessibility(activationPoint: CGPoint) -> _Accessible {
    attaching(.activationPoint(activationPoint))
  }

  public func accessibility(activationPoint: UnitPoint) -> _Accessible {
    attaching(.relativeActivationPoint(activationPoint))
  }

}
