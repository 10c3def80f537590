/// Takes the space that its siblings leave.
public struct Spacer: Sendable {
  public var minLength: CGFloat?

  public init(minLength: CGFloat? = nil) {
    self.minLength = minLength
  }
}

extension Spacer: ElementView {
  package func makeElement(node: Node) -> Element {
    SpacerElement(node: node, minLength: minLength ?? ViewSpacing.standardGap)
  }
}

private final class SpacerElement: Element {
  private let minLength: CGFloat
  private let axis: Axis?

  init(node: Node, minLength: CGFloat) {
    self.minLength = minLength
    axis = node.environment.stackAxis
    super.init(node: node)
  }

  override var priority: Double { -.infinity }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    CGSize(
      width: axis == .vertical ? 0 : max(proposal.width ?? minLength, minLength),
      height: axis == .horizontal ? 0 : max(proposal.height ?? minLength, minLength))
  }

  override func makeSpacing() -> ViewSpacing {
    guard let axis else { return .zero }
    return ViewSpacing.none.union(.zero, edges: axis == .vertical ? .vertical : .horizontal)
  }
}
