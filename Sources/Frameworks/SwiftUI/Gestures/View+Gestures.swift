/// Whose gestures stay active when one is added.
public struct GestureMask: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let gesture: Self = Self(rawValue: 1 << 0)
  public static let subviews: Self = Self(rawValue: 1 << 1)
  public static let all: Self = [.gesture, .subviews]
  public static let none: Self = []
}

package struct GestureModifier: InertModifier {
  package enum Priority {
    case normal, high, simultaneous
  }

  package let gesture: (any Gesture)?
  package let priority: Priority
  package let mask: GestureMask
  package var name: String?
}

package struct TapGestureModifier: InertModifier {
  package let count: Int
  package var coordinateSpace: CoordinateSpace = .local
  package let action: (CGPoint) -> Void
}

package struct LongPressGestureModifier: InertModifier {
  package let minimumDuration: Double
  package let maximumDistance: CGFloat
  package let action: () -> Void
  package let onPressingChanged: ((Bool) -> Void)?
}

extension View {
  public func gesture(_ gesture: (some Gesture)?, including mask: GestureMask = .all) -> some View {
    modifier(GestureModifier(gesture: gesture, priority: .normal, mask: mask))
  }

  public func highPriorityGesture(_ gesture: (some Gesture)?, including mask: GestureMask = .all)
    -> some View
  { modifier(GestureModifier(gesture: gesture, priority: .high, mask: mask)) }

  public func simultaneousGesture(_ gesture: (some Gesture)?, including mask: GestureMask = .all)
    -> some View
  { modifier(GestureModifier(gesture: gesture, priority: .simultaneous, mask: mask)) }

  @_disfavoredOverload
  public func gesture(_ gesture: (some Gesture)?, name: String? = nil, isEnabled: Bool = true)
    -> some View
  {
    modifier(
      GestureModifier(
        gesture: gesture, priority: .normal, mask: isEnabled ? .all : .subviews, name: name))
  }

  @_disfavoredOverload
  public func highPriorityGesture(
    _ gesture: (some Gesture)?, name: String? = nil, isEnabled: Bool = true
  ) -> some View {
    modifier(
      GestureModifier(
        gesture: gesture, priority: .high, mask: isEnabled ? .all : .subviews, name: name))
  }

  @_disfavoredOverload
  public func simultaneousGesture(
    _ gesture: (some Gesture)?, name: String? = nil, isEnabled: Bool = true
  ) -> some View {
    modifier(
      GestureModifier(
        gesture: gesture, priority: .simultaneous, mask: isEnabled ? .all : .subviews, name: name))
  }

  public func onTapGesture(count: Int = 1, perform action: @escaping () -> Void) -> some View {
    modifier(TapGestureModifier(count: count) { _ in action() })
  }

  @_disfavoredOverload
  public func onTapGesture(
    count: Int = 1, coordinateSpace: CoordinateSpace = .local,
    perform action: @escaping (CGPoint) -> Void
  ) -> some View {
    modifier(TapGestureModifier(count: count, coordinateSpace: coordinateSpace, action: action))
  }

  public func onTapGesture(
    count: Int = 1, coordinateSpace: some CoordinateSpaceProtocol,
    perform action: @escaping (CGPoint) -> Void
  ) -> some View {
    modifier(
      TapGestureModifier(
        count: count, coordinateSpace: coordinateSpace.coordinateSpace, action: action))
  }

  public func onLongPressGesture(
    minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10,
    perform action: @escaping () -> Void, onPressingChanged: ((Bool) -> Void)? = nil
  ) -> some View {
    modifier(
      LongPressGestureModifier(
        minimumDuration: minimumDuration, maximumDistance: maximumDistance, action: action,
        onPressingChanged: onPressingChanged))
  }

  @_disfavoredOverload
  public func onLongPressGesture(
    minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, pressing: ((Bool) -> Void)?,
    perform action: @escaping () -> Void
  ) -> some View {
    modifier(
      LongPressGestureModifier(
        minimumDuration: minimumDuration, maximumDistance: maximumDistance, action: action,
        onPressingChanged: pressing))
  }

}
