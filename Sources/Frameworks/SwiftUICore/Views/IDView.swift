/// A view whose identity is tied to a value.
package struct IDView<Content: View> {
  package let content: Content
  package let id: AnyHashable
}

extension IDView: PrimitiveView {
  @MainActor package func entries(in node: Node, limit: Int) -> EntryList {
    let child = node.child(key: id) { content }
    node.finishChildren(count: 1)
    child.explicitID = id
    var list = child.entries(limit: limit)
    list.editTraits { $0.setIfAbsent(ExplicitIDTrait.self, id) }
    return list
  }
}

nonisolated extension View {
  public func id<ID: Hashable>(_ id: ID) -> some View {
    IDView(content: self, id: id)
  }
}
