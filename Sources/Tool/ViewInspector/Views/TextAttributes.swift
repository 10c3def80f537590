import SwiftUI

extension ViewType.Text {
  /// The look of a text or of a range in it. A value can be read if all of the range has it.
  public struct Attributes: Sendable {
    private let runs: [(string: String, attributes: TextAttributes)]

    init(_ runs: [(string: String, attributes: TextAttributes)]) { self.runs = runs }

    public subscript(range: some RangeExpression<Int>) -> Self {
      let wanted = range.relative(to: 0..<Int.max)
      var start = 0
      return Self(
        runs.compactMap { run in
          let own = start..<start + run.string.count
          start = own.upperBound
          let shared = own.clamped(to: wanted)
          guard own.overlaps(wanted) else { return nil }
          let string = run.string.dropFirst(shared.lowerBound - own.lowerBound).prefix(shared.count)
          return (String(string), run.attributes)
        })
    }

    public subscript(range: some RangeExpression<String.Index>) -> Self {
      let string = runs.map(\.string).joined()
      let wanted = range.relative(to: string)
      return self[string[..<wanted.lowerBound].count..<string[..<wanted.upperBound].count]
    }

    public func isBold() throws -> Bool { try shared("bold") { $0.isBold } }
    public func isItalic() throws -> Bool { try shared("italic") { $0.isItalic } }
    public func font() throws -> Font { try shared("font") { $0.font ?? nil } }
    public func fontWeight() throws -> Font.Weight { try shared("fontWeight") { $0.weight ?? nil } }
    public func fontDesign() throws -> Font.Design { try shared("fontDesign") { $0.design ?? nil } }
    public func kerning() throws -> CGFloat { try shared("kerning") { $0.kerning } }
    public func tracking() throws -> CGFloat { try shared("tracking") { $0.tracking } }
    public func baselineOffset() throws -> CGFloat {
      try shared("baselineOffset") { $0.baselineOffset }
    }

    public func foregroundColor() throws -> Color {
      try shared("foregroundColor") { $0.foreground?.style as? Color }
    }

    public func isUnderline() throws -> Bool { try underline() != nil }
    public func underlineColor() throws -> Color? { try underline()?.color }
    public func underlineStyle() throws -> NSUnderlineStyle { try underline()?.style ?? [] }
    public func isStrikethrough() throws -> Bool { try strikethrough() != nil }
    public func strikethroughColor() throws -> Color? { try strikethrough()?.color }
    public func strikethroughStyle() throws -> NSUnderlineStyle { try strikethrough()?.style ?? [] }

    private func underline() throws -> SwiftUI.Text.LineStyle? {
      try shared("underline") { $0.underline }
    }

    private func strikethrough() throws -> SwiftUI.Text.LineStyle? {
      try shared("strikethrough") { $0.strikethrough }
    }

    private func shared<Value: Equatable>(
      _ name: String, _ read: (TextAttributes) -> Value?
    ) throws -> Value {
      guard !runs.isEmpty else { throw InspectionError.textAttribute("Invalid text range") }
      let values = runs.compactMap { read($0.attributes) }
      guard let first = values.first else {
        throw InspectionError.modifierNotFound(parent: "Text", modifier: name, index: 0)
      }
      guard values.count == runs.count else {
        throw InspectionError.textAttribute("Modifier '\(name)' is applied only to a subrange")
      }
      guard values.allSatisfy({ $0 == first }) else {
        throw InspectionError.textAttribute("Modifier '\(name)' has different values in subranges")
      }
      return first
    }
  }
}

extension Text.LineStyle {
  fileprivate var style: NSUnderlineStyle {
    let patterns: [Pattern: NSUnderlineStyle] = [
      .dot: .patternDot, .dash: .patternDash, .dashDot: .patternDashDot,
      .dashDotDot: .patternDashDotDot,
    ]
    return NSUnderlineStyle.single.union(patterns[pattern] ?? [])
  }
}

extension Font {
  public func size() throws -> CGFloat {
    switch base {
    case .system(let size), .custom(_, let size, _): size
    case .style: throw lacks("size")
    }
  }

  public func isFixedSize() -> Bool {
    if case .custom(_, _, nil) = base { true } else { false }
  }

  public func name() throws -> String {
    guard case .custom(let name, _, _) = base else { throw lacks("name") }
    return name
  }

  public func weight() throws -> Weight { try chosenWeight ?? ofSystemFont(.regular, "weight") }
  public func design() throws -> Design { try chosenDesign ?? ofSystemFont(.default, "design") }

  public func style() throws -> TextStyle {
    switch base {
    case .style(let style), .custom(_, _, let style?): style
    default: throw lacks("style")
    }
  }

  private func ofSystemFont<Value>(_ value: Value, _ attribute: String) throws -> Value {
    guard case .system = base else { throw lacks(attribute) }
    return value
  }

  private func lacks(_ attribute: String) -> InspectionError {
    .attributeNotFound(label: attribute, type: "Font")
  }
}
