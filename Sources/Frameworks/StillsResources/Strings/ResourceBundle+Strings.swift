import Foundation

extension ResourceBundle {
  /// The translation of a key, with its plural forms chosen and its specifiers left in.
  package func localizedFormat(
    forKey key: String, table: String? = nil, localeIdentifier: String,
    arguments: [FormatArgument] = []
  ) -> String? {
    let name = table.flatMap { $0.isEmpty ? nil : $0 } ?? "Localizable"
    let request = TableRequest(name: name, localeIdentifier: localeIdentifier)
    let format = format(for: key, request, arguments)
    if format == nil { MissedString(key: key, table: name).note() }
    if TranslationLog.isStarted, lacksTranslation(of: key, request) {
      let original = TableRequest(name: name, localeIdentifier: developmentLanguage ?? "en")
      let isListed = self.format(for: key, original, arguments) != nil
      TranslationLog.note(TranslationLog.Miss(key: key, format: format ?? key, isListed: isListed))
    }
    return format
  }

  private func lacksTranslation(of key: String, _ request: TableRequest) -> Bool {
    let wanted = Language(request.localeIdentifier)
    guard wanted.code != Language(developmentLanguage ?? "en").code else { return false }
    return !knownSources(for: request).contains { file, language, isCatalog in
      guard !isCatalog else {
        return table(at: file, StringTable.init(catalog:))?.serves(key, in: language) == true
      }
      return language.code == wanted.code
        && table(at: file, StringTable.init(propertyList:))?.lists(key) == true
    }
  }

  private func knownSources(for request: TableRequest) -> [TableRequest.Source] {
    tableSources.value(for: request, read: { _ in sources(for: request) })
  }

  private func format(for key: String, _ request: TableRequest, _ arguments: [FormatArgument])
    -> String?
  {
    for (file, language, isCatalog) in knownSources(for: request) {
      let format =
        isCatalog
        ? self.table(at: file, StringTable.init(catalog:))?.catalogFormat(key, language, arguments)
        : self.table(at: file, StringTable.init(propertyList:))?.listedFormat(
          key, language, arguments)
      if let format { return format }
    }
    return nil
  }

  package var developmentLanguage: String? { info("CFBundleDevelopmentRegion") }

  /// The languages of the folders and catalogs, and the development language.
  package var localizations: [String] {
    let names = entries(of: folder).flatMap { entry -> [String] in
      switch entry.fileExtension {
      case "lproj": [entry.fileStem]
      case "xcstrings":
        table(at: folder.child(entry), StringTable.init(catalog:))?.catalogLanguages ?? []
      default: []
      }
    }
    return Set(names + [developmentLanguage].compactMap { $0 }).sorted()
  }

  /// The localizations for the first of the languages that has any, or else the first one.
  package static func localizations(among names: [String], serving languages: [String]) -> [String]
  {
    firstMatches(of: languages.map(Language.init), among: names) ?? Array(names.prefix(1))
  }

  private static func firstMatches(of languages: [Language], among names: [String]) -> [String]? {
    languages.lazy.map { $0.matches(among: names) }.first { !$0.isEmpty }
  }

  private func sources(for request: TableRequest) -> [TableRequest.Source] {
    if folder.lastPathComponent.fileExtension == "lproj" { return sources(ofOwnLanguage: request) }
    let language = Language(request.localeIdentifier)
    if let file = file(named: request.name + ".xcstrings", in: folder) {
      return [(file, language, true)]
    }
    return localizedFolders(holding: request.name, for: language).flatMap { folder, language in
      tableFiles(named: request.name, in: folder).map { ($0, language, false) }
    }
  }

  /// A bundle that is one language's folder speaks that language, whatever the locale.
  private func sources(ofOwnLanguage request: TableRequest) -> [TableRequest.Source] {
    let name = folder.lastPathComponent.fileStem
    let language = Language(name == "Base" ? "en" : name)
    if let file = file(named: request.name + ".xcstrings", in: folder.deletingLastPathComponent()) {
      return [(file, language, true)]
    }
    return tableFiles(named: request.name, in: folder).map { ($0, language, false) }
  }

  /// The folders to look in: the language's own, or failing those the development language's.
  private func localizedFolders(holding table: String, for language: Language) -> [(URL, Language)]
  {
    let available = entries(of: folder).filter {
      $0.fileExtension == "lproj" && !tableFiles(named: table, in: folder.child($0)).isEmpty
    }.map(\.fileStem)
    // The development language needs no table, since its text may be the keys.
    let development = developmentLanguage
    let spoken = available + [development].compactMap { $0 }.filter { !available.contains($0) }
    let chosen = Self.firstMatches(of: [language, Language(development ?? "en")], among: spoken)
    var names = (chosen ?? []).filter(available.contains)
    if names.isEmpty { names = available.filter { $0.lowercased() == "base" } }
    if names.isEmpty, development == nil { names = Array(available.prefix(1)) }
    return [(folder, language)] + names.map { (folder.child($0 + ".lproj"), Language($0)) }
  }

  private func tableFiles(named name: String, in folder: URL) -> [URL] {
    [".stringsdict", ".strings"].compactMap { file(named: name + $0, in: folder) }
  }

  private func table(at file: URL, _ read: (Data) throws -> StringTable) -> StringTable? {
    tables.value(for: file) {
      let name = file.pathComponents.dropFirst(folder.pathComponents.count).joined(separator: "/")
      return reading("strings file", name, warnings: &$0) { _ in try read(file.contents()) }
    }
  }
}

/// A table of strings, as wanted for a locale.
struct TableRequest: Hashable, Sendable {
  /// A file to look in, and the language to read it in.
  typealias Source = (file: URL, language: Language, isCatalog: Bool)

  let name: String
  let localeIdentifier: String
}
