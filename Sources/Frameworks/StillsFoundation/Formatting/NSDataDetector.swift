import Foundation
import StillsSupport

public typealias NSTextCheckingTypes = UInt64

extension NSTextCheckingResult {
  public var url: URL? { (self as? LinkResult)?.link }
  public var phoneNumber: String? { nil }
  public var date: Date? { nil }
}

private final class LinkResult: NSTextCheckingResult {
  let link: URL
  private let place: NSRange

  init(_ link: URL, at place: NSRange) {
    self.link = link
    self.place = place
    super.init()
  }

  required init?(coder: NSCoder) { nil }

  override var resultType: CheckingType { CheckingType(rawValue: NSDataDetector.link) }
  override var numberOfRanges: Int { 1 }
  override var range: NSRange { place }
  override func range(at index: Int) -> NSRange { place }
}

/// Finds links and mail addresses. A bare host counts if it has `www.` or a common ending.
open class NSDataDetector: NSObject, @unchecked Sendable {
  /// Linux marks the name of this type as deprecated.
  fileprivate static let link: NSTextCheckingTypes = 1 << 5
  private static let endings: String = "com|org|net|edu|gov|io|app|dev|info|co|me|tv|uk|de|fr|jp"
  private static let rest: String = #"(?:[^\s<>"()]|\([^\s<>"()]*\))"#
  private static let pattern: String =
    #"(?<![\w@.-])(?:([a-z][a-z0-9+-]*://\#(rest)+)|((?:mailto:)?[\w.+-]+@[\w-]+(?:\.[\w-]+)+)"#
    + #"|(?:www(?:\.[\w-]+){2,}|(?:[\w-]+\.)+(?:\#(endings))\b)(?:[/?:]\#(rest)*)?)(?<![.,;:!?'])"#

  public let checkingTypes: NSTextCheckingTypes
  private let expression: NSRegularExpression

  public init(types: NSTextCheckingTypes) throws {
    checkingTypes = types
    expression = try NSRegularExpression(pattern: Self.pattern, options: .caseInsensitive)
  }

  open func matches(
    in string: String, options: NSRegularExpression.MatchingOptions = [], range: NSRange
  ) -> [NSTextCheckingResult] {
    if checkingTypes & ~Self.link != 0, string.contains(where: \.isNumber) {
      Diagnostics.warn("NSDataDetector finds only links here: no dates, addresses or numbers")
    }
    guard checkingTypes & Self.link != 0 else { return [] }
    return expression.matches(in: string, range: range).compactMap { match in
      let text = NSString(string: string).substring(with: match.range)
      let isMail = match.range(at: 2).location != NSNotFound
      let hasScheme = match.range(at: 1).location != NSNotFound || text.hasPrefix("mailto:")
      let url = URL(string: (hasScheme ? "" : isMail ? "mailto:" : "http://") + text)
      return url.map { LinkResult($0, at: match.range) }
    }
  }

  open func firstMatch(
    in string: String, options: NSRegularExpression.MatchingOptions = [], range: NSRange
  ) -> NSTextCheckingResult? {
    matches(in: string, range: range).first
  }

  open func numberOfMatches(
    in string: String, options: NSRegularExpression.MatchingOptions = [], range: NSRange
  ) -> Int {
    matches(in: string, range: range).count
  }

  open func enumerateMatches(
    in string: String, options: NSRegularExpression.MatchingOptions = [], range: NSRange,
    using block: (
      NSTextCheckingResult?, NSRegularExpression.MatchingFlags, UnsafeMutablePointer<ObjCBool>
    ) -> Void
  ) {
    var stops: ObjCBool = false
    for match in matches(in: string, range: range) where !stops.boolValue {
      block(match, [], &stops)
    }
  }
}
