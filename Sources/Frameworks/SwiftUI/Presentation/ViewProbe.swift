/// Builds a view out of sight, and shows what a closure makes of its nodes.
///
/// Tabs and alerts take only the words, images and actions of what they are given, however deep.
struct ViewProbe<Source: View, Shown: View>: ElementView {
  let source: Source
  let transform: (Node) -> Shown

  init(_ source: Source, @ViewBuilder transform: @escaping (Node) -> Shown) {
    self.source = source
    self.transform = transform
  }

  func makeElement(node: Node) -> Element {
    let built = node.child(at: 0, mode: .one) { source }
    // Stacks build their content when they are measured.
    _ = built.element.size(for: .unspecified)
    return node.child(at: 1, mode: .one, isOutdated: true) { transform(built) }.element
  }
}

extension Node {
  /// The outermost matches among the nodes that are built, in order.
  func descendants(where isMatch: (Node) -> Bool) -> [Node] {
    isMatch(self) ? [self] : children.flatMap { $0.descendants(where: isMatch) }
  }

  func firstView<Wanted: View>(_ type: Wanted.Type) -> Wanted? {
    descendants { $0.type.base == type }.first?.view as? Wanted
  }
}
