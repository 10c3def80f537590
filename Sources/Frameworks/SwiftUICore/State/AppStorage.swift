import StillsSupport
import Synchronization

/// A type that `AppStorage` and `SceneStorage` can hold as it is. Not for use outside Stills.
public protocol _StorableValue {}

extension Bool: _StorableValue {}
extension Int: _StorableValue {}
extension Double: _StorableValue {}
extension String: _StorableValue {}
extension URL: _StorableValue {}
extension Data: _StorableValue {}
extension Date: _StorableValue {}

/// One key of the defaults. Writes stay in memory, so that no picture leaves anything behind.
package final class StoredKey: @unchecked Sendable {
  private struct Name: Hashable {
    let store: ObjectIdentifier?
    let key: String
  }

  private static let all: Mutex<[Name: StoredKey]> = Mutex([:])

  private let key: String
  private let store: UserDefaults?
  private let written: StateLocation<Any??> = StateLocation(nil)

  private init(key: String, store: UserDefaults?) {
    self.key = key
    self.store = store
  }

  static func named(_ key: String, in store: UserDefaults?) -> StoredKey {
    all.withLock { all in
      let name = Name(store: store.map(ObjectIdentifier.init), key: key)
      let found = all[name] ?? StoredKey(key: key, store: store)
      all[name] = found
      return found
    }
  }

  /// Forgets every write, for a process that draws more than one picture.
  package static func resetAll() {
    all.withLock { for key in $0.values { key.written.value = nil } }
  }

  var value: Any? {
    get { written.value ?? store?.object(forKey: key) }
    set { written.value = .some(newValue) }
  }
}

/// A stored key, read and written as one type.
private struct StoredValue<Value> {
  let key: String
  let decode: (Any?) -> Value
  let encode: (Value) -> Any?

  init(_ key: String, default fallback: Value) {
    self.key = key
    decode = { $0.flatMap { $0 as? Value } ?? fallback }
    encode = { $0 }
  }

  init<Raw: RawRepresentable>(_ key: String, default fallback: Value, raw: Raw.Type) {
    self.key = key
    decode = { ($0 as? Raw.RawValue).flatMap(Raw.init).flatMap { $0 as? Value } ?? fallback }
    encode = { ($0 as? Raw)?.rawValue }
  }

  func binding(in store: UserDefaults?) -> Binding<Value> {
    let stored = StoredKey.named(key, in: store)
    return Binding(
      identity: [ObjectIdentifier(stored)], get: { decode(stored.value) },
      set: { new in
        if !ValueComparison.areSame(decode(stored.value), new) { stored.value = encode(new) }
      })
  }
}

private struct DefaultStoreKey: EnvironmentKey {
  static var defaultValue: UserDefaults { .standard }
}

extension EnvironmentValues {
  fileprivate var defaultAppStorage: UserDefaults {
    get { self[DefaultStoreKey.self] }
    set { self[DefaultStoreKey.self] = newValue }
  }
}

nonisolated extension View {
  public func defaultAppStorage(_ store: UserDefaults) -> some View {
    environment(\.defaultAppStorage, store)
  }
}

/// A value in the user's defaults.
@propertyWrapper
public struct AppStorage<Value>: DynamicProperty {
  @Environment(\.defaultAppStorage) private var defaultStore: UserDefaults
  private let stored: StoredValue<Value>
  private let store: UserDefaults?

  public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil)
  where Value: _StorableValue {
    stored = StoredValue(key, default: wrappedValue)
    self.store = store
  }

  public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil)
  where Value: RawRepresentable, Value.RawValue: _StorableValue {
    stored = StoredValue(key, default: wrappedValue, raw: Value.self)
    self.store = store
  }

  public init<Wrapped: _StorableValue>(_ key: String, store: UserDefaults? = nil)
  where Value == Wrapped? {
    stored = StoredValue(key, default: nil)
    self.store = store
  }

  public init<Raw: RawRepresentable>(_ key: String, store: UserDefaults? = nil)
  where Value == Raw?, Raw.RawValue: _StorableValue {
    stored = StoredValue(key, default: nil, raw: Raw.self)
    self.store = store
  }

  public var wrappedValue: Value {
    get { projectedValue.wrappedValue }
    nonmutating set { projectedValue.wrappedValue = newValue }
  }

  public var projectedValue: Binding<Value> { stored.binding(in: store ?? defaultStore) }
}

extension AppStorage: @unchecked Sendable where Value: Sendable {}

extension AppStorage: CustomComparable {
  package static func areSame(_ old: Self, _ new: Self) -> Bool {
    old.stored.key == new.stored.key && old.store === new.store
  }
}

/// A value that a scene keeps.
@propertyWrapper
public struct SceneStorage<Value>: DynamicProperty {
  private let stored: StoredValue<Value>

  public init(wrappedValue: Value, _ key: String) where Value: _StorableValue {
    stored = StoredValue(key, default: wrappedValue)
  }

  public init(wrappedValue: Value, _ key: String)
  where Value: RawRepresentable, Value.RawValue: _StorableValue {
    stored = StoredValue(key, default: wrappedValue, raw: Value.self)
  }

  public init<Wrapped: _StorableValue>(_ key: String) where Value == Wrapped? {
    stored = StoredValue(key, default: nil)
  }

  public init<Raw: RawRepresentable>(_ key: String)
  where Value == Raw?, Raw.RawValue: _StorableValue {
    stored = StoredValue(key, default: nil, raw: Raw.self)
  }

  public var wrappedValue: Value {
    get { projectedValue.wrappedValue }
    nonmutating set { projectedValue.wrappedValue = newValue }
  }

  public var projectedValue: Binding<Value> { stored.binding(in: nil) }
}

extension SceneStorage: CustomComparable {
  package static func areSame(_ old: Self, _ new: Self) -> Bool { old.stored.key == new.stored.key }
}

extension AppStorage: ValueHolder {
  nonisolated package var heldValue: Any? { wrappedValue }
}

extension SceneStorage: ValueHolder {
  nonisolated package var heldValue: Any? { wrappedValue }
}
