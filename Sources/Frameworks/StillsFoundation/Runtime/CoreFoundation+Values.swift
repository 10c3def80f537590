// swift-format-ignore-file: AlwaysUseLowerCamelCase

import CoreGraphics
import Foundation

public typealias CFTypeRef = AnyObject
public typealias CFOptionFlags = UInt
public typealias CFBoolean = NSNumber
public typealias CFNumber = NSNumber
public typealias CFDate = NSDate
public typealias CFMutableData = NSMutableData
public typealias CFAttributedString = NSAttributedString

public var kCFBooleanTrue: CFBoolean! { NSNumber(value: true) }
public var kCFBooleanFalse: CFBoolean! { NSNumber(value: false) }

public let kCFNotFound: CFIndex = -1
public let kCFAbsoluteTimeIntervalSince1970: Double = Date.timeIntervalBetween1970AndReferenceDate

public struct CFRange: Sendable {
  public var location: CFIndex
  public var length: CFIndex

  public init(location: CFIndex = 0, length: CFIndex = 0) {
    self.location = location
    self.length = length
  }
}

public func CFRangeMake(_ location: CFIndex, _ length: CFIndex) -> CFRange {
  CFRange(location: location, length: length)
}
public func CFErrorCopyUserInfo(_ error: CFError!) -> CFDictionary! { error.userInfo }
public func CFArrayGetCount(_ array: CFArray!) -> CFIndex { array.count }
public func CFDataGetLength(_ data: CFData!) -> CFIndex { data.length }
public func CFDataGetBytePtr(_ data: CFData!) -> UnsafePointer<UInt8>! {
  data.bytes.assumingMemoryBound(to: UInt8.self)
}
public func CFDataSetLength(_ data: CFMutableData!, _ length: CFIndex) { data.length = length }
public func CFDataGetMutableBytePtr(_ data: CFMutableData!) -> UnsafeMutablePointer<UInt8>! {
  data.mutableBytes.assumingMemoryBound(to: UInt8.self)
}
public func CFDataCreateMutable(_ allocator: CFAllocator!, _ capacity: CFIndex) -> CFMutableData! {
  NSMutableData()
}

public func CFDataCreate(
  _ allocator: CFAllocator!, _ bytes: UnsafePointer<UInt8>!, _ length: CFIndex
) -> CFData! {
  NSData(bytes: bytes, length: length)
}

extension Unmanaged where Instance == NSString {
  /// A `CFString` is a class on iOS, and a `String` here.
  @_disfavoredOverload
  public static func passRetained(_ text: String) -> Unmanaged<NSString> {
    .passRetained(NSString(string: text))
  }
}

extension CFDictionary {
  /// A number or a truth value, in whichever type it was given.
  package func number(_ key: String) -> Double? { self[key].flatMap(Self.number) }

  package func isTrue(_ key: String) -> Bool { number(key) ?? 0 != 0 }

  package static func number(from value: Any) -> Double? {
    switch value {
    case let number as NSNumber: number.doubleValue
    case let truth as Bool: truth ? 1 : 0
    case let integer as any BinaryInteger: Double(integer)
    case let fraction as any BinaryFloatingPoint: Double(fraction)
    default: nil
    }
  }
}
