/// Which of a view's fields has the focus. A focused field has a caret, and no keyboard is drawn.
@propertyWrapper
public struct FocusState<Value: Hashable>: DynamicProperty {
  /// A way to read and move the focus from another view.
  @propertyWrapper
  public struct Binding {
    package let base: SwiftUICore.Binding<Value>

    public var wrappedValue: Value {
      get { base.wrappedValue }
      nonmutating set { base.wrappedValue = newValue }
    }

    public var projectedValue: Binding { self }
  }

  private let state: State<Value>

  public init() where Value == Bool { state = State(wrappedValue: false) }

  public init<T: Hashable>() where Value == T? { state = State(wrappedValue: nil) }

  public var wrappedValue: Value {
    get { state.wrappedValue }
    nonmutating set { state.wrappedValue = newValue }
  }

  public var projectedValue: Binding { Binding(base: state.projectedValue) }
}

extension FocusState: Sendable where Value: Sendable {}
extension FocusState.Binding: Sendable where Value: Sendable {}

/// What a view does with the focus.
public struct FocusInteractions: OptionSet, Hashable, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let activate: Self = Self(rawValue: 1 << 0)
  public static let edit: Self = Self(rawValue: 1 << 1)
  public static let automatic: Self = [.activate, .edit]
}

/// When a default focus applies.
public enum DefaultFocusEvaluationPriority: Hashable, Sendable {
  case automatic, userInitiated
}

package struct FocusedModifier: EnvironmentModifier {
  package enum Role {
    case field, searchField, accessibility
    case initial(DefaultFocusEvaluationPriority)
  }

  package let role: Role
  /// The state, and the value that it has while this view is focused.
  package let state: Binding<AnyHashable>
  package let value: AnyHashable
  package let isFocused: Bool
  /// Takes the focus away from whatever has it in the state.
  package let resign: () -> Void

  init<Value: Hashable>(_ role: Role, _ state: Binding<Value>, equals value: Value) {
    self.role = role
    self.state = Binding<AnyHashable>(state)
    self.value = value
    isFocused = state.wrappedValue == value
    resign = {
      let idle: Any =
        (Value.self as? any ExpressibleByNilLiteral.Type)?.init(nilLiteral: ()) ?? false
      if let idle = idle as? Value { state.wrappedValue = idle }
    }
  }

  package func apply(to environment: inout EnvironmentValues) {
    guard isFocused else { return }
    switch role {
    case .field: environment.isFocused = true
    case .searchField: environment.searchExtras.isFocused = true
    case .accessibility, .initial: break
    }
  }
}

package struct FocusableModifier: InertModifier {
  package let isFocusable: Bool
  package var interactions: FocusInteractions = .automatic
  package var onFocusChange: ((Bool) -> Void)?
}

package struct FocusSectionModifier: InertModifier {
}

extension EnvironmentValues {
  private struct IsFocusedKey: EnvironmentKey { static var defaultValue: Bool { false } }

  public package(set) var isFocused: Bool {
    get { self[IsFocusedKey.self] }
    set { self[IsFocusedKey.self] = newValue }
  }

  private struct IsFocusEffectEnabledKey: EnvironmentKey { static var defaultValue: Bool { true } }

  public var isFocusEffectEnabled: Bool {
    get { self[IsFocusEffectEnabledKey.self] }
    set { self[IsFocusEffectEnabledKey.self] = newValue }
  }

}

extension View {
  public func focused(_ condition: FocusState<Bool>.Binding) -> some View {
    focused(condition, equals: true)
  }

  public func focused<Value>(_ binding: FocusState<Value>.Binding, equals value: Value) -> some View
  { modifier(FocusedModifier(.field, binding.base, equals: value)) }

  public func searchFocused(_ condition: FocusState<Bool>.Binding) -> some View {
    searchFocused(condition, equals: true)
  }

  public func searchFocused<Value>(_ binding: FocusState<Value>.Binding, equals value: Value)
    -> some View
  { modifier(FocusedModifier(.searchField, binding.base, equals: value)) }

  public func defaultFocus<Value>(
    _ binding: FocusState<Value>.Binding, _ value: Value,
    priority: DefaultFocusEvaluationPriority = .automatic
  ) -> some View { modifier(FocusedModifier(.initial(priority), binding.base, equals: value)) }

  public func focusable(_ isFocusable: Bool = true, interactions: FocusInteractions = .automatic)
    -> some View
  { modifier(FocusableModifier(isFocusable: isFocusable, interactions: interactions)) }

  public func focusable(_ isFocusable: Bool = true, onFocusChange: @escaping (Bool) -> Void)
    -> some View
  { modifier(FocusableModifier(isFocusable: isFocusable, onFocusChange: onFocusChange)) }

  public func focusSection() -> some View { modifier(FocusSectionModifier()) }

  public func focusEffectDisabled(_ disabled: Bool = true) -> some View {
    transformEnvironment(\.isFocusEffectEnabled) { $0 = $0 && !disabled }
  }

}
