import SwiftUI

/// A modifier, and the node at which it is applied.
@MainActor
struct Applied {
  enum Scope {
    /// Written on the view.
    case own
    /// Put on the view by the body of a custom modifier.
    case fromBody
    /// Around the view, which only inherits from it.
    case enclosing
  }

  let modifier: Any
  /// For a modifier with a body, the node that runs it.
  let node: Node
  var scope: Scope = .own
}

/// What `id(_:)` leaves among a view's modifiers.
struct Identity {
  let id: AnyHashable
}

/// A view without the modifiers and conditions around it, which are no steps of a chain.
@MainActor
struct Unwrapped {
  private(set) var node: Node
  /// The nearest to the view first.
  var modifiers: [Applied] = []
  /// True for an optional view that is nil.
  private(set) var isAbsent: Bool = false

  init(at node: Node) { self.node = node }
  init(absentAt node: Node) {
    self.node = node
    isAbsent = true
  }

  init(_ start: Node, in session: Session) throws {
    node = try session.live(start)
    while let inner = try peel(in: session) { node = try session.live(inner) }
    modifiers.reverse()
  }

  var isTuple: Bool { node.view is any AnyTuple }

  private mutating func peel(in session: Session) throws -> Node? {
    switch node.view {
    case let modified as any ModifiedView:
      return try peel(modified, in: session)
    case let identified as any AnyIdentified:
      modifiers.append(Applied(modifier: Identity(id: identified.id), node: node))
      return node.children.last
    case is any Transparent:
      isAbsent = node.children.isEmpty
      return node.children.last
    default:
      return nil
    }
  }

  private mutating func peel(_ modified: any ModifiedView, in session: Session) throws -> Node? {
    let content = Part("content", modified.modifiedView, at: .child(0))
    guard let body = node.children.first, let running = body.installedView as? any AnyModifierBody,
      type(of: running.anyModifier) == type(of: modified.appliedModifier)
    else {
      modifiers.append(Applied(modifier: modified.appliedModifier, node: node))
      return try session.node(for: content, of: node)
    }
    modifiers.append(Applied(modifier: running.anyModifier, node: body))
    guard let standIn = body.nearest(where: { type(of: $0.view) == running.contentType }) else {
      return try session.buildApart(modified.modifiedView, named: "modified", at: node)
    }
    // A wrapper for popups is there only to expose them, so it counts as the popup's modifier.
    let scope: Applied.Scope = running.anyModifier is any BasePopupPresenter ? .own : .fromBody
    modifiers += Self.modifiers(around: standIn, below: body, directScope: scope).reversed()
    return try session.node(for: content, of: session.live(standIn))
  }

  /// The modifiers between a node and one of its ancestors, the nearest first.
  static func modifiers(around node: Node, below top: Node?, directScope: Applied.Scope)
    -> [Applied]
  {
    var found = [Applied]()
    var scope = directScope
    var inner = node
    while let outer = inner.parent, outer !== top {
      if let modified = outer.view as? any ModifiedView {
        // An overlay lies beside the modified view, not inside it.
        let owner = inner.view is any AnyModifierBody ? inner : outer
        if outer.children.first === inner {
          found.append(Applied(modifier: modified.appliedModifier, node: owner, scope: scope))
        } else {
          scope = .enclosing
        }
      } else if !(outer.view is any Transparent || outer.view is any AnyModifierBody
        || outer.view is any AnyModifierContent)
      {
        scope = .enclosing
      }
      inner = outer
    }
    return found
  }
}

/// A view that only leads to another.
protocol Transparent {}

extension Optional: Transparent where Wrapped: View {}
extension _ConditionalContent: Transparent {}
extension EquatableView: Transparent {}
extension OneView: Transparent {}
extension EnvironmentReader: Transparent {}
extension GroupElementsOfContent: Transparent {}
extension _VariadicView.Tree: Transparent {}
extension _VariadicView_Children: Transparent {}
extension _VariadicView_Children.Element: Transparent {}
extension SubviewsCollection: Transparent {}
extension Subview: Transparent {}
extension TemplateInstance: Transparent {}

@MainActor
private protocol AnyIdentified {
  var id: AnyHashable { get }
}

extension IDView: AnyIdentified {}

private protocol AnyTuple {}

extension TupleView: AnyTuple {}

private protocol AnyModifierContent {}

extension _ViewModifier_Content: AnyModifierContent {}
