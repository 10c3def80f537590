import Foundation
import StillsSupport

/// A `.strings`, `.stringsdict` or `.xcstrings` file.
final class StringTable: @unchecked Sendable {
  /// Guards the entries, whose decoder keeps state, and the languages found so far.
  private let lock: NSLock = NSLock()
  private let entries: Document
  private let sourceLanguage: String
  private var translatedLanguages: [Language: Bool] = [:]

  init(propertyList data: Data) throws {
    entries = try Document(propertyList: data)
    sourceLanguage = ""
  }

  init(catalog data: Data) throws {
    let root = try Document(json: data)
    entries = root["strings"]
    sourceLanguage = root["sourceLanguage"].string ?? "en"
    guard entries.exists else { throw FormatError("it has no \"strings\" member") }
  }

  /// Every language that a catalog has text in, some more than once.
  var catalogLanguages: [String] {
    lock.withLock { [sourceLanguage] + entries.keys.flatMap { entries[$0]["localizations"].keys } }
  }

  /// For each language of a catalog, the texts that don't vary, by their keys.
  var plainCatalogTexts: [String: [String: String]] {
    lock.withLock {
      var texts: [String: [String: String]] = [sourceLanguage: [:]]
      for key in entries.keys {
        let localizations = entries[key]["localizations"]
        for language in localizations.keys {
          texts[language, default: [:]][key] = localizations[language]["stringUnit"]["value"].string
        }
      }
      return texts
    }
  }

  /// The format for a key of a property list, which is written in `language`.
  func listedFormat(_ key: String, _ language: Language, _ arguments: [FormatArgument]) -> String? {
    lock.withLock { Translation(propertyListEntry: entries[key]) }?
      .format(for: arguments, in: language)
  }

  /// The format for a key of a catalog. As on iOS, a language that the catalog doesn't have gets
  /// the source language, but one that lacks only this key gets nothing.
  func catalogFormat(_ key: String, _ language: Language, _ arguments: [FormatArgument]) -> String?
  {
    lock.withLock {
      let localizations = entries[key]["localizations"]
      let source = Language(sourceLanguage)
      var names = language.matches(among: localizations.keys)
      if language.code == source.code {
        // Another region's spelling must not stand in for a key that is its own translation.
        names = language.matches(among: localizations.keys + [sourceLanguage])
      } else if names.isEmpty, localizations[sourceLanguage].exists, !isTranslated(into: language) {
        names = [sourceLanguage]
      }
      return names.lazy.compactMap { name in
        Translation(catalogEntry: localizations[name])?.format(for: arguments, in: Language(name))
      }.first { !$0.isEmpty }
    }
  }

  func lists(_ key: String) -> Bool { lock.withLock { entries[key].exists } }

  /// Whether a catalog has the key in a language, or says that it needs no translation.
  func serves(_ key: String, in language: Language) -> Bool {
    lock.withLock {
      if case .flag(false) = entries[key]["shouldTranslate"] { return true }
      return !language.matches(among: entries[key]["localizations"].keys + [sourceLanguage]).isEmpty
    }
  }

  private func isTranslated(into language: Language) -> Bool {
    if let known = translatedLanguages[language] { return known }
    let found = entries.keys.contains {
      !language.matches(among: entries[$0]["localizations"].keys).isEmpty
    }
    translatedLanguages[language] = found
    return found
  }
}
