import Foundation
import StillsSupport

extension NSPredicate {
  /// Understands the usual test of a string, `SELF MATCHES %@`; any other format matches nothing.
  public convenience init(format: String, _ arguments: Any...) {
    let words = format.uppercased().split(separator: " ")
    let isMatch = words.count == 3 && words[0] == "SELF" && words[1].hasPrefix("MATCHES")
    let pattern = isMatch && words[2] == "%@" ? arguments.first as? String : nil
    let flags = isMatch && words[1].contains("[C") ? "(?i)" : ""
    self.init { value, _ in
      guard let pattern else {
        Diagnostics.warn("NSPredicate(format: \"\(format)\") is not evaluated, and matches nothing")
        return false
      }
      return (value as? String)?.range(
        of: "\(flags)\\A(?:\(pattern))\\z", options: .regularExpression) != nil
    }
  }
}
