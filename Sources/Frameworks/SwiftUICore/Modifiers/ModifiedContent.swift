/// A view, or another modifier, with a modifier applied.
public struct ModifiedContent<Content, Modifier> {
  public var content: Content
  public var modifier: Modifier

  public init(content: Content, modifier: Modifier) {
    self.content = content
    self.modifier = modifier
  }
}

extension ModifiedContent: Equatable where Content: Equatable, Modifier: Equatable {}

/// A view with a modifier, whatever their types.
package protocol ModifiedView: PrimitiveView {
  var modifiedView: any View { get }
  var appliedModifier: any ViewModifier { get }
}

extension ModifiedContent: View, _PrimitiveView, PrimitiveView, ModifiedView
where Content: View, Modifier: ViewModifier {
  public typealias Body = Never

  package var modifiedView: any View { content }
  package var appliedModifier: any ViewModifier { modifier }

  package func entries(in node: Node, limit: Int) -> EntryList {
    // Asking a type that has a body for the conformance would cost a search of every module.
    if Modifier.Body.self == Never.self, let primitive = modifier as? any PrimitiveModifier {
      return primitive.entries(in: node, limit: limit) { content }
    }
    return node.child { ModifierBody(modifier: modifier, content: .init(AnyView(content))) }
      .entries(limit: limit)
  }

  package static func isUnit(content: Bool) -> Bool {
    let inner = ViewType.isUnit(Content.self, content: content)
    guard Modifier.Body.self == Never.self else {
      return ViewType.isUnit(Modifier.Body.self, content: inner)
    }
    return inner && !(Modifier.self is any TraitModifier.Type)
  }
}

extension ModifiedContent: ViewModifier where Content: ViewModifier, Modifier: ViewModifier {
  public func body(content: _ViewModifier_Content<Self>) -> Never {
    fatalError("Joined modifiers have no body of their own")
  }
}

extension ModifiedContent: PrimitiveModifier where Content: ViewModifier, Modifier: ViewModifier {
  package func entries(in node: Node, limit: Int, content view: () -> any View) -> EntryList {
    node.child { AnyView(view()).modifier(content).modifier(modifier) }.entries(limit: limit)
  }
}

/// A modifier of a variadic child, applied again where the child is placed.
package struct ReappliedModifier: ModifiedView {
  package let modifiedView: any View
  let modifier: any PrimitiveModifier

  package var appliedModifier: any ViewModifier { modifier }

  package func entries(in node: Node, limit: Int) -> EntryList {
    modifier.entries(in: node, limit: limit) { modifiedView }
  }
}
