/// Collects views, or other content, without arranging them.
public struct Group<Content> {
  package var content: Content

  package init(content: Content) {
    self.content = content
  }
}

extension Group: View, _PrimitiveView, PrimitiveView where Content: View {
  public typealias Body = Never

  nonisolated public init(@ViewBuilder content: () -> Content) {
    self.init(content: content())
  }

  package func entries(in node: Node, limit: Int) -> EntryList {
    node.child { content }.entries(limit: limit)
  }

  package static func isUnit(content: Bool) -> Bool {
    ViewType.isUnit(Content.self, content: content)
  }
}
