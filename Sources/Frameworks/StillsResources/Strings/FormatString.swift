import Foundation

/// A string with printf-style places for arguments, such as `%@`, `%2$lld` or `%.1f`.
package struct FormatString: Hashable, Sendable {
  package enum Piece: Hashable, Sendable {
    case literal(String)
    /// The index counts from 0; the specifier has no position in it.
    case argument(index: Int, specifier: String)
  }

  package private(set) var pieces: [Piece] = []

  /// Places without a position take the arguments in order, from `firstIndex`.
  package init(_ format: String, firstIndex: Int = 0) {
    var rest = format.unicodeScalars[...]
    var literal = ""
    var nextIndex = firstIndex
    while let scalar = rest.popFirst() {
      guard scalar == "%", let (position, specifier) = Self.takeSpecifier(from: &rest) else {
        if scalar == "%", rest.first == "%" { rest.removeFirst() }
        literal.unicodeScalars.append(scalar)
        continue
      }
      if !literal.isEmpty { pieces.append(.literal(literal)) }
      pieces.append(.argument(index: position.map { $0 - 1 } ?? nextIndex, specifier: specifier))
      if position == nil { nextIndex += 1 }
      literal = ""
    }
    if !literal.isEmpty { pieces.append(.literal(literal)) }
  }

  /// The finished text. A place that has no argument keeps its specifier.
  package func string(with arguments: [FormatArgument], locale: Locale?) -> String {
    pieces.map { piece in
      switch piece {
      case .literal(let text): text
      case .argument(let index, let specifier):
        arguments.indices.contains(index)
          ? arguments[index].formatted(specifier: specifier, locale: locale) : specifier
      }
    }.joined()
  }

  private typealias Scalars = Substring.UnicodeScalarView

  /// Consumes what follows a percent sign, if it is a specifier. `%#@name@` is one too.
  private static func takeSpecifier(from text: inout Scalars) -> (position: Int?, String)? {
    var rest = text
    func take(_ allowed: String, atMost limit: Int) -> String {
      let run = rest.prefix(limit).prefix { allowed.unicodeScalars.contains($0) }
      rest = rest[run.endIndex...]
      return String(run)
    }
    let digits = "0123456789"
    var position = Int(take(digits, atMost: 3))
    if position ?? 0 == 0 || take("$", atMost: 1).isEmpty {
      position = nil
      rest = text
    }
    var specifier = "%"
    if rest.starts(with: "#@".unicodeScalars), let end = rest.dropFirst(2).firstIndex(of: "@") {
      specifier += String(rest[...end])
      rest = rest[rest.index(after: end)...]
    } else {
      specifier += take("-+#0'", atMost: 5) + take(digits, atMost: 3)
      if !take(".", atMost: 1).isEmpty { specifier += "." + take(digits, atMost: 3) }
      specifier += take("hlqLztj", atMost: 2)
      let conversion = take("@dDiuUxXoOfFeEgGcCsSaA", atMost: 1)
      guard !conversion.isEmpty else { return nil }
      specifier += conversion
    }
    text = rest
    return (position, specifier)
  }
}
