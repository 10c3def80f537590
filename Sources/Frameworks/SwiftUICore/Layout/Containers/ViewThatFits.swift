/// Shows the first of its children whose ideal size fits.
public struct ViewThatFits<Content: View>: ElementView {
  package let axes: Axis.Set
  package let content: Content

  public init(in axes: Axis.Set = [.horizontal, .vertical], @ViewBuilder content: () -> Content) {
    self.axes = axes
    self.content = content()
  }

  package func makeElement(node: Node) -> Element {
    ChoosingElement(node: node, axes: axes, choices: node.child(mode: .list) { content })
  }
}

private final class ChoosingElement: Element {
  private let axes: Axis.Set
  private let choices: Node

  init(node: Node, axes: Axis.Set, choices: Node) {
    self.axes = axes
    self.choices = choices
    super.init(node: node)
  }

  private func choice(for proposal: ProposedViewSize) -> Element? {
    let elements = choices.entries().entries.map(\.element)
    let limited = Axis.allCases.filter(axes.includes)
    var ideal = proposal
    for axis in limited { ideal[axis] = nil }
    return elements.dropLast().first { element in
      limited.allSatisfy { element.size(for: ideal)[$0] <= proposal[$0] ?? .infinity }
    } ?? elements.last
  }

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    choice(for: proposal)?.size(for: proposal) ?? .zero
  }

  override func placements(in size: CGSize, proposal: ProposedViewSize) -> [Placement] {
    choice(for: proposal).map { [Placement($0, proposal: proposal)] } ?? []
  }

  override func makeSpacing() -> ViewSpacing { choice(for: .unspecified)?.spacing ?? .zero }
}
