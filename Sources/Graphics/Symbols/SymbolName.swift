/// What the words of a symbol's name say about direction.
enum SymbolName {
  private static let sides: [Substring: Substring] = [
    "forward": "right", "backward": "left", "trailing": "right", "leading": "left",
  ]
  /// Media controls point the same way in every language.
  private static let fixed: Set<Substring> = ["forward", "backward"]
  private static let mirroredFamilies: [String] = [
    "list.bullet", "list.dash", "list.star", "checklist", "text.bubble", "text.badge", "doc.text",
    "doc.plaintext", "note.text", "arrow.uturn.backward", "arrow.uturn.forward",
  ]

  static func flipsInRightToLeft(_ name: String) -> Bool {
    leftToRightSpelling(of: name) != name || mirroredFamilies.contains(where: name.hasPrefix)
  }

  /// The name with left and right for the words that depend on the direction of reading.
  static func leftToRightSpelling(of name: String) -> String {
    let words = name.split(separator: ".", omittingEmptySubsequences: false)
    guard let first = words.first, !fixed.contains(first) else { return name }
    return words.map { sides[$0] ?? $0 }.joined(separator: ".")
  }
}
