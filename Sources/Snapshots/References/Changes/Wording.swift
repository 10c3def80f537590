import StillsRasterizer

/// The small phrases that descriptions of changes are made of.
enum Wording {
  private static let quoteLimit: Int = 60

  /// "8", "8.33".
  static func length(_ points: Double) -> String {
    let text = String((points * 100).rounded() / 100 + 0)
    return text.hasSuffix(".0") ? String(text.dropLast(2)) : text
  }

  /// One line in quotes, cut to a readable length from `start`.
  static func quoted(_ text: String, from start: Int = 0) -> String {
    let rest = text.dropFirst(start)
    let shown = rest.prefix(quoteLimit)
    let escaped = shown.unicodeScalars.map {
      $0.properties.generalCategory == .control ? $0.escaped(asASCII: true) : String($0)
    }
    let opening = start > 0 ? "…" : ""
    let closing = shown.endIndex < rest.endIndex ? "…" : ""
    return "\"\(opening)\(escaped.joined())\(closing)\""
  }

  /// `"a" became "b"`, showing the part of long texts where they first differ.
  static func replacement(of old: String, by new: String) -> String {
    let shared = zip(old, new).prefix { $0 == $1 }.count
    let start = shared > quoteLimit - 10 ? shared - 20 : 0
    return "\(quoted(old, from: start)) became \(quoted(new, from: start))"
  }

  /// "#30B0C7 became #5856D6", also of a paler copy of that colour, or of a gradient that holds it.
  static func recoloring(from old: String?, to new: String?) -> String {
    let (before, after) = (
      (old ?? "none").split(separator: " "), (new ?? "none").split(separator: " ")
    )
    guard before.count == after.count else { return "\(old ?? "none") became \(new ?? "none")" }
    let changes = zip(before, after).filter { $0 != $1 }.map { was, now in
      let keepsOpacity = was.hasPrefix("#") && was.dropFirst(7) == now.dropFirst(7)
      return keepsOpacity ? "\(was.prefix(7)) became \(now.prefix(7))" : "\(was) became \(now)"
    }
    return Set(changes).sorted().joined(separator: ", ")
  }

  /// "grew from 44 to 52 pt".
  static func growth(from old: Double, to new: Double) -> String {
    "\(new > old ? "grew" : "shrank") from \(length(old)) to \(length(new)) pt"
  }

  static func resizing(from old: Rect, to new: Rect) -> String {
    let wider = new.width - old.width
    let taller = new.height - old.height
    if isNegligible(wider) { return growth(from: old.height, to: new.height) + " high" }
    if isNegligible(taller) { return growth(from: old.width, to: new.width) + " wide" }
    let verb = (wider > 0) != (taller > 0) ? "went" : wider > 0 ? "grew" : "shrank"
    return "\(verb) from \(length(old.width))×\(length(old.height))"
      + " to \(length(new.width))×\(length(new.height)) pt"
  }

  /// "moved down 8 pt and left 2 pt".
  static func movement(by shift: Point) -> String {
    let steps = [(shift.y, "down", "up"), (shift.x, "right", "left")]
      .filter { !isNegligible($0.0) }
      .map { "\($0.0 > 0 ? $0.1 : $0.2) \(length(abs($0.0))) pt" }
    return "moved " + steps.joined(separator: " and ")
  }

  /// Which sides of a padding changed and how, such as ("vertical padding", "grew from 4 to 8 pt").
  static func paddingChanges(from old: String?, to new: String?) -> [(sides: String, how: String)] {
    let before = insets(old)
    let after = insets(new)
    let groups: [(name: String, sides: [Int])] = [
      ("", [0, 1, 2, 3]), ("vertical ", [0, 2]), ("horizontal ", [1, 3]),
      ("top ", [0]), ("leading ", [1]), ("bottom ", [2]), ("trailing ", [3]),
    ]
    var pending = Set((0..<4).filter { before[$0] != after[$0] })
    return groups.compactMap { name, sides in
      let from = before[sides[0]]
      let to = after[sides[0]]
      guard sides.allSatisfy({ pending.contains($0) && before[$0] == from && after[$0] == to })
      else { return nil }
      pending.subtract(sides)
      return (name + "padding", growth(from: from, to: to))
    }
  }

  /// Stored frames are rounded to hundredths, so their differences can be off by one of those.
  static func isNegligible(_ points: Double) -> Bool { abs(points) < 0.025 }

  private static func insets(_ text: String?) -> [Double] {
    let lengths = (text ?? "").split(separator: " ").compactMap { Double($0) }
    return lengths.count == 4 ? lengths : [0, 0, 0, 0]
  }
}
