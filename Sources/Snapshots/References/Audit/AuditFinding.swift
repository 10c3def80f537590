import StillsSnapshotModel

/// Something in a picture that is hard to see, to read or to use.
package struct AuditFinding: Hashable, Sendable, Codable {
  package enum Rule: String, CaseIterable, Sendable, Codable {
    case contrast, target, label, truncated, overlap, clipped
    case fixedType = "fixed-type"
    case untranslated
  }

  package var rule: Rule
  package var message: String
  /// Relative to the root.
  package var file: String?
  package var line: Int?
  package var frame: Frame
  /// The user's view that holds it, or empty for a preview's own code.
  package var view: String
  /// The text, or the name of the control or picture, that it is about.
  package var subject: String
  /// Whether audit.json lists it.
  package var accepted: Bool = false

  package init(_ rule: Rule, _ message: String, frame: Frame, view: String, subject: String) {
    self.rule = rule
    self.message = message
    self.frame = frame
    self.view = view
    self.subject = subject
  }
}
