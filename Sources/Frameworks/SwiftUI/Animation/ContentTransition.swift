/// How a view changes when its content does.
public struct ContentTransition: Equatable, Sendable {
  package let name: String

  public static let identity: Self = Self(name: "identity")
  public static let opacity: Self = Self(name: "opacity")
  public static let interpolate: Self = Self(name: "interpolate")
  public static var symbolEffect: Self { symbolEffect(.automatic) }

  public static func numericText(countsDown: Bool = false) -> Self {
    Self(name: "numericText(countsDown: \(countsDown))")
  }
  public static func numericText(value: Double) -> Self {
    Self(name: "numericText(value: \(value))")
  }

  public static func symbolEffect<T: ContentTransitionSymbolEffect & SymbolEffect>(
    _ effect: T, options: SymbolEffectOptions = .default
  ) -> Self {
    Self(name: "symbolEffect(\(effect))")
  }
}

extension EnvironmentValues {
  private struct ContentTransitionKey: EnvironmentKey {
    static var defaultValue: ContentTransition { .opacity }
  }

  public var contentTransition: ContentTransition {
    get { self[ContentTransitionKey.self] }
    set { self[ContentTransitionKey.self] = newValue }
  }

  private struct ContentTransitionAddsDrawingGroupKey: EnvironmentKey {
    static var defaultValue: Bool { false }
  }

  public var contentTransitionAddsDrawingGroup: Bool {
    get { self[ContentTransitionAddsDrawingGroupKey.self] }
    set { self[ContentTransitionAddsDrawingGroupKey.self] = newValue }
  }

}

extension View {
  public func contentTransition(_ transition: ContentTransition) -> some View {
    environment(\.contentTransition, transition)
  }

}
