import Foundation

extension FontSpec {
  private static let designHints: [(words: [String], design: Design)] = [
    (["mono", "courier", "menlo", "typewriter", "code"], .monospaced),
    (["rounded", "chalkboard", "marker", "noteworthy"], .rounded),
    (["sans"], .default),
    (
      [
        "serif", "georgia", "times", "newyork", "baskerville", "didot", "palatino", "bodoni",
        "charter", "cochin", "hoefler", "iowan", "garamond",
      ], .serif
    ),
  ]

  /// Longer names come before those that they contain.
  private static let weightHints: [(words: [String], weight: Int)] = [
    (["ultralight"], 100), (["thin", "extralight"], 200), (["light"], 300), (["medium"], 500),
    (["semibold", "demi"], 600), (["heavy", "extrabold"], 800), (["black"], 900), (["bold"], 700),
  ]

  /// The system font that is most like a named one that isn't there, going by its name.
  var systemStandIn: FontSpec {
    guard let name = name?.lowercased().filter(\.isLetter) else { return self }
    func mentions(_ words: [String]) -> Bool { words.contains { name.contains($0) } }
    var spec = self
    spec.name = nil
    spec.design = Self.designHints.first { mentions($0.words) }?.design ?? design
    spec.weight = weight ?? Self.weightHints.first { mentions($0.words) }?.weight
    spec.isItalic = isItalic || mentions(["italic", "oblique"])
    if width == 0, mentions(["condensed"]) { spec.width = -0.2 }
    return spec
  }
}
