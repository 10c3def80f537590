import Foundation

extension NotificationCenter {
  /// The notifications of one name, from when the sequence is made.
  public final class Notifications: AsyncSequence, @unchecked Sendable {
    fileprivate struct Posted: @unchecked Sendable {
      let notification: Notification
    }

    public struct Iterator: AsyncIteratorProtocol {
      fileprivate var base: AsyncStream<Posted>.Iterator
      /// Keeps the observer registered for as long as the loop runs.
      fileprivate let sequence: Notifications

      public mutating func next() async -> Notification? { await base.next()?.notification }
    }

    private let center: NotificationCenter
    private let observer: any NSObjectProtocol
    private let stream: AsyncStream<Posted>

    fileprivate init(center: NotificationCenter, name: Notification.Name, object: AnyObject?) {
      let (stream, continuation) = AsyncStream<Posted>.makeStream()
      self.center = center
      self.stream = stream
      observer = center.addObserver(forName: name, object: object, queue: nil) {
        continuation.yield(Posted(notification: $0))
      }
    }

    deinit { center.removeObserver(observer) }

    public func makeAsyncIterator() -> Iterator {
      Iterator(base: stream.makeAsyncIterator(), sequence: self)
    }
  }

  public func notifications(named name: Notification.Name, object: AnyObject? = nil)
    -> Notifications
  {
    Notifications(center: self, name: name, object: object)
  }
}
