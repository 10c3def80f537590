import Foundation
import StillsSupport

/// The `--filter` patterns of a run.
package struct Filter: Sendable {
  package var patterns: [String] = []
  /// Where a pattern that is a path starts.
  var workingDirectory: URL?

  package var isEmpty: Bool { patterns.isEmpty }

  /// The items whose id contains a pattern or matches it as a glob; all of them without patterns.
  ///
  /// A pattern that no id answers to is taken as the path of a source file or a folder.
  package func select<Item>(
    from items: [Item], areTests: Bool = false, id: (Item) -> String,
    file: (Item) -> URL? = { _ in nil }
  ) throws -> [Item] {
    guard !isEmpty else { return items }
    var chosen: Set<Int> = []
    for glob in patterns.map(Glob.init) {
      let byID = items.indices.filter {
        id(items[$0]).contains(glob.pattern) || glob.matches(id(items[$0]))
      }
      chosen.formUnion(byID)
      guard byID.isEmpty else { continue }
      chosen.formUnion(
        items.indices.filter { file(items[$0]).map { lies($0, at: glob.pattern) } == true })
    }
    let selected = chosen.sorted().map { items[$0] }
    guard selected.isEmpty else { return selected }
    let parts = Set(items.flatMap { id($0).split(separator: "/").map(String.init) })
    let advice = Suggestion.advice(for: patterns[0], among: parts.sorted())
    let quoted = patterns.map { "'\($0)'" }.joined(separator: " or ")
    if areTests {
      throw UsageError("No test's id matches \(quoted).\(advice) An id is Module/Suite/test.")
    }
    throw UsageError("No snapshot's id matches \(quoted).\(advice) 'snapshot list' prints the ids.")
  }

  /// The end of a path will do, such as the file's name.
  private func lies(_ file: URL, at path: String) -> Bool {
    file.path.hasSuffix("/" + path)
      || workingDirectory.map { file.resolved.isInside(URL(path: path, from: $0).resolved) } == true
  }
}
