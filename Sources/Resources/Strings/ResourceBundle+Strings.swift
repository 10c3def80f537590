import Foundation

extension ResourceBundle {
  /// The translation of a key, with its plural forms chosen and its specifiers left in.
  package func localizedFormat(
    forKey key: String, table: String? = nil, localeIdentifier: String,
    arguments: [FormatArgument] = []
  ) -> String? {
    let name = table.flatMap { $0.isEmpty ? nil : $0 } ?? "Localizable"
    let language = Language(localeIdentifier)
    if let file = file(named: name + ".xcstrings", in: folder) {
      return self.table(at: file, StringTable.init(catalog:))?
        .catalogFormat(key, language, arguments)
    }
    for (folder, language) in localizedFolders(holding: name, for: language) {
      for file in tableFiles(named: name, in: folder) {
        let table = self.table(at: file, StringTable.init(propertyList:))
        if let format = table?.listedFormat(key, language, arguments) { return format }
      }
    }
    return nil
  }

  /// The folders to look in: the language's own, or failing those the development language's.
  private func localizedFolders(holding table: String, for language: Language) -> [(URL, Language)]
  {
    let available = entries(of: folder).filter {
      $0.fileExtension == "lproj" && !tableFiles(named: table, in: folder.child($0)).isEmpty
    }.map(\.fileStem)
    var names = language.matches(among: available)
    if names.isEmpty { names = Language("en").matches(among: available) }
    if names.isEmpty { names = available.filter { $0.lowercased() == "base" } }
    if names.isEmpty { names = Array(available.prefix(1)) }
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
