import Foundation

/// Reads CommonMark's inline syntax, with GitHub's strikethrough and bare links.
package struct InlineMarkdown {
  /// A piece of text in one style.
  package struct Span: Equatable, Sendable {
    package var text: String
    package var intent: InlinePresentationIntent = []
    package var link: URL?
  }

  /// A run of `*`, `_` or `~`; what is left unmatched of it stays in its span as text.
  struct Delimiter {
    let span: Int
    let character: Character
    let length: Int
    let canOpen: Bool
    let canClose: Bool
  }

  let source: [Character]
  var position: Int = 0
  var spans: [Span] = []
  var delimiters: [Delimiter] = []
  /// The spans of the `[` that may still start a link.
  var brackets: [Int] = []

  package static func spans(in text: String) -> [Span] {
    // Every label passes through here, and libc searches many times faster than Swift does.
    let mayHaveMarkup = text.withCString {
      strcspn($0, "*_~`[<\\&:@") < text.utf8.count || strstr($0, "www.") != nil
    }
    guard mayHaveMarkup else { return text.isEmpty ? [] : [Span(text: text)] }
    var parser = InlineMarkdown(source: Array(text))
    while parser.position < parser.source.count { parser.readNext() }
    parser.matchEmphasis(after: -1)
    return parser.mergedSpans
  }

  subscript(index: Int) -> Character? { source.indices.contains(index) ? source[index] : nil }

  /// The index of the first character from `start` on that fails the test.
  func end(from start: Int, while test: (Character) -> Bool) -> Int {
    source[min(start, source.count)...].firstIndex { !test($0) } ?? source.count
  }

  mutating func add(_ span: Span, upTo end: Int) {
    spans.append(span)
    position = end
  }

  private var mergedSpans: [Span] {
    spans.reduce(into: []) { merged, span in
      if let last = merged.last, last.intent == span.intent, last.link == span.link {
        merged[merged.count - 1].text += span.text
      } else if !span.text.isEmpty {
        merged.append(span)
      }
    }
  }

  private mutating func readNext() {
    let character = source[position]
    switch character {
    case "*", "_", "~": return readDelimiter()
    case "`": return readCode()
    case "\\":
      if let next = self[position + 1], next.isASCII, next.isMarkdownPunctuation || next.isNewline {
        return add(Span(text: String(next)), upTo: position + 2)
      }
    case "!" where self[position + 1] == "[":
      brackets.append(spans.count)
      return add(Span(text: "!["), upTo: position + 2)
    case "[": brackets.append(spans.count)
    case "]": if readLinkEnd() { return }
    case "<": if readBracketedLink() { return }
    case "&": if readEntity() { return }
    default: if readBareLink() { return }
    }
    add(Span(text: String(character)), upTo: position + 1)
  }

  private mutating func readCode() {
    let start = end(from: position) { $0 == "`" }
    var close = end(from: start) { $0 != "`" }
    while close < source.count {
      let after = end(from: close) { $0 == "`" }
      if after - close == start - position {
        var code = source[start..<close].map { $0.isNewline ? " " : $0 }[...]
        if code.first == " ", code.last == " ", code.contains(where: { $0 != " " }) {
          code = code.dropFirst().dropLast()
        }
        return add(Span(text: String(code), intent: .code), upTo: after)
      }
      close = end(from: after) { $0 != "`" }
    }
    add(Span(text: String(source[position..<start])), upTo: start)
  }

  private static let entities: [String: Character] = [
    "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": "\u{A0}", "copy": "©",
    "reg": "®", "trade": "™", "mdash": "—", "ndash": "–", "hellip": "…", "bull": "•", "deg": "°",
    "middot": "·", "times": "×", "euro": "€", "pound": "£", "laquo": "«", "raquo": "»",
  ]

  private mutating func readEntity() -> Bool {
    let close = end(from: position + 1) { $0.isLetter || $0.isNumber || $0 == "#" }
    guard self[close] == ";" else { return false }
    let name = String(source[(position + 1)..<close])
    var character = Self.entities[name]
    if name.hasPrefix("#") {
      let isHex = name.lowercased().hasPrefix("#x")
      character = UInt32(name.dropFirst(isHex ? 2 : 1), radix: isHex ? 16 : 10)
        .map { Character(Unicode.Scalar($0) ?? "\u{FFFD}") }
    }
    guard let character else { return false }
    add(Span(text: String(character)), upTo: close + 1)
    return true
  }

  private mutating func readDelimiter() {
    let character = source[position]
    let after = end(from: position) { $0 == character }
    let (previous, next) = (self[position - 1] ?? " ", self[after] ?? " ")
    func flanks(_ inside: Character, _ outside: Character) -> Bool {
      !inside.isWhitespace
        && (!inside.isMarkdownPunctuation || outside.isWhitespace || outside.isMarkdownPunctuation)
    }
    var (canOpen, canClose) = (flanks(next, previous), flanks(previous, next))
    if character == "_", canOpen, canClose {
      (canOpen, canClose) = (previous.isMarkdownPunctuation, next.isMarkdownPunctuation)
    }
    if character != "~" || after - position <= 2 {
      delimiters.append(
        Delimiter(
          span: spans.count, character: character, length: after - position, canOpen: canOpen,
          canClose: canClose))
    }
    add(Span(text: String(source[position..<after])), upTo: after)
  }

  /// Pairs up the delimiters that follow a span, and styles what lies between each pair.
  mutating func matchEmphasis(after span: Int) {
    let first = delimiters.firstIndex { $0.span > span } ?? delimiters.count
    var openers: [Delimiter] = []
    for closer in delimiters[first...] {
      while closer.canClose, !spans[closer.span].text.isEmpty,
        let index = openers.lastIndex(where: closer.closes)
      {
        let opener = openers[index]
        let width = min(2, spans[opener.span].text.count, spans[closer.span].text.count)
        let intent: InlinePresentationIntent =
          closer.character == "~" ? .strikethrough : width == 2 ? .stronglyEmphasized : .emphasized
        for inner in (opener.span + 1)..<closer.span { spans[inner].intent.insert(intent) }
        spans[opener.span].text.removeLast(width)
        spans[closer.span].text.removeLast(width)
        openers.removeSubrange((spans[opener.span].text.isEmpty ? index : index + 1)...)
      }
      if closer.canOpen, !spans[closer.span].text.isEmpty { openers.append(closer) }
    }
    delimiters.removeSubrange(first...)
  }
}

extension InlineMarkdown.Delimiter {
  fileprivate func closes(_ opener: Self) -> Bool {
    guard opener.character == character else { return false }
    if character == "~" { return opener.length == length }
    // CommonMark's "rule of three" for a run that could be either end.
    guard canOpen || opener.canClose, (opener.length + length).isMultiple(of: 3) else {
      return true
    }
    return length.isMultiple(of: 3)
  }
}

extension Character {
  var isMarkdownPunctuation: Bool { isPunctuation || isASCII && isSymbol }
}
