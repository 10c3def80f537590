// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation
import Synchronization

private let locks: Mutex<[ObjectIdentifier: NSRecursiveLock]> = Mutex([:])

private func lock(of object: Any) -> NSRecursiveLock {
  // A value has no identity, so all values of a type share a lock.
  let key =
    type(of: object) is AnyClass
    ? ObjectIdentifier(object as AnyObject) : ObjectIdentifier(type(of: object))
  return locks.withLock { locks in
    let lock = locks[key] ?? NSRecursiveLock()
    locks[key] = lock
    return lock
  }
}

@discardableResult
public func objc_sync_enter(_ object: Any) -> Int32 {
  lock(of: object).lock()
  return 0
}

@discardableResult
public func objc_sync_exit(_ object: Any) -> Int32 {
  lock(of: object).unlock()
  return 0
}
