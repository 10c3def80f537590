import Foundation
import StillsResources
import StillsSnapshotModel
import StillsSupport
import Synchronization

/// Finds keys that are drawn although the package has their text, as happens under `swift test`,
/// where there is no app's bundle.
enum UnreachedStrings {
  private struct Table {
    let bundle: ResourceBundle
    let name: String
  }

  private static let tableExtensions: Set<String> = ["strings", "stringsdict", "xcstrings"]
  /// For each test's folder, the string tables in its package.
  private static let knownTables: Mutex<[String: [Table]]> = Mutex([:])

  static func warnings(about elements: [DrawnElement], testFile: String) -> [String] {
    let tables = tables(near: URL(file: testFile).parent)
    guard !tables.isEmpty else { return [] }
    let drawn = Set(elements.compactMap(\.text))
    // `Bundle.localizedString` is Foundation's here, and tells nobody what it misses.
    let whole = drawn.flatMap { text in tables.map { MissedString(key: text, table: $0.name) } }
    let filledIn = MissedString.all.filter { missed in
      tables.contains { $0.name == missed.table } && isShown(missed.key, in: drawn)
    }
    return Set(filledIn.union(whole).compactMap { warning(about: $0, tables: tables) }).sorted()
  }

  /// Whether one text has all of the key's words, whatever took the place of its specifiers.
  private static func isShown(_ key: String, in texts: Set<String>) -> Bool {
    let pieces = key.lowercased().split(separator: /%[\d$.]*l*[@a-z%]/)
    return !pieces.isEmpty
      && texts.lazy.map { $0.lowercased() }.contains { text in
        pieces.allSatisfy { text.contains($0) }
      }
  }

  private static func warning(about missed: MissedString, tables: [Table]) -> String? {
    let key = missed.key
    let texts = tables.filter { $0.name == missed.table }.compactMap {
      $0.bundle.localizedFormat(
        forKey: key, table: $0.name, localeIdentifier: Traits().localeIdentifier)
    }
    guard let text = texts.first, !texts.contains(key) else { return nil }
    return
      "\(key.debugDescription) is drawn as its key, and not as \(text.debugDescription), since "
      + "`swift test` has no app's bundle. Run the tests with `snapshot test`."
  }

  private static func tables(near start: URL) -> [Table] {
    knownTables.withLock { known in
      if let tables = known[start.path] { return tables }
      let root = sequence(first: start) { $0.path == "/" ? nil : $0.parent }
        .first { ($0 / "Package.swift").exists }
      let files = root?.descendants { !$0.lastPathComponent.hasPrefix(".") } ?? []
      let places = files.filter { tableExtensions.contains($0.pathExtension) }.map { file in
        (file.parent.pathExtension == "lproj" ? file.parent.parent : file.parent) / file.stem
      }
      let tables = Set(places).sorted { $0.path < $1.path }.map {
        Table(bundle: ResourceBundle(folder: $0.parent), name: $0.lastPathComponent)
      }
      known[start.path] = tables
      return tables
    }
  }
}
