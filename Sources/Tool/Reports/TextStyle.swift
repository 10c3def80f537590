import StillsReferences

/// Colours for a terminal, or none.
package struct TextStyle: Sendable {
  package enum Emphasis: String, Sendable {
    case bold = "1"
    case dim = "2"
    case red = "31"
    case green = "32"
    case yellow = "33"
    case blue = "34"
    case magenta = "35"
  }

  package let usesColor: Bool

  package init(usesColor: Bool) {
    self.usesColor = usesColor
  }

  package func callAsFunction(_ text: String, _ emphasis: Emphasis) -> String {
    usesColor ? "\u{1B}[\(emphasis.rawValue)m\(text)\u{1B}[0m" : text
  }

  func label(for status: SnapshotResult.Status) -> String {
    let emphasis: Emphasis =
      switch status {
      case .failed: .red
      case .changed: .yellow
      case .missing: .blue
      case .unsupported, .orphaned: .magenta
      case .ignored: .dim
      case .listed, .rendered, .recorded, .pruned, .passed: .green
      }
    return self(status.rawValue, emphasis)
  }
}
