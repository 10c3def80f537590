import StillsSupport

/// Finds the name that a mistyped one was meant to be.
enum Suggestion {
  /// " Did you mean 'name'?", or nothing when no name is near.
  static func advice(for word: String, among names: [String]) -> String {
    nearest(to: word, among: names).map { " Did you mean '\($0)'?" } ?? ""
  }

  static func nearest(to word: String, among names: [String]) -> String? {
    let typed = letters(of: word)
    guard !typed.isEmpty else { return nil }
    let scored = names.map { name -> (name: String, edits: Int) in
      let candidate = letters(of: name)
      let isAbbreviation = typed.count >= 3 && candidate.starts(with: typed)
      return (
        name, isAbbreviation ? min(1, candidate.count - typed.count) : edits(typed, candidate)
      )
    }
    return scored.filter { $0.edits <= max(1, typed.count / 3) }.min { $0.edits < $1.edits }?.name
  }

  /// Case and separators don't count, so that `max_pixels` finds `maxPixels`.
  private static func letters(of word: String) -> [Character] {
    Array(word.prefix(200).lowercased().filter { $0.isLetter || $0.isNumber })
  }

  /// Insertions, deletions, replacements and swaps of neighbours.
  private static func edits(_ first: [Character], _ second: [Character]) -> Int {
    var rows = [Array(0...second.count)]
    for (i, left) in first.enumerated() {
      var row = [i + 1]
      for (j, right) in second.enumerated() {
        var best = min(rows[i][j + 1] + 1, row[j] + 1, rows[i][j] + (left == right ? 0 : 1))
        if i > 0, j > 0, left == second[j - 1], right == first[i - 1] {
          best = min(best, rows[i - 1][j - 1] + 1)
        }
        row.append(best)
      }
      rows.append(row)
    }
    return rows[first.count][second.count]
  }
}
