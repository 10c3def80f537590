/// A locale's language, script and region, as far as they choose a translation.
struct Language: Hashable, Sendable {
  let code: String
  let script: String?
  let region: String?

  /// Reads "de", "pt_BR", "zh-Hans" or "en_US@calendar=japanese".
  init(_ identifier: String) {
    let parts = identifier.lowercased().prefix { $0 != "@" }.split { $0 == "_" || $0 == "-" }
      .map(String.init)
    let code = parts.first.map { Self.oldNames[$0] ?? $0 } ?? ""
    let region = parts.dropFirst().first { $0.count < 4 }
    let chinese = ["tw", "hk", "mo"].contains(region) ? "hant" : "hans"
    self.code = code
    self.region = region
    script = parts.dropFirst().first { $0.count == 4 } ?? (code == "zh" ? chinese : nil)
  }

  /// The localizations that serve this language: those of its own region, its parent region and
  /// no region, or failing these, those of other regions.
  func matches(among localizations: [String]) -> [String] {
    let usable = localizations.map { (name: $0, language: Language($0)) }.filter {
      $0.language.code == code && ($0.language.script == script || $0.language.script == nil)
    }
    let regions = [region, parentRegion].filter { $0 != nil } + [nil]
    let near = regions.flatMap { region in usable.filter { $0.language.region == region } }
    return (near.isEmpty ? usable : near).map(\.name)
  }

  /// The region whose translation serves where this one has none, after CLDR's parent locales.
  private var parentRegion: String? {
    guard let region else { return nil }
    switch code {
    case "es": return ["es", "ea", "ic", "gq", "ph", "419"].contains(region) ? nil : "419"
    case "pt": return ["br", "pt"].contains(region) ? nil : "pt"
    case "en": return ["au", "hk", "ie", "in", "nz", "sg", "za"].contains(region) ? "gb" : nil
    default: return nil
    }
  }

  private static let oldNames: [String: String] = [
    "english": "en", "french": "fr", "german": "de", "japanese": "ja", "no": "nb", "iw": "he",
  ]
}
