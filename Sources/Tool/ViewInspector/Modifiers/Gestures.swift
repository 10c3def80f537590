import SwiftUI

/// A kind that stands for a gesture.
public protocol GestureViewType {
  associatedtype T: SwiftUI.Gesture
}

extension ViewType {
  public struct Gesture<T: SwiftUI.Gesture>: KnownViewType, GestureViewType {}
}

/// A gesture, with the callbacks and other wrappers around it.
private struct GestureLayers {
  /// The outermost first; the last is the gesture that was asked for.
  let layers: [Any]
  let mask: GestureMask
  /// What errors call it.
  let name: String
}

extension InspectableView {
  /// The index counts the view's gestures of this priority, of any type.
  public func gesture<T: Gesture>(_ type: T.Type, _ index: Int? = nil) throws -> InspectableView<
    ViewType.Gesture<T>
  > {
    try gesture(type, "gesture", index) { $0 == .normal }
  }

  public func highPriorityGesture<T: Gesture>(_ type: T.Type, _ index: Int? = nil) throws
    -> InspectableView<ViewType.Gesture<T>>
  {
    try gesture(type, "highPriorityGesture", index) { $0 == .high }
  }

  public func simultaneousGesture<T: Gesture>(_ type: T.Type, _ index: Int? = nil) throws
    -> InspectableView<ViewType.Gesture<T>>
  {
    try gesture(type, "simultaneousGesture", index) { $0 == .simultaneous }
  }

  private func gesture<Next>(
    _ type: Any.Type, _ name: String, _ index: Int?,
    where hasPriority: @Sendable (GestureModifier.Priority) -> Bool
  ) throws -> InspectableView<Next> {
    try follow { step in
      let added = try step.applied("\(name)(\(type).self)", index: index ?? 0) {
        (modifier: GestureModifier) in
        hasPriority(modifier.priority) ? modifier : nil
      }
      guard let gesture = added.gesture else {
        throw InspectionError.viewNotFound(parent: "\(type)")
      }
      let found = GestureLayers(
        layers: try layers(of: gesture, downTo: type), mask: added.mask,
        name: "AddGestureModifier<\(type)>")
      return step.entering(found, call: Step.call(name, "\(type).self", index: index))
    }
  }
}

extension InspectableView where View: GestureViewType {
  public func actualGesture() throws -> View.T {
    try cast(value { (gesture: GestureLayers) -> Any in gesture.layers[gesture.layers.count - 1] })
  }

  public func gestureMask() throws -> GestureMask {
    try value { (gesture: GestureLayers) in gesture.mask }
  }

  public func gestureModifiers() throws -> EventModifiers {
    try value { (gesture: GestureLayers) in
      EventModifiers(gesture.layers.compactMap { ($0 as? any GestureWrapper)?.keys })
    }
  }

  public func first<G: Gesture>(_ type: G.Type) throws -> InspectableView<ViewType.Gesture<G>> {
    try member(0, type)
  }

  public func second<G: Gesture>(_ type: G.Type) throws -> InspectableView<ViewType.Gesture<G>> {
    try member(1, type)
  }

  public func callOnChanged<Value>(value: Value) throws { try send(value, to: "onChanged") }
  public func callOnEnded<Value>(value: Value) throws { try send(value, to: "onEnded") }

  public func callUpdating<Value, State>(
    value: Value, state: inout State, transaction: inout Transaction
  ) throws {
    let update = GestureUpdate(state: state, transaction: transaction)
    try send(value, to: "updating", update: update)
    state = try cast(update.state)
    transaction = update.transaction
  }

  private func send(_ value: Any, to name: String, update: GestureUpdate? = nil) throws {
    nonisolated(unsafe) let (value, update) = (value, update)
    try perform { step in
      let gesture: GestureLayers = try cast(step.value)
      let wrappers = gesture.layers.compactMap { $0 as? any GestureWrapper }
      let callbacks = wrappers.filter { $0.callbackName == name }
      guard !callbacks.isEmpty else {
        throw InspectionError.callbackNotFound(parent: gesture.name, callback: name)
      }
      for callback in callbacks.reversed() { try callback.receive(value, update: update) }
    }
  }

  private func member<Next>(_ position: Int, _ type: Any.Type) throws -> InspectableView<Next> {
    try follow { step in
      let whole: GestureLayers = try cast(step.value)
      guard let pair = whole.layers.last as? any GesturePair else {
        throw InspectionError.typeMismatch(
          factual: whole.layers.last.map { TypeName.short(Swift.type(of: $0)) } ?? "",
          expected: "ExclusiveGesture, SequenceGesture, or SimultaneousGesture")
      }
      let found = GestureLayers(
        layers: try layers(of: pair.members[position], downTo: type), mask: whole.mask,
        name: "\(type)")
      return step.entering(found, call: "\(position == 0 ? "first" : "second")(\(type).self)")
    }
  }
}

extension Step {
  fileprivate func entering(_ gesture: GestureLayers, call: String) -> Step {
    Step(Unwrapped(at: node), value: gesture, call: { _ in call }, parent: self, session: session)
  }
}

/// Members of a pair may have callbacks of their own, which change its generic arguments.
@MainActor private func layers(of gesture: any Gesture, downTo wanted: Any.Type) throws -> [Any] {
  let own = type(of: gesture)
  if TypeName.unbound(own) == TypeName.unbound(wanted) { return [gesture] }
  let body: (any Gesture)? = TypeName.isUsersOwn(own) ? gesture.body : nil
  guard let inner = (gesture as? any GestureWrapper)?.wrapped ?? body else {
    throw InspectionError.typeMismatch(factual: "\(own)", expected: "\(wanted)")
  }
  return try [gesture] + layers(of: inner, downTo: wanted)
}
