/// Arranges its children in a row.
public struct HStack<Content: View>: ElementView {
  package let layout: HStackLayout
  package let content: Content

  public init(
    alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> Content
  ) {
    layout = HStackLayout(alignment: alignment, spacing: spacing)
    self.content = content()
  }

  package func makeElement(node: Node) -> Element {
    ContainerElement(node: node, layout: layout, content: content)
  }
}
