extension ViewType {
  /// A generic view's body can hold ever larger types.
  private static let preparationLimit: Int = 2000

  /// Has the runtime and the engine work out what they need to know about the types that make up a
  /// view, which otherwise costs a search of every module for each. It runs none of the view's code.
  ///
  /// It stops at the user's other views, which may never be shown, and returns the types it met.
  @discardableResult
  package static func prepare(_ root: any View.Type) -> [Any.Type] {
    var pending: [Any.Type] = [root]
    var seen: [ObjectIdentifier: Any.Type] = [:]
    while seen.count < preparationLimit, let type = pending.popLast() {
      guard seen.updateValue(type, forKey: ObjectIdentifier(type)) == nil else { continue }
      let components = Reflection.components(of: type)
      pending += components
      if let view = type as? any View.Type {
        let isAnotherOfUsers = type != root && components.isEmpty && isFromOutside(type)
        if isAnotherOfUsers { continue }
        pending += prepare(view: view)
      } else if let modifier = type as? any ViewModifier.Type {
        pending += prepare(modifier: modifier)
      }
    }
    return Array(seen.values)
  }

  private static func prepare<V: View>(view type: V.Type) -> [Any.Type] {
    _ = of(type)
    guard V.Body.self != Never.self else { return [] }
    _ = PropertyPlan.of(type)
    // The body's conformance is looked up apart from its type.
    _ = of(V.Body.self)
    return [V.Body.self]
  }

  private static func prepare<Modifier: ViewModifier>(modifier type: Modifier.Type) -> [Any.Type] {
    guard Modifier.Body.self == Never.self else { return [ModifierBody<Modifier>.self] }
    ask(whether: type, conformsTo: (any PrimitiveModifier.Type).self)
    ask(whether: type, conformsTo: (any TraitModifier.Type).self)
    return []
  }

  /// The runtime remembers its answer. The optimizer would drop the question.
  @_optimize(none) @discardableResult
  package static func ask<Wanted>(whether type: Any.Type, conformsTo wanted: Wanted.Type) -> Bool {
    type is Wanted
  }
}
