/// Lets a container take its content apart into single children.
public enum _VariadicView {
  public typealias Root = _VariadicView_Root
  public typealias ViewRoot = _VariadicView_ViewRoot
  public typealias UnaryViewRoot = _VariadicView_UnaryViewRoot
  public typealias MultiViewRoot = _VariadicView_MultiViewRoot
  public typealias Children = _VariadicView_Children

  /// A root applied to the children of some content.
  public struct Tree<Root: _VariadicView_Root, Content> {
    public var root: Root
    public var content: Content

    public init(_ root: Root, @ViewBuilder content: () -> Content) {
      self.init(root: root, content: content())
    }

    public init(root: Root, content: Content) {
      self.root = root
      self.content = content
    }
  }
}

public protocol _VariadicView_Root {}

/// A root that makes a view from the children.
@MainActor @preconcurrency
public protocol _VariadicView_ViewRoot: _VariadicView_Root {
  associatedtype Body: View
  @ViewBuilder @MainActor @preconcurrency func body(children: _VariadicView.Children) -> Body
}

/// A root whose body counts as one view.
public protocol _VariadicView_UnaryViewRoot: _VariadicView_ViewRoot {}

/// A root whose body stays a list of views.
public protocol _VariadicView_MultiViewRoot: _VariadicView_ViewRoot {}

/// The children of a variadic view, flattened.
public struct _VariadicView_Children: RandomAccessCollection {
  /// One child, with its identity and traits.
  public struct Element: Identifiable {
    package var subview: Subview

    public var id: AnyHashable { subview.id }

    /// The value given by `id(_:)` or `ForEach`, if it has this type.
    public func id<ID: Hashable>(as type: ID.Type = ID.self) -> ID? {
      subview[ExplicitIDTrait.self]?.base as? ID
    }

    public subscript<Trait: _ViewTraitKey>(key: Trait.Type) -> Trait.Value {
      get { subview[key] }
      set { subview[key] = newValue }
    }
  }

  package let subviews: SubviewsCollection

  public var startIndex: Int { subviews.startIndex }
  public var endIndex: Int { subviews.endIndex }

  public subscript(index: Int) -> Element { Element(subview: subviews[index]) }
}

extension _VariadicView_Children: View {
  public var body: some View { subviews }
}

extension _VariadicView_Children.Element: View {
  public var body: some View { subview }
}

extension _VariadicView.Tree: View, _PrimitiveView, PrimitiveView
where Root: _VariadicView_ViewRoot, Content: View {
  public typealias Body = Never

  package func entries(in node: Node, limit: Int) -> EntryList {
    let mode = Self.isUnit(content: false) ? node.mode.forOneView : node.mode
    return node.transformingEntries(of: { content }, mode: mode) { entries in
      RootBody(root: root, children: .init(subviews: SubviewsCollection(entries[...])))
    }.entries(limit: limit)
  }

  package static func isUnit(content: Bool) -> Bool {
    Root.self is any _VariadicView_UnaryViewRoot.Type
  }
}

private struct RootBody<Root: _VariadicView_ViewRoot>: View {
  @Dynamic var root: Root
  let children: _VariadicView.Children

  var body: some View { root.body(children: children) }
}
