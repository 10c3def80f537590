import StillsReferences

/// Colours for a terminal, or none.
package struct TextStyle: Sendable {
  package enum Look: String, Sendable {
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

  package func callAsFunction(_ text: String, _ look: Look) -> String {
    usesColor ? "\u{1B}[\(look.rawValue)m\(text)\u{1B}[0m" : text
  }

  func label(for status: SnapshotResult.Status) -> String {
    let look: Look =
      switch status {
      case .failed: .red
      case .changed: .yellow
      case .missing: .blue
      case .unsupported, .orphaned: .magenta
      case .ignored: .dim
      case .listed, .rendered, .recorded, .pruned, .passed: .green
      }
    return self(status.rawValue, look)
  }
}

extension String {
  /// Text from a project, made safe to show: control characters are spelled out, so that it can't
  /// steer a terminal, break XML or start a line of its own.
  package func printable(newline: String = "\\n") -> String {
    guard utf8.contains(where: { $0 < 0x20 || $0 >= 0x7F }) else { return self }
    return unicodeScalars.map { scalar in
      if scalar == "\n" { return newline }
      let properties = scalar.properties
      let isUnsafe = properties.generalCategory == .control || properties.isNoncharacterCodePoint
      return isUnsafe && scalar != "\t" ? scalar.escaped(asASCII: true) : String(scalar)
    }.joined()
  }

  /// Works on scalars, since `<` with a combining mark after it is still `<` to a parser.
  func replacingScalars(_ replacements: [Unicode.Scalar: String]) -> String {
    var result = ""
    for scalar in unicodeScalars {
      if let replacement = replacements[scalar] {
        result += replacement
      } else {
        result.unicodeScalars.append(scalar)
      }
    }
    return result
  }

  /// Text or an attribute's value in XML or HTML.
  var markupEscaped: String {
    printable(newline: "\n").replacingScalars([
      "&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;", "\n": "&#10;",
    ])
  }
}
