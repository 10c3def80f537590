/// The animation with which a screen is pushed or presented.
public protocol NavigationTransition {}

public struct AutomaticNavigationTransition: NavigationTransition {}

public struct ZoomNavigationTransition: NavigationTransition {
  package let sourceID: AnyHashable
  package let namespace: Namespace.ID
}

extension NavigationTransition where Self == AutomaticNavigationTransition {
  public static var automatic: Self { Self() }
}

extension NavigationTransition where Self == ZoomNavigationTransition {
  public static func zoom(sourceID: some Hashable, in namespace: Namespace.ID) -> Self {
    Self(sourceID: AnyHashable(sourceID), namespace: namespace)
  }
}

/// The look of a view that a zoom starts from.
public protocol MatchedTransitionSourceConfiguration {}

public struct EmptyMatchedTransitionSourceConfiguration: MatchedTransitionSourceConfiguration {}

private struct StyledTransitionSource: MatchedTransitionSourceConfiguration {}

extension MatchedTransitionSourceConfiguration {
  public func clipShape(_ shape: RoundedRectangle) -> some MatchedTransitionSourceConfiguration {
    StyledTransitionSource()
  }

  public func background(_ style: Color) -> some MatchedTransitionSourceConfiguration {
    StyledTransitionSource()
  }

  public func shadow(color: Color = .black, radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0)
    -> some MatchedTransitionSourceConfiguration
  {
    StyledTransitionSource()
  }
}

package struct NavigationTransitionModifier: InertModifier {
  package let transition: any NavigationTransition
}

package struct MatchedTransitionSourceModifier: InertModifier {
  package let id: AnyHashable
  package let namespace: Namespace.ID
}

extension View {
  public func navigationTransition(_ style: some NavigationTransition) -> some View {
    modifier(NavigationTransitionModifier(transition: style))
  }

  public func matchedTransitionSource(id: some Hashable, in namespace: Namespace.ID) -> some View {
    modifier(MatchedTransitionSourceModifier(id: AnyHashable(id), namespace: namespace))
  }

  public func matchedTransitionSource(
    id: some Hashable, in namespace: Namespace.ID,
    configuration: (EmptyMatchedTransitionSourceConfiguration) ->
      some MatchedTransitionSourceConfiguration
  ) -> some View {
    let source = configuration(EmptyMatchedTransitionSourceConfiguration())
    return matchedTransitionSource(id: id, in: namespace).notDrawn(
      "The configuration of matchedTransitionSource", source, if: source is StyledTransitionSource)
  }
}
