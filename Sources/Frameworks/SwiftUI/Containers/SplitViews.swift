/// Panes side by side, with a divider between each two.
public struct HSplitView<Content: View>: UnaryView {
  package let content: Content

  public init(@ViewBuilder content: () -> Content) {
    self.content = content()
  }

  public var body: some View {
    HStack(spacing: 0) { Panes(content: content.part("HSplitView.content")) }
  }
}

/// Panes one above another, with a divider between each two.
public struct VSplitView<Content: View>: UnaryView {
  package let content: Content

  public init(@ViewBuilder content: () -> Content) {
    self.content = content()
  }

  public var body: some View {
    VStack(spacing: 0) { Panes(content: content.part("VSplitView.content")) }
  }
}

private struct Panes<Content: View>: View {
  let content: Content

  var body: some View {
    Group(subviews: content) { panes in
      ForEach(panes) { pane in
        if pane.id != panes.first?.id { Divider() }
        pane
      }
    }
  }
}
