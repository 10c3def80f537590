/// The difference between two texts in the unified format, with what is invisible made visible.
struct LineDiff: CustomStringConvertible {
  private struct Line {
    var mark: Character
    var text: String
    /// How many lines of each text come before this one.
    var position: (old: Int, new: Int)
  }

  private static let context: Int = 3
  /// Finding the fewest edits takes quadratic time and memory, so longer changes are one block.
  private static let searchLimit: Int = 3000

  private var lines: [Line] = []

  init(from oldText: String, to newText: String) {
    let old = Self.split(oldText)
    let new = Self.split(newText)
    let (removed, inserted) = Self.edits(from: old, to: new)
    var position = (old: 0, new: 0)
    while position.old < old.count || position.new < new.count {
      let mark: Character =
        removed.contains(position.old) ? "-" : inserted.contains(position.new) ? "+" : " "
      let text = mark == "+" ? new[position.new] : old[position.old]
      lines.append(Line(mark: mark, text: text, position: position))
      if mark != "+" { position.old += 1 }
      if mark != "-" { position.new += 1 }
    }
  }

  var description: String {
    hunks.flatMap { hunk -> [String] in
      let shown = lines[hunk]
      let start = lines[hunk.lowerBound].position
      let old = shown.count { $0.mark != "+" }
      let new = shown.count { $0.mark != "-" }
      return ["@@ -\(start.old + 1),\(old) +\(start.new + 1),\(new) @@"] + shown.map(Self.show)
    }.joined(separator: "\n")
  }

  private var hunks: [Range<Int>] {
    var hunks: [Range<Int>] = []
    for index in lines.indices where lines[index].mark != " " {
      let around = (index - Self.context..<index + Self.context + 1).clamped(to: lines.indices)
      if let last = hunks.last, last.upperBound >= around.lowerBound {
        hunks[hunks.count - 1] = last.lowerBound..<around.upperBound
      } else {
        hunks.append(around)
      }
    }
    return hunks
  }

  private static func show(_ line: Line) -> String {
    let text = line.text.replacing("\r", with: "␍")
    return "\(line.mark)\(text)\(line.mark != " " && text.last?.isWhitespace == true ? "¬" : "")"
  }

  /// Splits bytes, because a carriage return and a line feed make one character.
  private static func split(_ text: String) -> [String] {
    text.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
      .map { String(Substring($0)) }
  }

  private static func edits(from old: [String], to new: [String]) -> (Set<Int>, Set<Int>) {
    let start = zip(old, new).prefix { $0 == $1 }.count
    let end = zip(old[start...].reversed(), new[start...].reversed()).prefix { $0 == $1 }.count
    let before = old[start..<old.count - end]
    let after = new[start..<new.count - end]
    let known = Set(before)
    let kept = Set(after)
    let leastEdits = before.count { !kept.contains($0) } + after.count { !known.contains($0) }
    guard leastEdits <= searchLimit else { return (Set(before.indices), Set(after.indices)) }
    var removed = Set<Int>()
    var inserted = Set<Int>()
    for change in after.difference(from: before) {
      switch change {
      case .remove(let offset, _, _): removed.insert(start + offset)
      case .insert(let offset, _, _): inserted.insert(start + offset)
      }
    }
    return (removed, inserted)
  }
}
