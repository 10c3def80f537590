// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

public let PTHREAD_MUTEX_POLICY_FAIRSHARE_NP: Int32 = 1
public let PTHREAD_MUTEX_POLICY_FIRSTFIT_NP: Int32 = 3

/// The kinds of mutex are `Int32`s on iOS, and `Int`s here.
@_disfavoredOverload @discardableResult
public func pthread_mutexattr_settype(
  _ attributes: UnsafeMutablePointer<pthread_mutexattr_t>, _ kind: Int
) -> Int32 {
  Glibc.pthread_mutexattr_settype(attributes, Int32(kind))
}

/// The policy only decides which waiting thread comes first.
@discardableResult
public func pthread_mutexattr_setpolicy_np(
  _ attributes: UnsafeMutablePointer<pthread_mutexattr_t>, _ policy: Int32
) -> Int32 { 0 }

public func pthread_main_np() -> Int32 { Thread.isMainThread ? 1 : 0 }

extension DispatchTime {
  public func distance(to other: DispatchTime) -> DispatchTimeInterval {
    .nanoseconds(Int(truncatingIfNeeded: other.uptimeNanoseconds &- uptimeNanoseconds))
  }

  public func advanced(by interval: DispatchTimeInterval) -> DispatchTime { self + interval }
}
