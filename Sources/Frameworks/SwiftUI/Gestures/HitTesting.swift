/// What a content shape is used for.
public struct ContentShapeKinds: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let interaction: Self = Self(rawValue: 1 << 0)
  public static let dragPreview: Self = Self(rawValue: 1 << 1)
  public static let contextMenuPreview: Self = Self(rawValue: 1 << 2)
  public static let hoverEffect: Self = Self(rawValue: 1 << 3)
  public static let focusEffect: Self = Self(rawValue: 1 << 4)
  public static let accessibility: Self = Self(rawValue: 1 << 5)
}

package struct ContentShapeModifier: InertModifier {
  package let kinds: ContentShapeKinds
  package let shape: any Shape
  package let isEvenOdd: Bool
}

package struct HitTestingModifier: InertModifier {
  package let isEnabled: Bool
}

package struct DeferredSystemGesturesModifier: InertModifier {
  package let edges: Edge.Set
}

extension View {
  public func contentShape<S: Shape>(_ shape: S, eoFill: Bool = false) -> some View {
    contentShape(.interaction, shape, eoFill: eoFill)
  }

  public func contentShape<S: Shape>(_ kinds: ContentShapeKinds, _ shape: S, eoFill: Bool = false)
    -> some View
  { modifier(ContentShapeModifier(kinds: kinds, shape: shape, isEvenOdd: eoFill)) }

  public func allowsHitTesting(_ enabled: Bool) -> some View {
    modifier(HitTestingModifier(isEnabled: enabled))
  }

  public func defersSystemGestures(on edges: Edge.Set) -> some View {
    modifier(DeferredSystemGesturesModifier(edges: edges))
  }

}
