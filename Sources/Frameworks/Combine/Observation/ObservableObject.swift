import Foundation

/// An object that announces its changes before they happen.
public protocol ObservableObject: AnyObject {
  associatedtype ObjectWillChangePublisher: Publisher = ObservableObjectPublisher
  where ObjectWillChangePublisher.Failure == Never

  var objectWillChange: ObjectWillChangePublisher { get }
}

extension ObservableObject where ObjectWillChangePublisher == ObservableObjectPublisher {
  public var objectWillChange: ObservableObjectPublisher {
    ChangePublishers.shared.publisher(for: self)
  }
}

/// The publisher that an observable object has unless it declares its own.
public final class ObservableObjectPublisher: Publisher {
  public typealias Output = Void
  public typealias Failure = Never

  private let changes: PassthroughSubject<Void, Never> = PassthroughSubject()

  public init() {}

  public func receive<S: Subscriber>(subscriber: S) where S.Input == Void, S.Failure == Never {
    changes.receive(subscriber: subscriber)
  }

  public func send() { changes.send() }
}

/// The synthesized publishers by object identity, as a protocol can't add storage to a class.
final class ChangePublishers: @unchecked Sendable {
  private struct Entry {
    /// Checked at each look-up, because a new object can get the address of a dead one.
    weak var owner: AnyObject?
    let publisher: ObservableObjectPublisher
  }

  static let shared: ChangePublishers = ChangePublishers()

  // Recursive, because dropping an entry releases subscribers, which runs arbitrary code.
  private let lock: NSRecursiveLock = NSRecursiveLock()
  private var entries: [ObjectIdentifier: Entry] = [:]
  private var countAtNextSweep: Int = 64

  func existingPublisher(for owner: AnyObject) -> ObservableObjectPublisher? {
    let entry = lock.withLock { entries[ObjectIdentifier(owner)] }
    return entry?.owner === owner ? entry?.publisher : nil
  }

  func publisher(for owner: AnyObject) -> ObservableObjectPublisher {
    lock.withLock {
      if let publisher = existingPublisher(for: owner) { return publisher }
      let entry = Entry(owner: owner, publisher: ObservableObjectPublisher())
      let replaced = entries.updateValue(entry, forKey: ObjectIdentifier(owner))
      withExtendedLifetime(replaced) { if entries.count >= countAtNextSweep { sweep() } }
      return entry.publisher
    }
  }

  private func sweep() {
    let all = entries
    withExtendedLifetime(all) { entries = all.filter { $0.value.owner != nil } }
    countAtNextSweep = max(64, entries.count * 2)
  }
}
