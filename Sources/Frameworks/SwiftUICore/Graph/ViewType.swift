/// What the engine knows about a type of view, worked out once.
@MainActor
package final class ViewType {
  package let base: any View.Type
  /// Whether the type has a body and comes from outside Stills.
  package let isUsersOwn: Bool
  let entries: @MainActor (Node, Int) -> EntryList
  let areSame: @MainActor (any View, any View) -> Bool

  private let primitive: (any PrimitiveView.Type)?
  private var knownIsUnit: Bool?
  private static var known: [ObjectIdentifier: ViewType] = [:]

  /// The user's own types that have been met so far.
  package static var usersOwn: [any View.Type] { known.values.filter(\.isUsersOwn).map(\.base) }

  package static func of(_ view: any View) -> ViewType { of(Swift.type(of: view)) }

  package static func of(_ type: any View.Type) -> ViewType {
    if let found = known[ObjectIdentifier(type)] { return found }
    let made =
      if let primitive = type as? any PrimitiveView.Type {
        ViewType(primitive: primitive)
      } else {
        ViewType(composite: type)
      }
    known[ObjectIdentifier(type)] = made
    return made
  }

  private init<V: PrimitiveView>(primitive type: V.Type) {
    base = type
    primitive = type
    isUsersOwn = false
    entries = { node, limit in (node.view as! V).entries(in: node, limit: limit) }
    areSame = { ($0 as! V).isSame(as: $1 as! V) }
  }

  private init<V: View>(composite type: V.Type) {
    base = type
    primitive = nil
    isUsersOwn = Self.isFromOutside(type)
    let isUnary = type is any UnaryView.Type
    if isUnary { knownIsUnit = true }
    entries = { node, limit in
      node.child(mode: isUnary ? node.mode.forOneView : node.mode) { node.runBody(of: type) }
        .entries(limit: limit)
    }
    areSame = { ValueComparison.areSame($0 as! V, $1 as! V) }
  }

  /// The type's name with no module and no generic arguments.
  package private(set) lazy var name: String = Reflection.name(of: base)

  static func isFromOutside(_ type: Any.Type) -> Bool {
    !["SwiftUI", "SwiftUICore", "StillsPreviews"].contains(Reflection.module(of: type))
  }

  func describes(_ view: any View) -> Bool { Swift.type(of: view) == base }

  /// Whether every value is exactly one entry with no traits, as the type alone shows.
  var isUnit: Bool {
    if let knownIsUnit { return knownIsUnit }
    // A type that holds itself meets this answer on the way down.
    knownIsUnit = false
    let answer = primitive?.isUnit(content: false) ?? Self.bodyIsUnit(base)
    knownIsUnit = answer
    return answer
  }

  package static func isUnit(_ type: any View.Type, content: Bool) -> Bool {
    let viewType = of(type)
    guard content, let primitive = viewType.primitive else { return viewType.isUnit }
    return primitive.isUnit(content: true)
  }

  private static func bodyIsUnit<V: View>(_ type: V.Type) -> Bool { of(V.Body.self).isUnit }
}
