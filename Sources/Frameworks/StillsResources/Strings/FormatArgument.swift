import Foundation

/// A value for a place in a format string.
package enum FormatArgument: Hashable, Sendable {
  case integer(Int)
  case real(Double)
  case text(String)

  var number: Double? {
    switch self {
    case .integer(let value): Double(value)
    case .real(let value): value
    case .text: nil
    }
  }

  /// The value as a specifier prints it, with the locale's separators. The specifier may have
  /// words around it, as in "%.1f km". One meant for another type converts the value.
  package func formatted(specifier: String, locale: Locale?) -> String {
    // Nearly every interpolation in a view is one of these.
    switch (self, specifier) {
    case (.text(let text), "%@"): return text
    case (.integer(let value), "%lld"):
      return locale.map { Self.grouped(String(value), $0) } ?? String(value)
    default: break
    }
    return FormatString(specifier).pieces.map { piece in
      switch piece {
      case .literal(let text): text
      case .argument(_, let specifier): printed(specifier, locale)
      }
    }.joined()
  }

  private func printed(_ specifier: String, _ locale: Locale?) -> String {
    guard let conversion = specifier.last, let number, !"@sS".contains(conversion) else {
      switch self {
      case .integer(let value): return String(value)
      case .real(let value): return String(value)
      case .text(let text): return text
      }
    }
    let options = specifier.dropLast().filter { !"hlqLztj'".contains($0) }
    var text: String
    if "fFeEgGaA".contains(conversion) {
      text = String(format: options + String(conversion), number)
    } else {
      var whole = Int(exactly: number.rounded(.towardZero)) ?? 0
      if case .integer(let value) = self { whole = value }
      if "cC".contains(conversion) { return Unicode.Scalar(whole).map { String($0) } ?? "" }
      let letter = "DUO".contains(conversion) ? conversion.lowercased() : String(conversion)
      text = String(format: options + "ll" + letter, whole)
    }
    guard let locale, !"xXoOaA".contains(conversion) else { return text }
    if text.contains(".") { text = text.replacing(".", with: locale.decimalSeparator ?? ".") }
    return Self.grouped(text, locale)
  }

  /// Separates the thousands of the first run of digits, unless zeros pad it.
  private static func grouped(_ text: String, _ locale: Locale) -> String {
    guard text.utf8.count > 3 else { return text }
    let digits = text.drop { !$0.isNumber }.prefix { $0.isNumber }
    guard digits.count > 3, digits.first != "0", let value = UInt(digits) else { return text }
    return text.replacingCharacters(
      in: digits.startIndex..<digits.endIndex, with: value.formatted(.number.locale(locale)))
  }
}
