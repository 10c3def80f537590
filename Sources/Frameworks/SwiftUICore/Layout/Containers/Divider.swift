/// A hairline across a stack.
public struct Divider: ElementView {
  nonisolated public init() {}

  package func makeElement(node: Node) -> Element { DividerElement(node: node) }
}

private final class DividerElement: Element {
  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    var size = proposal.replacingUnspecifiedDimensions()
    size[environment.stackAxis ?? .vertical] = environment.hairline
    return size
  }

  override func paint(_ placed: PlacedElement, with painter: Painter) {
    painter.fill(placed, with: Color(.separator), as: "Divider")
  }
}

extension EnvironmentValues {
  /// The thickness of dividers and separators.
  package var hairline: CGFloat { dynamicTypeSize.isAccessibilitySize ? 1 : pixelLength }
}
