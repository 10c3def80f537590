/// Arranges its children in a column.
public struct VStack<Content: View>: ElementView {
  package let layout: VStackLayout
  package let content: Content

  public init(
    alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> Content
  ) {
    layout = VStackLayout(alignment: alignment, spacing: spacing)
    self.content = content()
  }

  package func makeElement(node: Node) -> Element {
    ContainerElement(node: node, layout: layout, content: content)
  }
}
