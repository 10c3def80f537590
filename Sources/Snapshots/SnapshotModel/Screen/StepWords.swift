/// The words and quoted texts of a step, to be taken from the front.
struct StepWords {
  /// Editors and chat programs curl the quotes that people type.
  private static let closingQuotes: [Character: Character] = [
    "\"": "\"", "'": "'", "“": "”", "‘": "’",
  ]

  private var words: ArraySlice<(text: String, isQuoted: Bool)> = []

  init(_ step: String) throws(StepError) {
    var rest = step[...]
    while let first = rest.popFirst() {
      if first.isWhitespace { continue }
      guard let closing = Self.closingQuotes[first] else {
        let tail = rest.prefix { !$0.isWhitespace }
        rest = rest[tail.endIndex...]
        words.append((String(first) + tail, false))
        continue
      }
      guard let text = Self.takeQuoted(from: &rest, until: closing) else {
        throw StepError(text: step, reason: "a quote is not closed")
      }
      words.append((text, true))
    }
  }

  var isEmpty: Bool { words.isEmpty }

  mutating func take(oneOf keywords: [String]) -> String? {
    guard let word = words.first, !word.isQuoted, keywords.contains(word.text.lowercased()) else {
      return nil
    }
    return words.removeFirst().text.lowercased()
  }

  mutating func takeText() -> String? { words.popFirst()?.text }

  /// A name, and after it any number such as `#2`.
  mutating func takeTarget() -> Step.Target? {
    guard let name = takeText(), !name.allSatisfy(\.isWhitespace) else { return nil }
    guard let next = words.first, !next.isQuoted, next.text.hasPrefix("#"),
      let number = Int(next.text.dropFirst()), number > 0
    else { return Step.Target(name) }
    words.removeFirst()
    return Step.Target(name, number: number)
  }

  private static func takeQuoted(from rest: inout Substring, until closing: Character) -> String? {
    var text = ""
    while let next = rest.popFirst() {
      if next == closing { return text }
      guard next == "\\", let escaped = rest.first, [closing, "\\", "n"].contains(escaped) else {
        text.append(next)
        continue
      }
      text.append(rest.removeFirst() == "n" ? "\n" : escaped)
    }
    return nil
  }
}
