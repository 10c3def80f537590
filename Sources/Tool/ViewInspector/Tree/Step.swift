import SwiftUI

/// One step of a chain: a view as it was when the step was taken, and the way to it.
@MainActor
final class Step {
  let session: Session
  let parent: Step?
  let call: String
  /// The name of its type in `ViewType`, or a custom type's; empty for a step with no type.
  let kind: String
  let value: Any
  let unwrapped: Unwrapped
  /// Set for a step that holds a view instead of being one, such as the root or `overlay()`.
  let held: Node?
  /// What the step's own type tells, where that isn't the view that it holds.
  var details: Any?
  /// How many of the parent's modifiers lie too far inside to reach this step.
  var modifiersPassed: Int = 0

  init(
    _ unwrapped: Unwrapped, value: Any? = nil, kind: String? = nil, call: (String) -> String,
    held: Node? = nil, parent: Step?, session: Session
  ) {
    self.unwrapped = unwrapped
    self.held = held
    self.parent = parent
    self.session = session
    self.value = value ?? Self.value(at: unwrapped.node)
    self.kind = kind ?? (unwrapped.isAbsent ? "" : Self.kind(of: self.value))
    self.call = call(self.kind)
  }

  /// The start of every chain.
  static func root(at node: Node, in session: Session) throws -> Step {
    let unwrapped = try unwrapRoot(node, in: session)
    return Step(unwrapped, kind: "", call: { _ in "" }, held: node, parent: nil, session: session)
  }

  static func unwrapRoot(_ node: Node, in session: Session) throws -> Unwrapped {
    var unwrapped = try Unwrapped(node, in: session)
    unwrapped.modifiers += Unwrapped.modifiers(around: node, below: nil, directScope: .enclosing)
    return unwrapped
  }

  var node: Node { unwrapped.node }
  /// What the calls of the step's type read.
  var subject: Any { details ?? value }
  var isCustom: Bool { held == nil && node.runsUsersBody && !(value is any BuiltIn) }
  var typeName: String { TypeName.short(type(of: value)) }
  var ancestors: [Step] { Array(sequence(first: self, next: \.parent).dropFirst()) }

  var path: String {
    ([self] + ancestors).reversed().map(\.call).filter { !$0.isEmpty }.joined(separator: ".")
  }

  /// The modifiers that are on the view itself, the nearest first.
  var modifiers: [Any] { unwrapped.modifiers.filter { $0.scope != .enclosing }.map(\.modifier) }

  /// The modifiers on the view and on all around it, the nearest first, each with its step.
  var inheritedModifiers: [(modifier: Any, step: Step)] {
    var found = [(modifier: Any, step: Step)]()
    var passed = 0
    for step in [self] + ancestors {
      // A holding step repeats the modifiers of the view that follows it.
      if step === self || step.held == nil {
        found += step.unwrapped.modifiers.dropFirst(passed).map { ($0.modifier, step) }
      }
      passed = step.modifiersPassed
    }
    return found
  }

  static func kind(of value: Any) -> String {
    if value is any Shape || value is any ShapeView { return "Shape" }
    if let builtIn = value as? any BuiltIn { return builtIn.kind }
    let type = type(of: value)
    return TypeName.isUsersOwn(type) ? TypeName.unbound(type) : Reflection.name(of: type)
  }

  /// A colour or gradient that is given as a style is still the view that the user wrote.
  private static func value(at node: Node) -> Any {
    (node.view as? any AnyStyleFill)?.anyStyle as? any View ?? node.subject
  }
}

@MainActor
protocol AnyStyleFill {
  var anyStyle: any ShapeStyle { get }
  var edges: Edge.Set { get }
}

extension StyleFill: AnyStyleFill {
  var anyStyle: any ShapeStyle { style }
}
