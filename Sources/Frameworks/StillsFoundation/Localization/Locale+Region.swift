import Foundation

extension Locale {
  /// The locale, with its language's most likely region if it names none: de_DE for de.
  package var withLikelyRegion: Locale {
    guard region == nil, !identifier.isEmpty, !identifier.contains("@"),
      let likely = Locale.Language(identifier: language.maximalIdentifier).region
    else { return self }
    return Locale(identifier: "\(identifier)_\(likely.identifier)")
  }
}

extension NSLocale {
  public var usesMetricSystem: Bool { (self as Locale).usesMetricSystem }
}
