// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

public typealias NSInteger = Int

public protocol NSDiscardableContent: AnyObject {
  func beginContentAccess() -> Bool
  func endContentAccess()
  func discardContentIfPossible()
  func isContentDiscarded() -> Bool
}

// A class is an object on iOS.
extension NSObjectProtocol {
  public static func responds(to selector: Selector?) -> Bool { false }
  public static func instancesRespond(to selector: Selector?) -> Bool { false }

  @discardableResult
  public static func perform(_ selector: Selector) -> Unmanaged<AnyObject>! {
    selector.warnNotCalled()
    return nil
  }
}

extension Progress {
  /// `Progress()`, which an extension can't declare without an argument.
  public convenience init(_: Void = ()) { self.init(parent: nil, userInfo: nil) }
}

extension NSError {
  public convenience init(_: Void = ()) { self.init(domain: "", code: 0, userInfo: nil) }

  public var underlyingErrors: [any Error] {
    [userInfo[NSUnderlyingErrorKey] as? any Error].compactMap { $0 }
      + (userInfo[NSMultipleUnderlyingErrorsKey] as? [any Error] ?? [])
  }
}

public let NSMultipleUnderlyingErrorsKey: String = "NSMultipleUnderlyingErrorsKey"

public func class_getInstanceSize(_ type: AnyClass?) -> Int {
  // In a class's metadata it follows the kind, the superclass, the flags and the address point.
  let offset = 2 * MemoryLayout<Int>.size + 2 * MemoryLayout<UInt32>.size
  return type.map {
    Int(unsafeBitCast($0, to: UnsafeRawPointer.self).load(fromByteOffset: offset, as: UInt32.self))
  } ?? 0
}
