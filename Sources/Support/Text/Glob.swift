import Foundation

/// A pattern in which `*` stands for any characters, slashes too, `?` for one, `[a-c]` for one of a
/// set and `[!a-c]` for one outside it.
package struct Glob: Sendable {
  /// Without it `fnmatch` would take each byte of UTF-8 for a character.
  nonisolated(unsafe) private static let unicode: locale_t? = newlocale(
    1 << LC_CTYPE, "C.UTF-8", nil)

  package let pattern: String

  package init(_ pattern: String) {
    self.pattern = pattern
  }

  package func matches(_ text: String) -> Bool {
    let previous = uselocale(Self.unicode)
    defer { uselocale(previous) }
    // A Mac may spell an accent in a file's name as a character of its own.
    return fnmatch(
      pattern.precomposedStringWithCanonicalMapping, text.precomposedStringWithCanonicalMapping,
      FNM_NOESCAPE) == 0
  }
}
