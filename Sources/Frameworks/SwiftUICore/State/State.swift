import StillsSupport

/// A value whose readers run again when it is changed.
package final class StateLocation<Value>: @unchecked Sendable {
  private let source: ChangeSource = ChangeSource()
  private var stored: Value

  package init(_ value: Value) {
    stored = value
  }

  package var value: Value {
    get {
      source.noteRead()
      return stored
    }
    set {
      let isChanged = !ValueComparison.areSame(stored, newValue)
      stored = newValue
      if isChanged { source.noteChange() }
    }
  }

  package var binding: Binding<Value> {
    Binding(identity: [ObjectIdentifier(self)], get: { self.value }, set: { self.value = $0 })
  }
}

/// Tells a copy of a view from an equal view that was made anew, whose state starts afresh.
package final class StateOrigin: Sendable {}

/// A value that lasts as long as the identity of its view.
@propertyWrapper
public struct State<Value> {
  package let origin: StateOrigin = StateOrigin()
  private let initialValue: Value
  private var location: StateLocation<Value>?

  public init(wrappedValue value: Value) {
    initialValue = value
  }

  public init(initialValue value: Value) {
    initialValue = value
  }

  /// Outside a hosted view this is the initial value, and a write is lost, as on iOS.
  public var wrappedValue: Value {
    get { location.map(\.value) ?? initialValue }
    nonmutating set { location?.value = newValue }
  }

  public var projectedValue: Binding<Value> { location?.binding ?? .constant(initialValue) }
}

extension State where Value: ExpressibleByNilLiteral {
  public init() {
    self.init(wrappedValue: nil)
  }
}

extension State: Sendable where Value: Sendable {}

extension State: InstalledProperty, CustomComparable {
  package mutating func install(in store: PropertyStore, name: String) {
    location = store.slot { StateLocation(initialValue) }
  }

  package static func areSame(_ old: Self, _ new: Self) -> Bool { true }
}

/// State that a gesture changes while it lasts.
@propertyWrapper
public struct GestureState<Value>: DynamicProperty {
  package let state: State<Value>

  public init(wrappedValue: Value) {
    state = State(wrappedValue: wrappedValue)
  }

  public init(initialValue: Value) {
    self.init(wrappedValue: initialValue)
  }

  public init() where Value: ExpressibleByNilLiteral {
    self.init(wrappedValue: nil)
  }

  public var wrappedValue: Value { state.wrappedValue }
  public var projectedValue: GestureState<Value> { self }
}

/// An identifier that belongs to one identity of a view.
@propertyWrapper
public struct Namespace: Sendable {
  public struct ID: Hashable, Sendable {
    let serial: Int
  }

  public private(set) var wrappedValue: ID = ID(serial: 0)

  public init() {}
}

extension Namespace: InstalledProperty, CustomComparable {
  package mutating func install(in store: PropertyStore, name: String) {
    wrappedValue = store.slot { StateLocation(ID(serial: store.node.graph.nextSerial())) }.value
  }

  package static func areSame(_ old: Self, _ new: Self) -> Bool { true }
}

extension State: ValueHolder {
  nonisolated package var heldValue: Any? { wrappedValue }
}

extension Namespace.ID: ValueHolder {
  nonisolated package var heldValue: Any? { nil }
}
