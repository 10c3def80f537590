/// Where a view is in its transition.
public enum TransitionPhase: Hashable, Sendable {
  case willAppear, identity, didDisappear

  public var isIdentity: Bool { self == .identity }
  public var value: Double { self == .willAppear ? -1 : self == .identity ? 0 : 1 }
}

/// What kind of change a transition makes.
public struct TransitionProperties: Sendable {
  public var hasMotion: Bool

  public init(hasMotion: Bool = true) {
    self.hasMotion = hasMotion
  }
}

/// Describes a view at each phase of its coming and going.
@MainActor @preconcurrency
public protocol Transition {
  associatedtype Body: View
  typealias Content = PlaceholderContentView<Self>
  @ViewBuilder func body(content: Content, phase: TransitionPhase) -> Body
  static var properties: TransitionProperties { get }
}

extension Transition {
  public static var properties: TransitionProperties { TransitionProperties() }

  public func apply<V: View>(content: V, phase: TransitionPhase) -> some View {
    body(content: PlaceholderContentView(content: AnyView(content)), phase: phase)
  }

  public func combined<T: Transition>(with other: T) -> some Transition {
    ComposedTransition(_erased: AnyTransition(self).combined(with: AnyTransition(other)))
  }

  public func animation(_ animation: Animation?) -> some Transition {
    ComposedTransition(_erased: AnyTransition(self).animation(animation))
  }
}

/// One of the system's transitions. Not for use outside Stills.
public protocol _SystemTransition {
  var _erased: AnyTransition { get }
}

extension Transition where Self: _SystemTransition {
  /// A view that isn't at rest is shown as gone.
  public func body(content: PlaceholderContentView<Self>, phase: TransitionPhase) -> some View {
    content.transition(_erased).opacity(phase.isIdentity || _erased.kind == .identity ? 1 : 0)
  }
}

private struct ComposedTransition: _SystemTransition {
  let _erased: AnyTransition
}

extension ComposedTransition: Transition {}
