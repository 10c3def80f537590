import Foundation
import Synchronization

extension NSObjectProtocol {
  public func responds(to selector: Selector?) -> Bool { selector?.belongs(to: self) ?? false }

  @discardableResult
  public func perform(_ selector: Selector, with first: Any? = nil, with second: Any? = nil)
    -> Unmanaged<AnyObject>!
  {
    selector.perform(on: self, with: [first, second])
  }

  public func perform(_ selector: Selector, with argument: Any?, afterDelay delay: TimeInterval) {
    nonisolated(unsafe) let (target, argument) = (self, argument)
    let request = DispatchWorkItem { selector.send(to: target, with: [argument]) }
    DelayedRequests.of(self).items.append((selector, request))
    DispatchQueue.main.asyncAfter(deadline: .now() + delay, execute: request)
  }

  public func performSelector(
    onMainThread selector: Selector, with argument: Any?, waitUntilDone waits: Bool
  ) {
    guard waits else { return perform(selector, with: argument, afterDelay: 0) }
    let request = DispatchWorkItem { selector.send(to: self, with: [argument]) }
    if Thread.isMainThread { request.perform() } else { DispatchQueue.main.sync(execute: request) }
  }

  public static func cancelPreviousPerformRequests(
    withTarget target: Any, selector: Selector? = nil, object: Any? = nil
  ) {
    for request in DelayedRequests.of(target as AnyObject).items
    where selector == nil || request.selector == selector {
      request.work.cancel()
    }
  }
}

private final class DelayedRequests {
  nonisolated(unsafe) private static var key: UInt8 = 0

  var items: [(selector: Selector, work: DispatchWorkItem)] = []

  deinit { for item in items { item.work.cancel() } }

  static func of(_ target: AnyObject) -> DelayedRequests {
    let requests = objc_getAssociatedObject(target, &key) as? DelayedRequests ?? DelayedRequests()
    objc_setAssociatedObject(target, &key, requests, .OBJC_ASSOCIATION_RETAIN)
    return requests
  }
}

extension Timer {
  nonisolated(unsafe) private static var infoKey: UInt8 = 0

  public convenience init(
    timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool
  ) {
    nonisolated(unsafe) let target = target
    self.init(timeInterval: timeInterval, repeats: repeats) {
      selector.send(to: target, with: [$0])
    }
    objc_setAssociatedObject(self, &Self.infoKey, userInfo, .OBJC_ASSOCIATION_RETAIN)
  }

  public var userInfo: Any? { objc_getAssociatedObject(self, &Self.infoKey) }

  @discardableResult
  public static func scheduledTimer(
    timeInterval: TimeInterval, target: Any, selector: Selector, userInfo: Any?, repeats: Bool
  ) -> Timer {
    let timer = Timer(
      timeInterval: timeInterval, target: target, selector: selector, userInfo: userInfo,
      repeats: repeats)
    RunLoop.current.add(timer, forMode: .default)
    return timer
  }
}

extension NotificationCenter {
  /// The observer isn't kept alive.
  public func addObserver(
    _ observer: Any, selector: Selector, name: Notification.Name?, object: Any?
  ) {
    let entry = SelectorObservation(observer: observer as AnyObject, name: name)
    entry.token = addObserver(forName: name, object: object, queue: nil) { notification in
      if let observer = entry.observer { selector.send(to: observer, with: [notification]) }
    }
    SelectorObservation.all.withLock { $0.append(entry) }
  }

  fileprivate func removeAnyObserver(_ observer: Any, name: Notification.Name?, object: Any?) {
    removeObserver(observer, name: name, object: object)
    // An observer that is being freed is nil already.
    let gone = SelectorObservation.all.withLock { all in
      let start = all.partition {
        $0.observer == nil
          || ($0.observer === observer as AnyObject && (name ?? $0.name) == $0.name)
      }
      defer { all.removeSubrange(start...) }
      return Array(all[start...])
    }
    for entry in gone {
      entry.observer = nil
      if let token = entry.token { removeObserver(token) }
    }
  }
}

private final class SelectorObservation: @unchecked Sendable {
  static let all: Mutex<[SelectorObservation]> = Mutex([])

  weak var observer: AnyObject?
  let name: Notification.Name?
  var token: (any NSObjectProtocol)?

  init(observer: AnyObject, name: Notification.Name?) {
    self.observer = observer
    self.name = name
  }
}

/// What the builder calls `removeObserver` on, since Foundation's knows only its own tokens.
/// Not for use outside Stills.
public struct _ObservedCenter {
  fileprivate let center: NotificationCenter

  public func removeObserver(_ observer: Any, name: Notification.Name? = nil, object: Any? = nil) {
    center.removeAnyObserver(observer, name: name, object: object)
  }
}

public func _observed(_ center: NotificationCenter) -> _ObservedCenter {
  _ObservedCenter(center: center)
}

/// The builder goes by a name, which something else may have.
@_disfavoredOverload public func _observed<Other>(_ other: Other) -> Other { other }
