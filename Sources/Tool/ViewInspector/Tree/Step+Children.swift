import SwiftUI

/// The children of a step. Each is unwrapped only when it is asked for.
@MainActor
struct ChildList {
  var count: Int = 0
  /// Whether a path gives their indices.
  var isIndexed: Bool = true
  var unwrap: (Int) throws -> Unwrapped = {
    throw InspectionError.viewIndexOutOfBounds(index: $0, count: 0)
  }
}

extension Step {
  /// The children as they are now, which may be later than the step was taken.
  func children() throws -> ChildList {
    if let held {
      let content =
        try parent == nil ? Self.unwrapRoot(held, in: session) : Unwrapped(held, in: session)
      return list(of: content, isIndexed: false)
    }
    guard value is any View || value is any ViewModifier else { return ChildList() }
    let node = try session.live(node)
    switch try children(at: node) {
    case .none:
      return ChildList()
    case .rows:
      let rows = node.children
      return ChildList(count: rows.count) { [session] in try Unwrapped(rows[$0], in: session) }
    case .indexed(let part):
      return try list(of: part, at: node, isIndexed: true)
    case .single(let part):
      return try list(of: part, at: node, isIndexed: false)
    }
  }

  /// The child at a position. `index` is what its call shows.
  func child(_ position: Int, of list: ChildList, index: Int?) throws -> Step {
    guard (0..<list.count).contains(position) else {
      throw InspectionError.viewIndexOutOfBounds(index: position, count: list.count)
    }
    let child = try list.unwrap(position)
    if held == nil { try (node.installedView as? any BuiltIn)?.admit(child) }
    let custom = child.node.runsUsersBody ? type(of: child.node.subject) : nil
    return Step(
      child, call: { Self.call(to: $0, custom: custom, index: index) }, parent: self,
      session: session)
  }

  static func call(to kind: String, custom: Any.Type?, index: Int?) -> String {
    if let custom, kind == TypeName.unbound(custom) {
      return call("view", TypeName.inPath(custom) + ".self", index: index)
    }
    return call(kind.prefix(1).lowercased() + kind.dropFirst(), index: index)
  }

  nonisolated static func call(_ name: String, _ argument: String? = nil, index: Int?) -> String {
    "\(name)(\([argument, index.map(String.init)].compactMap { $0 }.joined(separator: ", ")))"
  }

  private func children(at node: Node) throws -> Children {
    if let missing = node.properties?.missingObjects, !missing.isEmpty {
      throw InspectionError.missingEnvironmentObjects(view: typeName, objects: missing)
    }
    if let custom = node.subject as? any CustomInspectable {
      return .single(custom.customInspectableContent, mark: nil)
    }
    if kind == "Shape" || node.view is any AnyStyleFill { return .none }
    if node.children.first?.view is _RepresentedView { return .none }
    if let builtIn = node.installedView as? any BuiltIn { return try builtIn.inspectedChildren }
    return .own(nil, isIndexed: false)
  }

  private func list(of part: Part, at node: Node, isIndexed: Bool) throws -> ChildList {
    guard let content = try session.node(for: part, of: node) else { return ChildList() }
    return list(of: try Unwrapped(content, in: session), isIndexed: isIndexed)
  }

  private func list(of content: Unwrapped, isIndexed: Bool) -> ChildList {
    guard content.isTuple else { return ChildList(count: 1, isIndexed: isIndexed) { _ in content } }
    let members = content.node.children
    return ChildList(count: members.count) { [session] position in
      var member = try Unwrapped(members[position], in: session)
      // A modifier on a tuple is on each member, and a search should meet its views once.
      member.modifiers += content.modifiers.map {
        position > 0 && $0.scope == .own
          ? Applied(modifier: $0.modifier, node: $0.node, scope: .fromBody) : $0
      }
      return member
    }
  }
}
