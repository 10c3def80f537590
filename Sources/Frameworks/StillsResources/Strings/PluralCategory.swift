import CStillsLocales

/// The grammatical forms that a number can call for, after the Unicode CLDR's cardinal rules.
enum PluralCategory: String, CaseIterable, Sendable {
  case zero, one, two, few, many, other

  init(of number: Double, in language: Language) {
    let locale = language.code + (language.region.map { "_" + $0.uppercased() } ?? "")
    var name = [UInt8](repeating: 0, count: Int(StillsLocaleTextSize))
    let isKnown = stills_plural_category(locale, abs(number), &name)
    let category = Self(rawValue: String(decoding: name.prefix { $0 != 0 }, as: UTF8.self))
    self = isKnown ? category ?? .other : .other
  }
}
