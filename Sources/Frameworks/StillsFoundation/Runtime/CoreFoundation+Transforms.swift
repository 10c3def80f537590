// swift-format-ignore-file: AlwaysUseLowerCamelCase

import CoreGraphics
import Foundation

public typealias CFMutableString = NSMutableString

public let kCFStringTransformToLatin: CFString = StringTransform.toLatin.rawValue
public let kCFStringTransformStripDiacritics: CFString = StringTransform.stripDiacritics.rawValue
public let kCFStringTransformStripCombiningMarks: CFString = StringTransform.stripCombiningMarks
  .rawValue

@discardableResult
public func CFStringTransform(
  _ text: CFMutableString!, _ range: UnsafeMutablePointer<CFRange>!, _ transform: CFString!,
  _ reverse: Bool
) -> Bool {
  let part = NSRange(
    location: range?.pointee.location ?? 0, length: range?.pointee.length ?? text.length)
  guard
    let result = text.substring(with: part).applyingTransform(
      StringTransform(transform), reverse: reverse)
  else { return false }
  text.replaceCharacters(in: part, with: result)
  range?.pointee.length = result.utf16.count
  return true
}

extension StringProtocol {
  /// Linux has it on `String` alone.
  @_disfavoredOverload
  public func applyingTransform(_ transform: StringTransform, reverse: Bool) -> String? {
    NSString(string: String(self)).applyingTransform(transform, reverse: reverse)
  }
}
