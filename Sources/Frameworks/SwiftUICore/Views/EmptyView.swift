/// A view that takes no place.
public struct EmptyView: Sendable {
  public init() {}
}

extension EmptyView: PrimitiveView {
  package func entries(in node: Node, limit: Int) -> EntryList { node.gathering(EntryList()) }
}
