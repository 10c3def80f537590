/// Which element an assistive technology is on. It holds what is written.
@propertyWrapper
public struct AccessibilityFocusState<Value: Hashable>: DynamicProperty {
  public typealias Binding = FocusState<Value>.Binding

  private let state: FocusState<Value>

  public init() where Value == Bool { state = FocusState() }

  public init<T: Hashable>() where Value == T? { state = FocusState() }

  public init(for technologies: AccessibilityTechnologies) where Value == Bool { self.init() }

  public init<T: Hashable>(for technologies: AccessibilityTechnologies) where Value == T? {
    self.init()
  }

  public var wrappedValue: Value {
    get { state.wrappedValue }
    nonmutating set { state.wrappedValue = newValue }
  }

  public var projectedValue: Binding { state.projectedValue }
}

extension AccessibilityFocusState: Sendable where Value: Sendable {}

extension View {
  public func accessibilityFocused(_ condition: FocusState<Bool>.Binding) -> some View {
    accessibilityFocused(condition, equals: true)
  }

  public func accessibilityFocused<Value>(_ binding: FocusState<Value>.Binding, equals value: Value)
    -> some View
  { modifier(FocusedModifier(.accessibility, binding.base, equals: value)) }

}
