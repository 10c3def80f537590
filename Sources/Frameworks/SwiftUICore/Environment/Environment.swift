import StillsSupport

/// Reads a value from the environment of a view.
@propertyWrapper
public struct Environment<Value> {
  /// What is read, for comparing: a key path or an object's type.
  private let source: AnyHashable
  /// Nil if an object that must be there is missing.
  private let read: (EnvironmentValues) -> Value?
  private var value: Value?

  public init(_ keyPath: KeyPath<EnvironmentValues, Value>) {
    source = keyPath
    read = { .some($0[keyPath: keyPath]) }
  }

  public init(_ objectType: Value.Type) where Value: AnyObject & Observable {
    source = ObjectIdentifier(objectType)
    read = { $0[object: objectType] }
  }

  public init<Object: AnyObject & Observable>(_ objectType: Object.Type) where Value == Object? {
    source = ObjectIdentifier(objectType)
    read = { .some($0[object: objectType]) }
  }

  public var wrappedValue: Value {
    guard let value = value ?? read(EnvironmentValues()) else {
      fatalError(
        "No observable object of type \(Value.self) is in the environment. Such a preview "
          + "crashes in Xcode too. Give one with .environment(_:) on the preview.")
    }
    return value
  }
}

extension Environment: @unchecked Sendable where Value: Sendable {}

extension Environment: InstalledProperty, CustomComparable {
  package mutating func install(in store: PropertyStore, name: String) {
    value = read(store.environment)
    if value == nil { store.missingObjects.append("\(name): \(Value.self)") }
  }

  package static func areSame(_ old: Self, _ new: Self) -> Bool { old.source == new.source }
}

/// Makes a view from the whole environment.
package struct EnvironmentReader<Content: View>: View {
  @Environment(\.self) private var environment: EnvironmentValues
  private let content: (EnvironmentValues) -> Content

  package init(@ViewBuilder content: @escaping (EnvironmentValues) -> Content) {
    self.content = content
  }

  package var body: some View { content(environment) }
}

nonisolated package struct EnvironmentWritingModifier<Value>: EnvironmentModifier {
  package let keyPath: WritableKeyPath<EnvironmentValues, Value>
  package let value: Value

  package func apply(to environment: inout EnvironmentValues) {
    environment[keyPath: keyPath] = value
  }
}

nonisolated package struct EnvironmentTransformModifier<Value>: EnvironmentModifier {
  package let keyPath: WritableKeyPath<EnvironmentValues, Value>
  package let transform: (inout Value) -> Void

  package func apply(to environment: inout EnvironmentValues) {
    transform(&environment[keyPath: keyPath])
  }
}

nonisolated package struct EnvironmentObjectModifier<Object: AnyObject>: EnvironmentModifier {
  package let object: Object?

  package func apply(to environment: inout EnvironmentValues) {
    environment[object: Object.self] = object
  }
}

nonisolated extension View {
  public func environment<Value>(
    _ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value
  ) -> some View {
    modifier(EnvironmentWritingModifier(keyPath: keyPath, value: value))
  }

  public func transformEnvironment<Value>(
    _ keyPath: WritableKeyPath<EnvironmentValues, Value>,
    transform: @escaping (inout Value) -> Void
  ) -> some View {
    modifier(EnvironmentTransformModifier(keyPath: keyPath, transform: transform))
  }

  public func environment<Object: AnyObject & Observable>(_ object: Object?) -> some View {
    modifier(EnvironmentObjectModifier(object: object))
  }

  public func environmentObject<Object: ObservableObject>(_ object: Object) -> some View {
    modifier(EnvironmentObjectModifier(object: object))
  }
}

extension Environment: ValueHolder {
  nonisolated package var heldValue: Any? { value }
}
