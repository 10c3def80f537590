import SwiftUICore

extension Text.LineStyle {
  /// Nil for no line, and for the thick, double and by-word lines that SwiftUI lacks.
  public init?(nsUnderlineStyle style: NSUnderlineStyle) {
    // The low byte says what line it is, and the next what pattern.
    let patterns: [Pattern] = [.solid, .dot, .dash, .dashDot, .dashDotDot]
    let index = style.rawValue >> 8
    guard style.rawValue & 0xFF == NSUnderlineStyle.single.rawValue,
      patterns.indices.contains(index)
    else { return nil }
    self.init(pattern: patterns[index])
  }
}
