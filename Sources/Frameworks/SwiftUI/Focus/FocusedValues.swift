/// Names a value that the focused view offers.
public protocol FocusedValueKey {
  associatedtype Value
}

/// The values that the focused view offers.
public struct FocusedValues {
  private var values: [ObjectIdentifier: Any] = [:]

  public subscript<Key: FocusedValueKey>(key: Key.Type) -> Key.Value? {
    get { values[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } }
    set { values[ObjectIdentifier(key)] = newValue }
  }
}

/// A value from the focused view. No view has the focus in a picture, so it is nil.
@propertyWrapper
public struct FocusedValue<Value>: DynamicProperty {
  public init(_ keyPath: KeyPath<FocusedValues, Value?>) {
    wrappedValue = FocusedValues()[keyPath: keyPath]
  }

  public init(_ type: Value.Type) where Value: AnyObject & Observable { wrappedValue = nil }

  public let wrappedValue: Value?
}

/// A binding from the focused view, which is nil like a `FocusedValue`.
@propertyWrapper
public struct FocusedBinding<Value>: DynamicProperty {
  private let binding: Binding<Value>?

  public init(_ keyPath: KeyPath<FocusedValues, Binding<Value>?>) {
    binding = FocusedValues()[keyPath: keyPath]
  }

  public var wrappedValue: Value? {
    get { binding?.wrappedValue }
    nonmutating set { if let newValue { binding?.wrappedValue = newValue } }
  }

  public var projectedValue: Binding<Value?> {
    Binding(get: { wrappedValue }, set: { wrappedValue = $0 })
  }
}

/// An object from the focused view, which is nil like a `FocusedValue`.
@propertyWrapper
public struct FocusedObject<ObjectType: ObservableObject>: DynamicProperty {
  public init() {}

  public var wrappedValue: ObjectType? { nil }
}

package struct FocusedValueModifier: InertModifier {
  package var keyPath: AnyKeyPath?
  package let value: Any?
  package let isSceneWide: Bool
}

extension View {
  public func focusedValue<Value>(
    _ keyPath: WritableKeyPath<FocusedValues, Value?>, _ value: Value?
  ) -> some View {
    modifier(FocusedValueModifier(keyPath: keyPath, value: value, isSceneWide: false))
  }

  public func focusedSceneValue<Value>(
    _ keyPath: WritableKeyPath<FocusedValues, Value?>, _ value: Value?
  ) -> some View {
    modifier(FocusedValueModifier(keyPath: keyPath, value: value, isSceneWide: true))
  }

  public func focusedValue<T: AnyObject & Observable>(_ object: T?) -> some View {
    modifier(FocusedValueModifier(value: object, isSceneWide: false))
  }

  public func focusedSceneValue<T: AnyObject & Observable>(_ object: T?) -> some View {
    modifier(FocusedValueModifier(value: object, isSceneWide: true))
  }

  public func focusedObject<T: ObservableObject>(_ object: T?) -> some View {
    modifier(FocusedValueModifier(value: object, isSceneWide: false))
  }

  public func focusedSceneObject<T: ObservableObject>(_ object: T?) -> some View {
    modifier(FocusedValueModifier(value: object, isSceneWide: true))
  }

}
