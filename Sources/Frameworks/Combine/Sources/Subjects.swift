import Foundation

/// A publisher that is told its values from outside.
public protocol Subject<Output, Failure>: AnyObject, Publisher {
  func send(_ value: Output)
  func send(completion: Subscribers.Completion<Failure>)
  func send(subscription: any Subscription)
}

extension Subject where Output == Void {
  public func send() { send(()) }
}

/// The subscribers of a subject, in the order in which they came.
final class Audience<Output, Failure: Error> {
  private let lock: NSLock = NSLock()
  private var members: [Outlet<Output, Failure>] = []
  private var completion: Subscribers.Completion<Failure>?
  private var upstreams: [AnyCancellable] = []

  var outlets: [Outlet<Output, Failure>] { lock.withLock { members } }
  var isComplete: Bool { lock.withLock { completion != nil } }

  /// Adds a subscriber, whose first value is `current` if there is one.
  func admit(_ subscriber: AnySubscriber<Output, Failure>, current: Output? = nil) {
    let outlet = Outlet(subscriber)
    let end = lock.withLock {
      if completion == nil { members.append(outlet) }
      return completion
    }
    outlet.onClose { [weak self] in
      guard let self else { return }
      lock.withLock { members.removeAll { $0 === outlet } }
    }
    if end == nil, let current { outlet.send(current) }
    outlet.open()
    if let end { outlet.complete(end) }
  }

  func keep(_ subscription: any Subscription) {
    lock.withLock { upstreams.append(AnyCancellable(subscription)) }
    subscription.request(.unlimited)
  }

  func complete(_ end: Subscribers.Completion<Failure>) {
    lock.withLock { if completion == nil { completion = end } }
    for outlet in outlets {
      outlet.dropOldest()
      outlet.complete(end)
    }
  }
}

/// A subject that passes each value to those who want one at that moment.
public final class PassthroughSubject<Output, Failure: Error>: Subject {
  private let audience: Audience<Output, Failure> = Audience()

  public init() {}

  public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
    audience.admit(AnySubscriber(subscriber))
  }

  public func send(_ value: Output) { for outlet in audience.outlets { outlet.offer(value) } }
  public func send(completion: Subscribers.Completion<Failure>) { audience.complete(completion) }
  public func send(subscription: any Subscription) { audience.keep(subscription) }
}

/// A subject that holds a value, and starts each subscriber with it.
public final class CurrentValueSubject<Output, Failure: Error>: Subject {
  private let audience: Audience<Output, Failure> = Audience()
  private let lock: NSRecursiveLock = NSRecursiveLock()
  private var current: Output

  public init(_ value: Output) { current = value }

  public var value: Output {
    get { lock.withLock { current } }
    set { send(newValue) }
  }

  public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
    audience.admit(AnySubscriber(subscriber), current: .some(value))
  }

  public func send(_ value: Output) {
    guard !audience.isComplete else { return }
    lock.withLock { current = value }
    for outlet in audience.outlets { outlet.sendLatest(value) }
  }

  public func send(completion: Subscribers.Completion<Failure>) { audience.complete(completion) }
  public func send(subscription: any Subscription) { audience.keep(subscription) }
}
