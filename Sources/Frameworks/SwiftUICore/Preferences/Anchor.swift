/// A point or rectangle of one view, which another view can read in its own coordinates.
public struct Anchor<Value> {
  /// Picks a value from a view's frame.
  public struct Source {
    fileprivate let anchor: (CGRect) -> Anchor<Value>
  }

  fileprivate let global: Value
  fileprivate let shift: @Sendable (Value, CGPoint) -> Value

  func value(from origin: CGPoint) -> Value { shift(global, origin) }
}

extension Anchor: Sendable where Value: Sendable {}

extension Anchor: Equatable where Value: Equatable {
  public static func == (a: Self, b: Self) -> Bool { a.global == b.global }
}

extension Anchor.Source where Value == CGRect {
  public static var bounds: Self {
    Self { Anchor(global: $0) { $0.offsetBy(dx: -$1.x, dy: -$1.y) } }
  }

  public static func rect(_ rect: CGRect) -> Self {
    Self { bounds.anchor(rect.offsetBy(dx: $0.minX, dy: $0.minY)) }
  }
}

extension Anchor.Source where Value == CGPoint {
  public static func unitPoint(_ unit: UnitPoint) -> Self {
    Self { Anchor(global: $0.point(at: unit)) { CGPoint(x: $0.x - $1.x, y: $0.y - $1.y) } }
  }

  public static func point(_ point: CGPoint) -> Self {
    Self { topLeading.anchor($0.offsetBy(dx: point.x, dy: point.y)) }
  }

  public static var topLeading: Self { unitPoint(.topLeading) }
  public static var top: Self { unitPoint(.top) }
  public static var topTrailing: Self { unitPoint(.topTrailing) }
  public static var leading: Self { unitPoint(.leading) }
  public static var center: Self { unitPoint(.center) }
  public static var trailing: Self { unitPoint(.trailing) }
  public static var bottomLeading: Self { unitPoint(.bottomLeading) }
  public static var bottom: Self { unitPoint(.bottom) }
  public static var bottomTrailing: Self { unitPoint(.bottomTrailing) }
}

nonisolated extension View {
  public func anchorPreference<Geometry, Key: PreferenceKey>(
    key: Key.Type = Key.self, value: Anchor<Geometry>.Source,
    transform: @escaping (Anchor<Geometry>) -> Key.Value
  ) -> some View {
    transformAnchorPreference(key: key, value: value) { $0 = transform($1) }
  }

  public func transformAnchorPreference<Geometry, Key: PreferenceKey>(
    key: Key.Type = Key.self, value: Anchor<Geometry>.Source,
    transform: @escaping (inout Key.Value, Anchor<Geometry>) -> Void
  ) -> some View {
    transformPreference(key) { (current: inout Key.Value, frame: CGRect) in
      transform(&current, value.anchor(frame))
    }
  }
}
