nonisolated package struct PositionModifier: LayoutModifier {
  package let position: CGPoint

  @MainActor package func size(for proposal: ProposedViewSize, child: Element) -> CGSize {
    proposal.replacingUnspecifiedDimensions(by: child.size(for: proposal))
  }

  @MainActor package func placement(of child: Element, in size: CGSize, proposal: ProposedViewSize)
    -> Placement
  {
    let offer = ProposedViewSize(size)
    let frame = CGRect(origin: position, size: .zero).centering(child.size(for: offer))
    return Placement(child, proposal: offer, at: frame.origin)
  }

  package func spacing(of child: Element) -> ViewSpacing { ViewSpacing() }
}

nonisolated package struct OffsetModifier: ElementModifier {
  package let offset: CGSize

  /// Moves the child only when placing it, so that guides stay where they were.
  private final class OffsetElement: WrapperElement {
    var offset: CGPoint = .zero

    override func place(_ placed: PlacedElement) {
      let placement = Placement(child, proposal: placed.proposal, at: offset)
      let dx = placed.frame(of: placement).origin.x - placed.frame.origin.x
      var surroundings = placed.surroundings
      surroundings.safeArea = SafeArea(
        inner: surroundings.safeArea.inner.offsetBy(dx: dx, dy: offset.y),
        outer: surroundings.safeArea.outer.offsetBy(dx: dx, dy: offset.y))
      placed.add(placement, in: surroundings)
    }
  }

  @MainActor package func wrap(_ entry: ViewEntry, position: Int, in node: Node) -> Element {
    let element = OffsetElement(node: node, child: entry.element)
    if (offset.width + offset.height).isFinite {
      element.offset = CGPoint(x: offset.width, y: offset.height)
    }
    return element
  }
}

nonisolated extension View {
  public func position(_ position: CGPoint) -> some View {
    modifier(PositionModifier(position: position))
  }

  public func position(x: CGFloat = 0, y: CGFloat = 0) -> some View {
    position(CGPoint(x: x, y: y))
  }

  public func offset(_ offset: CGSize) -> some View { modifier(OffsetModifier(offset: offset)) }

  public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some View {
    offset(CGSize(width: x, height: y))
  }
}
