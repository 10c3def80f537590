import SwiftUI

/// A way from a view into one of its modifiers.
@MainActor
struct Attachment {
  let name: String
  /// Among the view's modifiers.
  let position: Int
  let scope: Applied.Scope
  let modifier: Any
  let open: (_ index: Int?) throws -> Step
}

extension Step {
  /// The view's labels, headers and so on.
  var parts: [Part] {
    guard held == nil else { return [] }
    if let listing = value as? any PartListing { return listing.parts(below: node) }
    let isCurrent = value is any View && !node.isDiscarded
    return ((isCurrent ? node.installedView : value) as? any BuiltIn)?.parts ?? []
  }

  func part(named name: String) throws -> Step {
    guard let part = parts.first(where: { $0.name == name }) else {
      throw InspectionError.viewNotFound(parent: name)
    }
    return try open(part)
  }

  func open(_ part: Part, at owner: Node? = nil) throws -> Step {
    let owner = try session.live(owner ?? node)
    let call = { (_: String) in part.call }
    if part.isDirect, let value = part.details {
      return Step(
        Unwrapped(at: owner), value: value, kind: part.kind, call: call, parent: self,
        session: session)
    }
    guard let shown = try session.node(for: part, of: owner) else {
      throw InspectionError.viewNotFound(
        parent: part.kind == nil ? part.name : part.name.capitalizingFirstLetter)
    }
    let step = Step(
      try Unwrapped(shown, in: session), kind: part.isDirect ? nil : part.kind ?? "", call: call,
      held: part.isDirect ? nil : shown, parent: self, session: session)
    step.details = part.details
    return step
  }

  /// The overlays, sheets and custom modifiers of the view, the nearest first.
  var attachments: [Attachment] {
    unwrapped.modifiers.enumerated().filter { $1.scope != .enclosing }.flatMap(attachments)
  }

  func attachment(named name: String, index: Int?, call: String? = nil) throws -> Step {
    let matches = attachments.filter { $0.name == name }
    guard matches.indices.contains(index ?? 0) else { throw missing(call ?? name, index: index) }
    return try matches[index ?? 0].open(index)
  }

  func missing(_ modifier: String, index: Int? = nil) -> InspectionError {
    .modifierNotFound(parent: typeName, modifier: modifier, index: index ?? 0)
  }

  private func attachments(at position: Int, of applied: Applied) -> [Attachment] {
    func attachment(_ name: String, _ open: @escaping (Int?) throws -> Step) -> Attachment {
      Attachment(name: name, position: position, scope: applied.scope, modifier: applied.modifier) {
        let step = try open($0)
        step.modifiersPassed = position + 1
        return step
      }
    }
    let current = applied.currentModifier
    if let attaching = current as? any Attaching {
      return attaching.attachments(at: applied.node).map { part in
        attachment(part.name) { [self] in
          try open(part.called(Self.call(part.name, index: $0)), at: applied.node)
        }
      }
    }
    guard applied.node.view is any AnyModifierBody else { return [] }
    let type = type(of: current)
    return [
      attachment(TypeName.unbound(type)) { [self] index in
        Step(
          Unwrapped(at: applied.node), kind: TypeName.unbound(type),
          call: { _ in Self.call("modifier", TypeName.inPath(type) + ".self", index: index) },
          parent: self, session: session)
      }
    ]
  }
}

extension Applied {
  /// The modifier as the view has it now.
  fileprivate var currentModifier: Any {
    node.view is any AnyModifierBody
      ? node.subject : (node.view as? any ModifiedView)?.appliedModifier ?? modifier
  }
}
