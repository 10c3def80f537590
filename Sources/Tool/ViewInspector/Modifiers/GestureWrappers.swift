import SwiftUI

/// What an `updating` callback may change.
final class GestureUpdate {
  var state: Any
  var transaction: Transaction

  init(state: Any, transaction: Transaction) {
    self.state = state
    self.transaction = transaction
  }
}

/// A gesture that adds something to another.
@MainActor
protocol GestureWrapper {
  var wrapped: any Gesture { get }
  var keys: EventModifiers? { get }
  var callbackName: String? { get }
  func receive(_ value: Any, update: GestureUpdate?) throws
}

extension GestureWrapper {
  var keys: EventModifiers? { nil }
  var callbackName: String? { nil }
  func receive(_ value: Any, update: GestureUpdate?) throws {}
}

extension AnyGesture: GestureWrapper {
  var wrapped: any Gesture { base }
}

extension _MapGesture: GestureWrapper {
  var wrapped: any Gesture { base }
}

extension _ModifiersGesture: GestureWrapper {
  var wrapped: any Gesture { base }
  var keys: EventModifiers? { modifiers }
}

extension _ChangedGesture: GestureWrapper {
  var wrapped: any Gesture { base }
  var callbackName: String? { "onChanged" }
  func receive(_ value: Any, update: GestureUpdate?) throws { action(try cast(value)) }
}

extension _EndedGesture: GestureWrapper {
  var wrapped: any Gesture { base }
  var callbackName: String? { "onEnded" }
  func receive(_ value: Any, update: GestureUpdate?) throws { action(try cast(value)) }
}

extension GestureStateGesture: GestureWrapper {
  var wrapped: any Gesture { base }
  var callbackName: String? { "updating" }

  func receive(_ value: Any, update change: GestureUpdate?) throws {
    guard let change else { return }
    var state: State = try cast(change.state)
    update(try cast(value), &state, &change.transaction)
    change.state = state
  }
}

/// Two gestures made into one.
@MainActor
protocol GesturePair {
  associatedtype First: Gesture
  associatedtype Second: Gesture
  var first: First { get }
  var second: Second { get }
}

extension GesturePair {
  var members: [any Gesture] { [first, second] }
}

extension SimultaneousGesture: GesturePair {}
extension SequenceGesture: GesturePair {}
extension ExclusiveGesture: GesturePair {}

extension DragGesture.Value {
  public init(time: Date, location: CGPoint, startLocation: CGPoint, velocity: CGVector) {
    self.init(
      time: time, location: location, startLocation: startLocation,
      velocity: CGSize(width: velocity.dx, height: velocity.dy))
  }
}

extension LongPressGesture.Value {
  public init(finished: Bool) { self = finished }
}

extension MagnificationGesture.Value {
  public init(magnifyBy: CGFloat) { self = magnifyBy }
}

extension RotationGesture.Value {
  public init(angle: Angle) { self = angle }
}
