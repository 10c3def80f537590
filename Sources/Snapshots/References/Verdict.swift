/// Whether a snapshot matches its reference, and if not, what changed.
package struct Verdict: Equatable, Sendable {
  package var comparison: Comparison
  /// Causes before effects; regions if the elements don't explain it. Empty for a match.
  package var changes: [String]
  /// The same for all pictures that one edit has changed; nil if the elements don't explain it all.
  package var cause: String?

  package init(comparison: Comparison, changes: [String]) {
    self.comparison = comparison
    self.changes = changes
  }

  package var isMatch: Bool { comparison.isMatch && changes.isEmpty }

  /// Nil for an exact match.
  package var message: String? {
    guard comparison.isMatch, !isMatch else { return comparison.message }
    return "The pixels match, but something that they don't show has changed."
  }
}
