nonisolated package struct AlignmentGuideModifier: ElementModifier {
  package let key: AlignmentKey
  package let computeValue: (ViewDimensions) -> CGFloat

  @MainActor package func wrap(_ entry: ViewEntry, position: Int, in node: Node) -> Element {
    GuideElement(self, node: node, child: entry.element)
  }
}

private final class GuideElement: WrapperElement {
  private let modifier: AlignmentGuideModifier

  init(_ modifier: AlignmentGuideModifier, node: Node, child: Element) {
    self.modifier = modifier
    super.init(node: node, child: child)
  }

  override var setsEdgeGuides: Bool { true }

  override func guide(_ key: AlignmentKey, size: CGSize, proposal: ProposedViewSize) -> CGFloat? {
    guard key == modifier.key else { return child.explicitGuide(key, for: proposal) }
    let dimensions = child.dimensions(for: proposal)
    return node.tracking { modifier.computeValue(dimensions) }
  }
}

nonisolated extension View {
  public func alignmentGuide(
    _ guide: HorizontalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat
  ) -> some View {
    modifier(AlignmentGuideModifier(key: guide.key, computeValue: computeValue))
  }

  public func alignmentGuide(
    _ guide: VerticalAlignment, computeValue: @escaping (ViewDimensions) -> CGFloat
  ) -> some View {
    modifier(AlignmentGuideModifier(key: guide.key, computeValue: computeValue))
  }
}
