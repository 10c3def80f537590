/// A pattern for ids: `*` stands for any characters, slashes too, `?` for one, `[a-c]` for one of a
/// set and `[!a-c]` for one outside it.
package struct Glob: Sendable {
  private enum Token: Sendable {
    case anything
    /// Matches one character that lies in the ranges or, if negated, outside them.
    case one([ClosedRange<Character>], isNegated: Bool)
  }

  package let pattern: String
  private let tokens: [Token]

  package init(_ pattern: String) {
    var rest = pattern[...]
    var tokens: [Token] = []
    while let character = rest.popFirst() {
      if character == "*" {
        tokens.append(.anything)
      } else if character == "?" {
        tokens.append(.one([], isNegated: true))
      } else if character == "[", let end = rest.firstIndex(of: "]") {
        tokens.append(Self.set(rest[..<end]))
        rest = rest[end...].dropFirst()
      } else {
        tokens.append(.one([character...character], isNegated: false))
      }
    }
    (self.pattern, self.tokens) = (pattern, tokens)
  }

  /// Goes back only to the last star, so no pattern takes more than quadratic time.
  package func matches(_ text: String) -> Bool {
    var (token, position) = (0, text.startIndex)
    var lastStar: (token: Int, position: String.Index)?
    while position < text.endIndex {
      switch token < tokens.count ? tokens[token] : nil {
      case .anything:
        token += 1
        lastStar = (token, position)
      case .one(let ranges, let isNegated)
      where ranges.contains(where: { $0.contains(text[position]) }) != isNegated:
        token += 1
        position = text.index(after: position)
      default:
        guard let star = lastStar else { return false }
        (token, position) = (star.token, text.index(after: star.position))
        lastStar = (token, position)
      }
    }
    return tokens[token...].allSatisfy { if case .anything = $0 { true } else { false } }
  }

  private static func set(_ body: Substring) -> Token {
    let isNegated = body.first == "!" || body.first == "^"
    var rest = body.dropFirst(isNegated ? 1 : 0)
    var ranges: [ClosedRange<Character>] = []
    while let low = rest.popFirst() {
      if rest.first == "-", let high = rest.dropFirst().first {
        if low <= high { ranges.append(low...high) }
        rest = rest.dropFirst(2)
      } else {
        ranges.append(low...low)
      }
    }
    return .one(ranges, isNegated: isNegated)
  }
}
