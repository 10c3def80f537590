/// A piece of user interface, described by its body.
@MainActor @preconcurrency
public protocol View {
  associatedtype Body: View
  @ViewBuilder @MainActor @preconcurrency var body: Body { get }
}

/// A view that the engine handles itself, with no body. Not for use outside Stills.
public protocol _PrimitiveView: View where Body == Never {}

extension _PrimitiveView {
  public var body: Never { fatalError("\(Self.self) is a primitive view and has no body") }
}

extension Never: View {
  public var body: Never { fatalError("Never has no values") }
}

/// A view that gives its entries to a container directly.
package protocol PrimitiveView: _PrimitiveView {
  /// At least the first `limit` entries, if there are so many.
  func entries(in node: Node, limit: Int) -> EntryList
  /// Whether every value of the type is exactly one entry with no traits.
  ///
  /// `content` says the same of the view that an enclosing modifier's `Content` stands for.
  static func isUnit(content: Bool) -> Bool
  /// True spares everything below an update.
  func isSame(as other: Self) -> Bool
}

extension PrimitiveView {
  package static func isUnit(content: Bool) -> Bool { false }
  package func isSame(as other: Self) -> Bool { false }
}

/// A primitive view that is one element of layout.
package protocol ElementView: PrimitiveView {
  func makeElement(node: Node) -> Element
}

extension ElementView {
  package static func isUnit(content: Bool) -> Bool { true }

  package func entries(in node: Node, limit: Int) -> EntryList {
    EntryList(makeElement(node: node))
  }
}

/// A view with a body that counts as one entry whatever its body gives, as controls do.
///
/// In a list or other variadic container, its body runs where it is placed, and so sees the
/// environment that the container gives to its rows.
package protocol UnaryView: View {}

/// Makes one entry of any content.
nonisolated package struct OneView<Content: View>: UnaryView {
  package let content: Content

  package init(content: Content) {
    self.content = content
  }

  package var body: Content { content }
}
