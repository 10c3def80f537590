/// Stands for a variadic child until it is placed: its view, inside the modifiers around it.
package final class TemplateElement: Element {
  let view: any View

  init(leaf: Node) {
    view = TemplateInstance(leaf: leaf, version: leaf.version, content: leaf.view)
    super.init(node: leaf)
  }

  init(node: Node, view: any View) {
    self.view = view
    super.init(node: node)
  }
}

extension ViewEntry {
  @MainActor var template: any View { (element as? TemplateElement)?.view ?? EmptyView() }
}

/// A variadic child's own view, at the place where its container put it.
package struct TemplateInstance: PrimitiveView {
  private final class Link {
    weak var instance: Node?
  }

  package let leaf: Node
  let version: Int
  let content: any View

  package func entries(in node: Node, limit: Int) -> EntryList {
    let child = node.child { content }
    let link = leaf.memory(Link())
    if link.instance?.isDiscarded != false { link.instance = child }
    return child.entries()
  }

  package func isSame(as other: Self) -> Bool { leaf === other.leaf && version == other.version }

  /// The node that was built for a template leaf, if it was placed.
  package static func node(for leaf: Node) -> Node? {
    (leaf.memory as? Link)?.instance.flatMap { $0.isDiscarded ? nil : $0 }
  }
}

extension Node {
  /// The second child, made from the first one's entries whenever they change.
  package func transformingEntries(
    of content: () -> any View, mode: Mode, _ transform: ([ViewEntry]) -> any View
  ) -> Node {
    let source = child(at: 0, mode: .template, content)
    // The transform needs all of them, whichever of its own entries is wanted.
    if route != nil { source.route = nil }
    let isOutdated = !source.hasCurrentEntries
    return child(at: 1, mode: mode, isOutdated: isOutdated) { transform(source.entries().entries) }
  }
}
