import SwiftUI

/// Plays a touch to a gesture and those that it is made of.
@MainActor
struct GesturePlayer {
  enum Phase {
    /// Calls nothing.
    case trial
    case change, end
  }

  let touch: Touch
  /// That of the view which has the gesture.
  let frame: CGRect
  var phase: Phase = .trial

  func isRecognized(by gesture: any Gesture) -> Bool { anyValue(of: gesture) != nil }

  func play(to gesture: any Gesture) {
    for phase in [Phase.change, .end] {
      _ = GesturePlayer(touch: touch, frame: frame, phase: phase).anyValue(of: gesture)
    }
  }

  /// Nil if the gesture doesn't recognize the touch.
  fileprivate func value<Played: Gesture>(of gesture: Played) -> Played.Value? {
    anyValue(of: gesture).flatMap { $0 as? Played.Value }
  }

  fileprivate func anyValue<Played: Gesture>(of gesture: Played) -> Any? {
    if let playable = gesture as? any Playable { return playable.value(for: self) }
    return Played.Body.self == Never.self ? nil : anyValue(of: gesture.body)
  }
}

@MainActor
private protocol Playable {
  func value(for player: GesturePlayer) -> Any?
}

extension TapGesture: Playable {
  fileprivate func value(for player: GesturePlayer) -> Any? {
    player.touch.motion == .tap && count == 1 ? () : nil
  }
}

extension SpatialTapGesture: Playable {
  fileprivate func value(for player: GesturePlayer) -> Any? {
    guard player.touch.motion == .tap, count == 1 else { return nil }
    return Value(location: player.touch.location(in: coordinateSpace, of: player.frame))
  }
}

extension LongPressGesture: Playable {
  fileprivate func value(for player: GesturePlayer) -> Any? {
    player.touch.motion == .press ? true : nil
  }
}

extension DragGesture: Playable {
  fileprivate func value(for player: GesturePlayer) -> Any? {
    let shift = player.touch.translation
    guard max(abs(shift.width), abs(shift.height)) >= minimumDistance else { return nil }
    let start = player.touch.location(in: coordinateSpace, of: player.frame)
    return Value(
      time: Date(), location: CGPoint(x: start.x + shift.width, y: start.y + shift.height),
      startLocation: start)
  }
}

extension AnyGesture: Playable {
  fileprivate func value(for player: GesturePlayer) -> Any? { player.anyValue(of: base) }
}

extension _ChangedGesture: Playable {
  fileprivate func value(for player: GesturePlayer) -> Any? {
    guard let value = player.value(of: base) else { return nil }
    if player.phase == .change { action(value) }
    return value
  }
}

extension _EndedGesture: Playable {
  fileprivate func value(for player: GesturePlayer) -> Any? {
    guard let value = player.value(of: base) else { return nil }
    if player.phase == .end { action(value) }
    return value
  }
}

extension _MapGesture: Playable {
  fileprivate func value(for player: GesturePlayer) -> Any? {
    player.value(of: base).map(transform)
  }
}

/// The state is back at its start when the finger is lifted, so it is never written.
extension GestureStateGesture: Playable {
  fileprivate func value(for player: GesturePlayer) -> Any? { player.anyValue(of: base) }
}

extension SimultaneousGesture: Playable {
  fileprivate func value(for player: GesturePlayer) -> Any? {
    let both = Value(first: player.value(of: first), second: player.value(of: second))
    return both.first == nil && both.second == nil ? nil : both
  }
}

extension ExclusiveGesture: Playable {
  fileprivate func value(for player: GesturePlayer) -> Any? {
    player.value(of: first).map(Value.first) ?? player.value(of: second).map(Value.second)
  }
}

extension SequenceGesture: Playable {
  fileprivate func value(for player: GesturePlayer) -> Any? {
    player.value(of: first).map { Value.second($0, player.value(of: second)) }
  }
}
