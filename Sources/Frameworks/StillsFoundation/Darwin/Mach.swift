// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

import Foundation

public typealias kern_return_t = Int32
public typealias mach_timebase_info_data_t = mach_timebase_info

public let KERN_SUCCESS: kern_return_t = 0
public let CLOCK_UPTIME_RAW: clockid_t = CLOCK_MONOTONIC

/// A tick is a nanosecond here.
public struct mach_timebase_info: Sendable {
  public var numer: UInt32
  public var denom: UInt32

  public init(numer: UInt32 = 0, denom: UInt32 = 0) {
    self.numer = numer
    self.denom = denom
  }

  /// Stands for C's function of the type's name, which Swift can't declare.
  @discardableResult public init(_ info: UnsafeMutablePointer<Self>) {
    self.init(numer: 1, denom: 1)
    info.pointee = self
  }
}

public func mach_continuous_time() -> UInt64 { mach_absolute_time() }

public func clock_gettime_nsec_np(_ clock: clockid_t) -> UInt64 {
  var time = timespec()
  guard clock_gettime(clock, &time) == 0 else { return 0 }
  return UInt64(time.tv_sec) * NSEC_PER_SEC + UInt64(time.tv_nsec)
}

extension stat {
  public var st_mtimespec: timespec { st_mtim }
  public var st_atimespec: timespec { st_atim }
  public var st_ctimespec: timespec { st_ctim }
}
