/// A view that is updated only when `==` says that it changed.
public struct EquatableView<Content: View & Equatable> {
  public var content: Content

  public init(content: Content) {
    self.content = content
  }
}

extension EquatableView: PrimitiveView {
  package func entries(in node: Node, limit: Int) -> EntryList {
    node.child { content }.entries(limit: limit)
  }

  package static func isUnit(content: Bool) -> Bool {
    ViewType.isUnit(Content.self, content: content)
  }

  package func isSame(as other: Self) -> Bool { content == other.content }
}

extension View where Self: Equatable {
  public func equatable() -> EquatableView<Self> { EquatableView(content: self) }
}
