/// The grammatical forms that a number can call for, after the Unicode CLDR's cardinal rules.
enum PluralCategory: String, CaseIterable, Sendable {
  case zero, one, two, few, many, other

  init(of number: Double, in language: Language) {
    let magnitude = abs(number)
    if let whole = Int(exactly: magnitude) {
      self = Self.category(ofWhole: whole, in: language)
      return
    }
    switch language.code {
    case "fr", "da": self = magnitude < 2 ? .one : .other
    case "pt": self = magnitude < 2 && language.region != "pt" ? .one : .other
    case "hi", "bn", "fa", "gu", "kn", "am", "zu": self = magnitude < 1 ? .one : .other
    case "cs", "sk", "lt": self = .many
    case "ro", "sl": self = .few
    default: self = .other
    }
  }

  private static func category(ofWhole n: Int, in language: Language) -> PluralCategory {
    let (units, lastTwo) = (n % 10, n % 100)
    let endsInOne = units == 1 && lastTwo != 11
    let endsInFew = (2...4) ~= units && !((12...14) ~= lastTwo)
    let isMillions = n > 0 && n % 1_000_000 == 0
    switch language.code {
    case "ja", "zh", "ko", "vi", "th", "id", "ms", "my", "km", "lo", "yue": return .other
    case "fr": return n <= 1 ? .one : isMillions ? .many : .other
    case "pt" where language.region != "pt": return n <= 1 ? .one : isMillions ? .many : .other
    case "es", "it", "ca", "pt": return n == 1 ? .one : isMillions ? .many : .other
    case "hi", "bn", "fa", "gu", "kn", "am", "zu", "hy", "pa": return n <= 1 ? .one : .other
    case "is", "mk": return endsInOne ? .one : .other
    case "ru", "uk", "be": return endsInOne ? .one : endsInFew ? .few : .many
    case "hr", "sr", "bs": return endsInOne ? .one : endsInFew ? .few : .other
    case "pl": return n == 1 ? .one : endsInFew ? .few : .many
    case "cs", "sk": return n == 1 ? .one : (2...4) ~= n ? .few : .other
    case "ro": return n == 1 ? .one : n == 0 || (1...19) ~= lastTwo ? .few : .other
    case "lt": return (11...19) ~= lastTwo || units == 0 ? .other : units == 1 ? .one : .few
    case "lv": return units == 0 || (11...19) ~= lastTwo ? .zero : endsInOne ? .one : .other
    case "sl": return lastTwo <= 4 ? [.other, .one, .two, .few, .few][lastTwo] : .other
    case "he": return n <= 2 ? [.other, .one, .two][n] : .other
    case "cy": return n <= 6 ? [.zero, .one, .two, .few, .other, .other, .many][n] : .other
    case "ga": return n <= 2 ? [.other, .one, .two][n] : n <= 6 ? .few : n <= 10 ? .many : .other
    case "ar" where n <= 2: return [.zero, .one, .two][n]
    case "ar": return (3...10) ~= lastTwo ? .few : lastTwo >= 11 ? .many : .other
    default: return n == 1 ? .one : .other
    }
  }
}
