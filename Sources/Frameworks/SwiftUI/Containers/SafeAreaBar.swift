/// How iOS 26 fades a scroll view's content under a bar.
public enum ScrollEdgeEffectStyle: Hashable, Sendable {
  case automatic, hard, soft
}

/// The look of iOS 18 has no such effect to hide.
package struct ScrollEdgeEffectHiddenModifier: InertModifier {
  package let isHidden: Bool
  package let edges: Edge.Set
}

extension View {
  public func safeAreaBar(
    edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    safeAreaInset(edge: edge, alignment: alignment, spacing: spacing, content: content)
  }

  public func safeAreaBar(
    edge: HorizontalEdge, alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    safeAreaInset(edge: edge, alignment: alignment, spacing: spacing, content: content)
  }

  public func scrollEdgeEffectStyle(_ style: ScrollEdgeEffectStyle?, for edges: Edge.Set)
    -> some View
  {
    notDrawn("scrollEdgeEffectStyle", style, edges, if: style != nil)
  }

  public func scrollEdgeEffectHidden(_ hidden: Bool = true, for edges: Edge.Set = .all) -> some View
  {
    modifier(ScrollEdgeEffectHiddenModifier(isHidden: hidden, edges: edges))
  }
}
