import Foundation

extension InlineMarkdown {
  /// Reads `](destination "title")`. An image leaves only its description.
  mutating func readLinkEnd() -> Bool {
    guard let bracket = brackets.popLast(), self[position + 1] == "(" else { return false }
    let start = end(from: position + 2, while: \.isWhitespace)
    var destination = start..<start
    var cursor = start
    if self[start] == "<" {
      destination = (start + 1)..<end(from: start + 1) { $0 != ">" }
      cursor = destination.upperBound + 1
    } else {
      var depth = 0
      cursor = end(from: start) {
        depth += $0 == "(" ? 1 : $0 == ")" ? -1 : 0
        return depth >= 0 && !$0.isWhitespace
      }
      destination = start..<cursor
    }
    cursor = end(from: cursor, while: \.isWhitespace)
    if let quote = self[cursor], quote == "\"" || quote == "'" {
      cursor = end(from: end(from: cursor + 1) { $0 != quote } + 1, while: \.isWhitespace)
    }
    guard self[cursor] == ")" else { return false }

    matchEmphasis(after: bracket)
    if spans[bracket].text == "[" {
      let link = URL(string: String(source[destination]))
      for index in bracket..<spans.count { spans[index].link = link }
      brackets.removeAll { spans[$0].text == "[" }
    }
    spans[bracket].text = ""
    position = cursor + 1
    return true
  }

  /// Reads `<scheme:address>` or `<name@host>`.
  mutating func readBracketedLink() -> Bool {
    let close = end(from: position + 1) { $0 != ">" && $0 != "<" && !$0.isWhitespace }
    let text = String(source[(position + 1)..<close])
    guard self[close] == ">",
      let link = URL(string: text).flatMap({ $0.scheme == nil ? nil : $0 }) ?? Self.mailLink(text)
    else { return false }
    add(Span(text: text, link: link), upTo: close + 1)
    return true
  }

  /// Reads a web or mail address that stands at the start of a word.
  mutating func readBareLink() -> Bool {
    let previous = self[position - 1] ?? " "
    guard brackets.isEmpty, previous.isWhitespace || "*_~(".contains(previous),
      source[position].isLetter || source[position].isNumber
    else { return false }
    var word = source[position..<end(from: position) { !$0.isWhitespace && $0 != "<" }]
    while let last = word.last,
      "?!.,:;*_~'\"".contains(last)
        || last == ")" && word.count(where: { $0 == ")" }) > word.count(where: { $0 == "(" })
    {
      word.removeLast()
    }
    let text = String(word)
    let isWeb = text.hasPrefix("http://") || text.hasPrefix("https://")
    let address = isWeb ? text : text.hasPrefix("www.") ? "http://" + text : nil
    guard let link = address.flatMap(URL.init(string:)) ?? Self.mailLink(text) else { return false }
    add(Span(text: text, link: link), upTo: word.endIndex)
    return true
  }

  private static func mailLink(_ text: String) -> URL? {
    let parts = text.split(separator: "@", omittingEmptySubsequences: false)
    guard parts.count == 2, !parts[0].isEmpty, parts[1].contains("."),
      text.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || "@.+-_".contains($0)) })
    else { return nil }
    return URL(string: "mailto:" + text)
  }
}
