package struct AnimationModifier: InertModifier {
  package let animation: Animation?
  package var value: (any Equatable)?
}

package struct TransactionModifier: InertModifier {
  package let transform: (inout Transaction) -> Void
  package var value: (any Equatable)?
}

/// The parts of a frame that two views share.
public struct MatchedGeometryProperties: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let position: Self = Self(rawValue: 1 << 0)
  public static let size: Self = Self(rawValue: 1 << 1)
  public static let frame: Self = [.position, .size]
}

package struct MatchedGeometryModifier: InertModifier {
  package let id: AnyHashable
  package let namespace: Namespace.ID
  package let properties: MatchedGeometryProperties
  package let anchor: UnitPoint
  package let isSource: Bool
}

/// Stands for a view in the closure of an animator, a transition or a scoped animation.
public struct PlaceholderContentView<Value>: View {
  let content: AnyView

  public var body: some View { content }
}

extension View {
  var asPlaceholder: PlaceholderContentView<Self> { PlaceholderContentView(content: AnyView(self)) }

  public func animation(_ animation: Animation?) -> some View {
    modifier(AnimationModifier(animation: animation))
  }

  public func animation<V: Equatable>(_ animation: Animation?, value: V) -> some View {
    modifier(AnimationModifier(animation: animation, value: value))
  }

  public func animation<V: View>(
    _ animation: Animation?, @ViewBuilder body: (PlaceholderContentView<Self>) -> V
  ) -> some View { body(asPlaceholder).animation(animation) }

  public func transaction(_ transform: @escaping (inout Transaction) -> Void) -> some View {
    modifier(TransactionModifier(transform: transform))
  }

  public func transaction(value: some Equatable, _ transform: @escaping (inout Transaction) -> Void)
    -> some View
  { modifier(TransactionModifier(transform: transform, value: value)) }

  public func transaction<V: View>(
    _ transform: @escaping (inout Transaction) -> Void,
    @ViewBuilder body: (PlaceholderContentView<Self>) -> V
  ) -> some View { body(asPlaceholder).transaction(transform) }

  /// A source keeps its own frame. Only a view that follows one would be moved.
  public func matchedGeometryEffect<ID: Hashable>(
    id: ID, in namespace: Namespace.ID, properties: MatchedGeometryProperties = .frame,
    anchor: UnitPoint = .center, isSource: Bool = true
  ) -> some View {
    modifier(
      MatchedGeometryModifier(
        id: id, namespace: namespace, properties: properties, anchor: anchor, isSource: isSource)
    )
    .notDrawn("matchedGeometryEffect(isSource: false)", id, properties, anchor, if: !isSource)
  }
}

extension ViewModifier {
  public func animation(_ animation: Animation?) -> some ViewModifier {
    concat(AnimationModifier(animation: animation))
  }

  public func transaction(_ transform: @escaping (inout Transaction) -> Void) -> some ViewModifier {
    concat(TransactionModifier(transform: transform))
  }
}
