import StillsSupport

/// A way to read and write a value that is stored elsewhere.
@propertyWrapper @dynamicMemberLookup
public struct Binding<Value> {
  /// The state and the steps into it; nil if closures decide, which can't be compared.
  private let identity: [AnyHashable]?
  private let get: () -> Value
  private let set: (Value) -> Void

  package init(identity: [AnyHashable]?, get: @escaping () -> Value, set: @escaping (Value) -> Void)
  {
    self.identity = identity
    self.get = get
    self.set = set
  }

  public init(get: @escaping () -> Value, set: @escaping (Value) -> Void) {
    self.init(identity: nil, get: get, set: set)
  }

  public init(projectedValue: Binding<Value>) {
    self = projectedValue
  }

  public static func constant(_ value: Value) -> Binding<Value> {
    Binding(get: { value }, set: { _ in })
  }

  public var wrappedValue: Value {
    get { get() }
    nonmutating set { set(newValue) }
  }

  public var projectedValue: Binding<Value> { self }

  public subscript<Member>(dynamicMember keyPath: WritableKeyPath<Value, Member>) -> Binding<Member>
  {
    projecting(keyPath, get: { $0[keyPath: keyPath] }, set: { $0[keyPath: keyPath] = $1 })
  }

  private func projecting<Member>(
    _ step: AnyHashable?, get: @escaping (Value) -> Member,
    set: @escaping (inout Value, Member) -> Void
  ) -> Binding<Member> {
    Binding<Member>(
      identity: step.flatMap { step in identity.map { $0 + [step] } },
      get: { get(wrappedValue) }, set: { set(&wrappedValue, $0) })
  }
}

extension Binding {
  public init<Wrapped>(_ base: Binding<Wrapped>) where Value == Wrapped? {
    self = base.projecting("optional", get: { $0 }, set: { $0 = $1 ?? $0 })
  }

  public init?(_ base: Binding<Value?>) {
    guard let last = base.wrappedValue else { return nil }
    self = base.projecting("unwrapped", get: { $0 ?? last }, set: { $0 = $1 })
  }

  @_disfavoredOverload
  public init<Base: Hashable>(_ base: Binding<Base>) where Value == AnyHashable {
    self = base.projecting("erased", get: { $0 }, set: { $0 = $1.base as? Base ?? $0 })
  }
}

extension Binding: @unchecked Sendable where Value: Sendable {}
extension Binding: DynamicProperty {}

extension Binding: CustomComparable {
  package static func areSame(_ old: Self, _ new: Self) -> Bool {
    old.identity != nil && old.identity == new.identity
  }
}

extension Binding: Identifiable where Value: Identifiable {
  public var id: Value.ID { wrappedValue.id }
}

extension Binding: Sequence, Collection where Value: MutableCollection {
  public typealias Element = Binding<Value.Element>
  public typealias Iterator = IndexingIterator<Binding<Value>>
  public typealias SubSequence = Slice<Binding<Value>>
  public typealias Index = Value.Index

  public var startIndex: Index { wrappedValue.startIndex }
  public var endIndex: Index { wrappedValue.endIndex }
  public var indices: Value.Indices { wrappedValue.indices }

  public func index(after index: Index) -> Index { wrappedValue.index(after: index) }

  /// A row that is going away may be read once more, and then gives its last value.
  public subscript(position: Index) -> Binding<Value.Element> {
    let last = wrappedValue[position]
    return projecting(
      position as? AnyHashable, get: { position < $0.endIndex ? $0[position] : last },
      set: { if position < $0.endIndex { $0[position] = $1 } })
  }
}

extension Binding: BidirectionalCollection
where Value: BidirectionalCollection & MutableCollection {
  public func index(before index: Index) -> Index { wrappedValue.index(before: index) }
}

extension Binding: RandomAccessCollection where Value: RandomAccessCollection & MutableCollection {}

/// Makes bindings to the properties of an observable object.
@propertyWrapper @dynamicMemberLookup
public struct Bindable<Value> {
  public var wrappedValue: Value
  public var projectedValue: Bindable<Value> { self }

  @available(*, unavailable, message: "The wrapped value must be an Observable object")
  public init(wrappedValue: Value) {
    self.wrappedValue = wrappedValue
  }
}

extension Bindable where Value: AnyObject & Observable {
  public init(wrappedValue: Value) {
    self.wrappedValue = wrappedValue
  }

  public init(_ wrappedValue: Value) {
    self.wrappedValue = wrappedValue
  }

  public init(projectedValue: Bindable<Value>) {
    self = projectedValue
  }
}

extension Bindable where Value: AnyObject {
  public subscript<Member>(
    dynamicMember keyPath: ReferenceWritableKeyPath<Value, Member>
  ) -> Binding<Member> {
    let object = wrappedValue
    return Binding(
      identity: [ObjectIdentifier(object), keyPath], get: { object[keyPath: keyPath] },
      set: { object[keyPath: keyPath] = $0 })
  }
}

extension Bindable: Identifiable where Value: Identifiable {
  public var id: Value.ID { wrappedValue.id }
}

extension Bindable: Sendable where Value: Sendable {}

extension Binding: ValueHolder {
  nonisolated package var heldValue: Any? { wrappedValue }
}
