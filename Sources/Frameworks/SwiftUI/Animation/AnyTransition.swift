/// How a view comes and goes. A picture shows it at rest, between the two.
public struct AnyTransition {
  /// What the transition does, for the inspector.
  package indirect enum Kind: Hashable {
    case identity, opacity, slide
    case scale(CGFloat, anchor: UnitPoint)
    case offset(x: CGFloat, y: CGFloat)
    case move(Edge)
    case push(from: Edge)
    case combined(Kind, Kind)
    case asymmetric(insertion: Kind, removal: Kind)
    case animated(Kind, Animation?)
    case custom(name: String)
  }

  package let kind: Kind
  /// What a user's own transition does to the view even at rest.
  var effects: [@MainActor (AnyView) -> AnyView] = []

  init(kind: Kind, effects: [@MainActor (AnyView) -> AnyView] = []) {
    self.kind = kind
    self.effects = effects
  }

  public init<T: Transition>(_ transition: T) {
    nonisolated(unsafe) let transition = transition
    self =
      (transition as? any _SystemTransition)?._erased
      ?? AnyTransition(
        kind: .custom(name: "\(T.self)"),
        effects: [{ AnyView(RestingTransition(transition: transition, content: $0)) }])
  }

  public static var identity: AnyTransition { AnyTransition(kind: .identity) }
  public static var opacity: AnyTransition { AnyTransition(kind: .opacity) }
  public static var slide: AnyTransition { AnyTransition(kind: .slide) }
  public static var scale: AnyTransition { scale(scale: 0) }

  public static func scale(scale: CGFloat, anchor: UnitPoint = .center) -> AnyTransition {
    AnyTransition(kind: .scale(scale, anchor: anchor))
  }
  public static func offset(_ offset: CGSize) -> AnyTransition {
    .offset(x: offset.width, y: offset.height)
  }
  public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> AnyTransition {
    AnyTransition(kind: .offset(x: x, y: y))
  }
  public static func move(edge: Edge) -> AnyTransition { AnyTransition(kind: .move(edge)) }
  public static func push(from edge: Edge) -> AnyTransition {
    AnyTransition(kind: .push(from: edge))
  }

  public static func asymmetric(insertion: AnyTransition, removal: AnyTransition) -> AnyTransition {
    AnyTransition(
      kind: .asymmetric(insertion: insertion.kind, removal: removal.kind),
      effects: insertion.effects + removal.effects)
  }

  public static func modifier<E: ViewModifier>(active: E, identity: E) -> AnyTransition {
    nonisolated(unsafe) let identity = identity
    return AnyTransition(
      kind: .custom(name: "\(E.self)"), effects: [{ AnyView($0.modifier(identity)) }])
  }

  public func combined(with other: AnyTransition) -> AnyTransition {
    AnyTransition(kind: .combined(kind, other.kind), effects: effects + other.effects)
  }

  public func animation(_ animation: Animation?) -> AnyTransition {
    AnyTransition(kind: .animated(kind, animation), effects: effects)
  }
}

private struct RestingTransition<T: Transition>: View {
  @Dynamic var transition: T
  let content: AnyView

  var body: some View {
    transition.body(content: PlaceholderContentView(content: content), phase: .identity)
  }
}

package struct TransitionModifier: BodilessModifier {
  package let transition: AnyTransition

  package func entries(in node: Node, limit: Int, content: () -> any View) -> EntryList {
    guard !transition.effects.isEmpty else {
      return UnchangedModifier(transition: transition).entries(
        in: node, limit: limit, content: content)
    }
    return node.child { transition.effects.reduce(AnyView(content())) { $1($0) } }.entries(
      limit: limit)
  }

  private struct UnchangedModifier: InertModifier {
    let transition: AnyTransition
  }
}

extension View {
  public func transition(_ transition: AnyTransition) -> some View {
    modifier(TransitionModifier(transition: transition))
  }

  @_disfavoredOverload
  public func transition<T: Transition>(_ transition: T) -> some View {
    modifier(TransitionModifier(transition: AnyTransition(transition)))
  }

}
