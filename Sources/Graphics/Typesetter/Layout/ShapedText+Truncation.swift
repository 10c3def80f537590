extension ShapedText {
  /// UIKit tightens a line by at most this factor.
  private static let tightestSetting: Double = 0.95

  /// The last line that is shown of a longer text, and whether it leaves anything out.
  func lastLine(
    from start: Int, width limit: Double, constraints: TextConstraints
  ) -> (line: Line, isTruncated: Bool) {
    let end = (start + 1..<text.count + 1).first(where: mustBreak(before:)) ?? text.count
    let rest = trimmed(start..<end)
    let endsText = trimmed(end..<text.count).isEmpty
    let overflow = limit / width(of: rest)
    if endsText,
      rest.isEmpty || overflow >= (constraints.allowsTightening ? Self.tightestSetting : 1)
    {
      var line = Line(rest, in: self)
      if overflow < 1 { line.tightening = overflow }
      return (line, false)
    }

    let style = endsText || overflow < 1 ? constraints.truncation : .tail
    let share: Double = style == .tail ? 1 : style == .middle ? 0.5 : 0
    let roughCut = prefix(of: rest, fitting: limit * share).upperBound
    let ellipsis = Line.Mark("…", at: max(start, roughCut - 1), in: self)
    let room = limit - ellipsis.width + TextConstraints.tolerance
    let head = trimmed(prefix(of: rest, fitting: room * share))
    guard style != .tail else { return (Line(head, mark: ellipsis, in: self), true) }
    let tail = suffix(of: head.upperBound..<rest.upperBound, fitting: room - width(of: head))
    return (Line(head, mark: ellipsis, tail: tail, in: self), true)
  }

  private func prefix(of range: Range<Int>, fitting room: Double) -> Range<Int> {
    var end = range.lowerBound
    for offset in range where isClusterStart[offset + 1] {
      guard width(of: range.lowerBound..<offset + 1) <= room else { break }
      end = offset + 1
    }
    return range.lowerBound..<end
  }

  private func suffix(of range: Range<Int>, fitting room: Double) -> Range<Int> {
    var start = range.upperBound
    for offset in range.reversed() where isClusterStart[offset] && !isSpace(at: offset) {
      guard width(of: offset..<range.upperBound) <= room else { break }
      start = offset
    }
    return start..<range.upperBound
  }
}
