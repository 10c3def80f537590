import Foundation

/// A property of a class that publishes each new value just before it is stored.
@propertyWrapper
public struct Published<Value> {
  fileprivate final class Storage {
    let audience: Audience<Value, Never> = Audience()
    /// Known once the projection is read, so that `assign(to:)` can announce its writes.
    weak var owner: AnyObject?
    var assignments: [AnyCancellable] = []
    private let lock: NSRecursiveLock = NSRecursiveLock()
    private var stored: Value

    init(_ value: Value) { stored = value }

    var value: Value { lock.withLock { stored } }

    func write(_ value: Value, owner: AnyObject?) {
      if let owner { ChangePublishers.shared.existingPublisher(for: owner)?.send() }
      for outlet in audience.outlets { outlet.sendLatest(value) }
      let old = self.value
      withExtendedLifetime(old) { lock.withLock { stored = value } }
    }
  }

  /// Gives the property's present value and each later one.
  public struct Publisher: Combine.Publisher {
    public typealias Output = Value
    public typealias Failure = Never

    fileprivate let storage: Storage

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Value, S.Failure == Never {
      storage.audience.admit(AnySubscriber(subscriber), current: .some(storage.value))
    }
  }

  private let storage: Storage

  public init(wrappedValue: Value) { storage = Storage(wrappedValue) }
  public init(initialValue: Value) { storage = Storage(initialValue) }

  @available(*, unavailable, message: "@Published is only available on properties of classes")
  public var wrappedValue: Value {
    get { storage.value }
    set { storage.write(newValue, owner: nil) }
  }

  /// The present value, read without its owner.
  package var storedValue: Value { storage.value }

  /// The setter exists only so that the projection can be passed `inout` to `assign(to:)`.
  public var projectedValue: Publisher {
    get { Publisher(storage: storage) }
    set {}
  }

  public static subscript<Owner: AnyObject>(
    _enclosingInstance owner: Owner,
    wrapped wrappedKeyPath: ReferenceWritableKeyPath<Owner, Value>,
    storage storageKeyPath: ReferenceWritableKeyPath<Owner, Published<Value>>
  ) -> Value {
    get { owner[keyPath: storageKeyPath].storage.value }
    set { owner[keyPath: storageKeyPath].storage.write(newValue, owner: owner) }
  }

  public static subscript<Owner: AnyObject>(
    _enclosingInstance owner: Owner,
    projected projectedKeyPath: ReferenceWritableKeyPath<Owner, Publisher>,
    storage storageKeyPath: ReferenceWritableKeyPath<Owner, Published<Value>>
  ) -> Publisher {
    get {
      let storage = owner[keyPath: storageKeyPath].storage
      storage.owner = owner
      return Publisher(storage: storage)
    }
    set {}
  }
}

extension Publisher where Failure == Never {
  /// Writes each value to the property, for as long as the property lives.
  public func assign(to published: inout Published<Output>.Publisher) {
    let storage = published.storage
    let assignment = sink { [weak storage] in storage?.write($0, owner: storage?.owner) }
    storage.assignments.append(assignment)
  }
}
