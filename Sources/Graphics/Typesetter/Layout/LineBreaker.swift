/// Wraps shaped text into lines, one paragraph at a time.
struct LineBreaker {
  private let shaped: ShapedText
  private let limit: Double
  /// Where the next line starts; nil after the last.
  private var start: Int? = 0
  /// The second of two lines that were settled together.
  private var pending: Line?

  private static let softHyphen: UInt16 = 0xAD

  init(_ shaped: ShapedText, width: Double) {
    self.shaped = shaped
    limit = width + TextConstraints.tolerance
  }

  mutating func next() -> Line? {
    if let line = pending {
      pending = nil
      return line
    }
    guard let lineStart = start else { return nil }
    var end = lineEnd(from: lineStart)
    let startsParagraph = lineStart == 0 || shaped.mustBreak(before: lineStart)
    var last = end
    if startsParagraph, !endsParagraph(at: end) {
      last = lineEnd(from: end)
      if endsParagraph(at: last) {
        end = avoidingOrphan(first: lineStart..<end, second: end..<last)
      }
      pending = line(end..<last)
    }
    // Text that ends in a line feed has one more, empty, line.
    let hasMore = last < shaped.text.count || (last > lineStart && shaped.mustBreak(before: last))
    start = hasMore ? last : nil
    return line(lineStart..<end)
  }

  private func endsParagraph(at offset: Int) -> Bool {
    offset == shaped.text.count || shaped.mustBreak(before: offset)
  }

  /// The greedy break: after the last word that fits, or else inside a word that is too long.
  private func lineEnd(from start: Int) -> Int {
    var lastBreak = start
    var lastCluster = start
    for end in start + 1..<shaped.text.count + 1 where shaped.isClusterStart[end] {
      let overflows = !shaped.isSpace(at: end - 1) && shaped.width(of: start..<end) > limit
      if overflows, lastCluster > start { return lastBreak > start ? lastBreak : lastCluster }
      if endsParagraph(at: end) { return end }
      lastCluster = end
      if shaped.canBreak(before: end), hyphenFits(in: start..<end) { lastBreak = end }
    }
    return shaped.text.count
  }

  private func hyphenFits(in range: Range<Int>) -> Bool {
    shaped.text[range.upperBound - 1] != Self.softHyphen || line(range).width <= limit
  }

  /// In a paragraph of two lines, iOS brings a word down to join a lone last one.
  private func avoidingOrphan(first: Range<Int>, second: Range<Int>) -> Int {
    func isWordStart(_ offset: Int) -> Bool {
      shaped.canBreak(before: offset) && shaped.isSpace(at: offset - 1)
    }
    let lastWord = shaped.trimmed(second)
    guard !lastWord.isEmpty, isWordStart(first.upperBound),
      !lastWord.dropFirst().contains(where: shaped.canBreak(before:)),
      let earlier = first.dropFirst().last(where: isWordStart),
      shaped.width(of: earlier..<lastWord.upperBound) <= shaped.width(of: shaped.trimmed(first))
    else { return first.upperBound }
    return earlier
  }

  private func line(_ range: Range<Int>) -> Line {
    let isLast = endsParagraph(at: range.upperBound)
    // Spaces at the end of a paragraph are part of the line, if there is room for them.
    if isLast, shaped.width(of: range) <= limit { return Line(range, in: shaped) }
    let isHyphenated = !isLast && shaped.text[range.upperBound - 1] == Self.softHyphen
    let hyphen = isHyphenated ? Line.Mark("-", at: range.upperBound - 1, in: shaped) : nil
    var line = Line(shaped.trimmed(range), mark: hyphen, in: shaped)
    line.hangingWidth = shaped.width(of: line.head.upperBound..<range.upperBound)
    return line
  }
}

extension ShapedText {
  /// Whether a character hangs past the end of a line instead of wrapping.
  func isSpace(at offset: Int) -> Bool {
    switch text[offset] {
    case 0x09...0x0D, 0x20, 0x85, 0x2000...0x2006, 0x2008...0x200A, 0x2028, 0x2029, 0x3000: true
    default: false
    }
  }

  /// A range without its trailing spaces.
  func trimmed(_ range: Range<Int>) -> Range<Int> {
    range.lowerBound..<(range.last { !isSpace(at: $0) }.map { $0 + 1 } ?? range.lowerBound)
  }
}
