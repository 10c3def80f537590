nonisolated package struct ContainerRelativeFrameModifier: LayoutModifier {
  package let axes: Axis.Set
  package let alignment: Alignment
  package let length: (CGFloat, Axis) -> CGFloat

  @MainActor private func frame(around child: Element) -> FixedFrameModifier {
    let container = child.scope.containerSize
    return FixedFrameModifier(
      width: axes.includes(.horizontal) ? length(container.width, .horizontal) : nil,
      height: axes.includes(.vertical) ? length(container.height, .vertical) : nil,
      alignment: alignment)
  }

  @MainActor package func size(for proposal: ProposedViewSize, child: Element) -> CGSize {
    frame(around: child).size(for: proposal, child: child)
  }

  @MainActor package func placement(of child: Element, in size: CGSize, proposal: ProposedViewSize)
    -> Placement
  {
    frame(around: child).placement(of: child, in: size, proposal: proposal)
  }

  @MainActor package func spacing(of child: Element) -> ViewSpacing {
    frame(around: child).spacing(of: child)
  }
}

nonisolated package struct LayoutContainerModifier: ElementModifier {
  @MainActor package func wrap(_ entry: ViewEntry, position: Int, in node: Node) -> Element {
    LayoutContainerElement(node: node, child: entry.element)
  }
}

private final class LayoutContainerElement: WrapperElement {
  private func inScope<Result>(of proposal: ProposedViewSize, _ work: () -> Result) -> Result {
    let outer = scope
    defer { node.graph.scope = outer }
    for axis in Axis.allCases {
      if let length = proposal[axis], length.isFinite {
        node.graph.scope.containerSize[axis] = length
      }
    }
    return work()
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    inScope(of: proposal) { super.measure(proposal) }
  }

  override func place(_ placed: PlacedElement) {
    inScope(of: placed.proposal) { super.place(placed) }
  }
}

nonisolated extension View {
  /// Makes the space that this view is offered the container of the relative frames inside it.
  package func layoutContainer() -> some View { modifier(LayoutContainerModifier()) }

  public func containerRelativeFrame(_ axes: Axis.Set, alignment: Alignment = .center) -> some View
  {
    containerRelativeFrame(axes, alignment: alignment) { length, _ in length }
  }

  public func containerRelativeFrame(
    _ axes: Axis.Set, count: Int, span: Int = 1, spacing: CGFloat, alignment: Alignment = .center
  ) -> some View {
    containerRelativeFrame(axes, alignment: alignment) { length, _ in
      (length + spacing) / CGFloat(count) * CGFloat(span) - spacing
    }
  }

  public func containerRelativeFrame(
    _ axes: Axis.Set, alignment: Alignment = .center, _ length: @escaping (CGFloat, Axis) -> CGFloat
  ) -> some View {
    modifier(ContainerRelativeFrameModifier(axes: axes, alignment: alignment, length: length))
  }
}
