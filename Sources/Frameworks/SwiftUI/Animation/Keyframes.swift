/// Changes to a value over time.
public protocol Keyframes<Value> {
  associatedtype Value
}

/// The keyframes of one track.
public protocol KeyframeTrackContent<Value> {
  associatedtype Value
}

/// The tracks or keyframes that a builder was given.
public struct _KeyframeList<Value>: Keyframes, KeyframeTrackContent {
  package let elements: [Any]
}

/// Gathers tracks, or the keyframes of a value that is animated whole.
@resultBuilder
public struct KeyframesBuilder<Value> {
  public typealias List = _KeyframeList<Value>

  public static func buildExpression<K: Keyframes>(_ tracks: K) -> List where K.Value == Value {
    List(elements: [tracks])
  }

  @_disfavoredOverload
  public static func buildExpression<K: KeyframeTrackContent>(_ keyframe: K) -> List
  where K.Value == Value { List(elements: [keyframe]) }

  public static func buildBlock(_ lists: List...) -> List { buildArray(lists) }
  public static func buildArray(_ lists: [List]) -> List {
    List(elements: lists.flatMap(\.elements))
  }
  public static func buildOptional(_ list: List?) -> List { list ?? buildBlock() }
  public static func buildEither(first list: List) -> List { list }
  public static func buildEither(second list: List) -> List { list }
}

public typealias KeyframeTrackContentBuilder = KeyframesBuilder

/// The keyframes of one property.
public struct KeyframeTrack<Root, Property, Content: KeyframeTrackContent<Property>>: Keyframes {
  public typealias Value = Root

  package let keyPath: WritableKeyPath<Root, Property>
  package let content: Content

  public init(
    _ keyPath: WritableKeyPath<Root, Property>, @KeyframesBuilder<Property> content: () -> Content
  ) {
    self.keyPath = keyPath
    self.content = content()
  }

  public init(@KeyframesBuilder<Root> content: () -> Content) where Root == Property {
    self.init(\.self, content: content)
  }
}

/// Reaches a value along a timing curve.
public struct LinearKeyframe<Value>: KeyframeTrackContent {
  public var target: Value
  public var duration: TimeInterval
  public var timingCurve: UnitCurve

  public init(_ target: Value, duration: TimeInterval, timingCurve: UnitCurve = .linear) {
    self.target = target
    self.duration = duration
    self.timingCurve = timingCurve
  }
}

/// Reaches a value smoothly.
public struct CubicKeyframe<Value>: KeyframeTrackContent {
  public var target: Value
  public var duration: TimeInterval
  public var startVelocity: Value?
  public var endVelocity: Value?

  public init(
    _ target: Value, duration: TimeInterval, startVelocity: Value? = nil, endVelocity: Value? = nil
  ) {
    self.target = target
    self.duration = duration
    self.startVelocity = startVelocity
    self.endVelocity = endVelocity
  }
}

/// Reaches a value on a spring.
public struct SpringKeyframe<Value>: KeyframeTrackContent {
  public var target: Value
  public var duration: TimeInterval?
  public var spring: Spring
  public var startVelocity: Value?

  public init(
    _ target: Value, duration: TimeInterval? = nil, spring: Spring = Spring(),
    startVelocity: Value? = nil
  ) {
    self.target = target
    self.duration = duration
    self.spring = spring
    self.startVelocity = startVelocity
  }
}

/// Jumps to a value.
public struct MoveKeyframe<Value>: KeyframeTrackContent {
  public var target: Value

  public init(_ target: Value) {
    self.target = target
  }
}
