// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

public typealias CFTimeInterval = Double
public typealias CFAbsoluteTime = Double
public typealias CFIndex = Int
public typealias OSStatus = Int32

public let noErr: OSStatus = 0
public let NSEC_PER_SEC: UInt64 = 1_000_000_000
public let NSEC_PER_MSEC: UInt64 = 1_000_000
public let NSEC_PER_USEC: UInt64 = 1000
public let USEC_PER_SEC: UInt64 = 1_000_000
public let MSEC_PER_SEC: UInt64 = 1000
public let kCFBundleVersionKey: String = "CFBundleVersion"
public let kCFBundleExecutableKey: String = "CFBundleExecutable"
public let kCFBundleNameKey: String = "CFBundleName"
public let kCFBundleIdentifierKey: String = "CFBundleIdentifier"

public let TARGET_OS_IPHONE: Int32 = 1
public let TARGET_OS_IOS: Int32 = 1
public let TARGET_OS_SIMULATOR: Int32 = 1
public let TARGET_IPHONE_SIMULATOR: Int32 = 1
public let TARGET_OS_MACCATALYST: Int32 = 0

public func CFAbsoluteTimeGetCurrent() -> CFAbsoluteTime { Date().timeIntervalSinceReferenceDate }
public func CACurrentMediaTime() -> CFTimeInterval { Double(mach_absolute_time()) / 1e9 }
public func mach_absolute_time() -> UInt64 { DispatchTime.now().uptimeNanoseconds }

public func autoreleasepool<Result>(invoking body: () throws -> Result) rethrows -> Result {
  try body()
}
