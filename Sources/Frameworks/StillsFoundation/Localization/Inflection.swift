import Foundation
import StillsSupport

/// Grammar agreement for English: `^[2 apple](inflect: true)` reads "2 apples".
package enum Inflection {
  private static let irregular: [String: String] = [
    "person": "people", "child": "children", "man": "men", "woman": "women", "foot": "feet",
    "tooth": "teeth", "mouse": "mice", "goose": "geese", "leaf": "leaves", "life": "lives",
    "knife": "knives", "half": "halves", "shelf": "shelves", "loaf": "loaves", "quiz": "quizzes",
    "tomato": "tomatoes", "potato": "potatoes", "hero": "heroes", "sheep": "sheep", "fish": "fish",
    "series": "series", "species": "species",
  ]

  /// `spelling` gives a phrase with its arguments filled in.
  package static func applied(
    to markdown: String, locale: Locale, spelling: (String) -> String = { $0 }
  ) -> String {
    guard markdown.utf8.contains(UInt8(ascii: "^")) else { return markdown }
    return markdown.replacing(#/\^\[([^\]]*)\]\(([a-zA-Z]+\s*:[^)]*)\)/#) { match in
      let phrase = spelling(String(match.1))
      guard match.2.contains(#/inflect\s*:\s*true/#) else { return phrase }
      guard locale.language.languageCode == .english else {
        Diagnostics.warn("Only English is inflected, so a phrase is left as it is")
        return phrase
      }
      return agreeing(phrase)
    }
  }

  /// The last word is taken for the noun, and the first number for its count.
  private static func agreeing(_ phrase: String) -> String {
    guard let count = phrase.firstMatch(of: #/\d[\d,.]*/#)?.output, count != "1",
      let noun = phrase.matches(of: #/[A-Za-z]+/#).last
    else { return phrase }
    return phrase.replacingCharacters(in: noun.range, with: plural(of: String(noun.output)))
  }

  private static func plural(of noun: String) -> String {
    let word = noun.lowercased()
    if let known = irregular[word] { return String(noun.prefix(1) + known.dropFirst()) }
    if ["ss", "us", "x", "z", "ch", "sh"].contains(where: word.hasSuffix) { return noun + "es" }
    if word.hasSuffix("s") || irregular.values.contains(word) { return noun }
    return word.contains(#/[^aeiou]y$/#) ? "\(noun.dropLast())ies" : noun + "s"
  }
}
