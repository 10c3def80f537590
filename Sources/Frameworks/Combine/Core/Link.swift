import Foundation

/// A subscriber's hold on its subscription, which may be cancelled before that has arrived.
final class Link: @unchecked Sendable {
  /// Takes the link off the list of the outlet that would cancel it.
  var withdraw: (() -> Void)?

  private let lock: NSLock = NSLock()
  private var subscription: (any Subscription)?
  private var isOver: Bool = false

  var isActive: Bool { lock.withLock { !isOver } }

  /// Keeps the subscription; cancels it and returns false if it comes too late.
  func attach(_ new: any Subscription) -> Bool {
    let isAccepted = lock.withLock {
      guard !isOver, subscription == nil else { return false }
      subscription = new
      return true
    }
    if !isAccepted { new.cancel() }
    return isAccepted
  }

  func request(_ demand: Subscribers.Demand) { lock.withLock { subscription }?.request(demand) }

  /// Lets go of the subscription, and returns whether the link was still active.
  @discardableResult
  func finish() -> Bool {
    let (wasActive, released, withdraw) = lock.withLock {
      defer { isOver = true }
      return (!isOver, subscription.take(), self.withdraw.take())
    }
    withExtendedLifetime(released) { withdraw?() }
    return wasActive
  }

  func cancel() {
    let subscription = lock.withLock { self.subscription }
    if finish() { subscription?.cancel() }
  }
}
