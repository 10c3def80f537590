import Foundation

/// Deliveries that wait for a scheduler, run one at a time and in order.
final class EventQueue {
  private let storage: NSLock = NSLock()
  private let delivery: NSRecursiveLock = NSRecursiveLock()
  private var events: ArraySlice<() -> Void> = []

  func append(_ event: @escaping () -> Void) { storage.withLock { events.append(event) } }

  func runOldest() {
    delivery.withLock { storage.withLock { events.popFirst() }?() }
  }
}
