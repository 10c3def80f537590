/// One line: a part of the text, perhaps followed by an ellipsis or hyphen and a later part.
struct Line: Sendable {
  /// A character that layout adds, in the style of the text that it follows.
  final class Mark: Sendable {
    let span: Int
    let shaped: ShapedText

    init(_ string: String, at offset: Int, in text: ShapedText) {
      span = text.runs(touching: offset..<offset).first?.span ?? 0
      var style = text.spans[span]
      style.content = .string(string)
      shaped = text.library.shapedMark(style)
    }

    var width: Double { shaped.width(of: shaped.text.indices) }
  }

  let head: Range<Int>
  let mark: Mark?
  let tail: Range<Int>
  /// Before tightening.
  let width: Double
  private(set) var ascent: Double = 0
  private(set) var descent: Double = 0
  private(set) var leading: Double = -.infinity
  /// The factor by which the glyphs are drawn closer together.
  var tightening: Double = 1
  /// The width of the spaces after the line.
  var hangingWidth: Double = 0

  init(_ head: Range<Int>, mark: Mark? = nil, tail: Range<Int> = 0..<0, in shaped: ShapedText) {
    self.head = head
    self.mark = mark
    self.tail = tail
    width = max(0, shaped.width(of: head) + (mark?.width ?? 0) + shaped.width(of: tail))
    if shaped.runs.isEmpty { include(span: 0, of: shaped) }
    for run in shaped.runs(touching: head) { include(span: run.span, of: shaped) }
    guard !tail.isEmpty else { return }
    for run in shaped.runs(touching: tail) { include(span: run.span, of: shaped) }
  }

  /// Lines are as tall as the fonts that were asked for; fallback faces don't stretch them.
  private mutating func include(span index: Int, of shaped: ShapedText) {
    let span = shaped.spans[index]
    let metrics = shaped.fonts[index].metrics
    var above = metrics.ascent
    var below = metrics.descent
    if case .attachment(_, let ascent, let descent) = span.content {
      above = max(above, ascent)
      below = max(below, descent)
    }
    ascent = max(ascent, above + max(span.baselineOffset, 0))
    descent = max(descent, below + max(-span.baselineOffset, 0))
    leading = max(leading, span.leading ?? metrics.lineGap)
  }
}
