import StillsRasterizer
import StillsSnapshotModel

/// Puts the difference between two lists of elements into words, causes before effects.
package struct ChangeDescriber {
  private static let lineLimit: Int = 20
  private static let causeLimit: Int = 4

  private let matching: ElementMatching
  private let sight: Sight
  private var edits: [Finding] = []
  private var resizes: [Finding] = []
  private var moves: [Move] = []

  /// Edits first, then changes of size from the inside out, then moves. Empty if nothing differs.
  package static func describe(from old: [DrawnElement], to new: [DrawnElement]) -> [String] {
    ChangeDescriber(from: old, to: new, sight: .everywhere).lines
  }

  init(from old: [DrawnElement], to new: [DrawnElement], sight: Sight) {
    matching = .best(from: old, to: new)
    self.sight = sight
    examinePairs()
    examineUnpaired()
  }

  /// The edits, in words that name no snapshot. Nil if more has changed than they can have caused.
  var cause: String? {
    let roots = edits.withoutEchoes()
    let causes = Set(roots.map(\.cause)).sorted()
    let pushes = roots.contains { $0.growth != nil }
    guard (1...Self.causeLimit).contains(causes.count),
      pushes || (moves.isEmpty && resizes.isEmpty && sight.isExplained(by: edits.map(\.element)))
    else { return nil }
    return causes.joined(separator: "; ")
  }

  /// The symbols that kept their place and changed their name.
  static func renamedSymbols(from old: [DrawnElement], to new: [DrawnElement]) -> [String] {
    let before = Dictionary(grouping: old.filter(\.isSymbol), by: \.frame)
    let after = Dictionary(grouping: new.filter(\.isSymbol), by: \.frame)
    let findings = new.filter(\.isSymbol).compactMap { symbol -> Finding? in
      let were = before[symbol.frame] ?? []
      let are = after[symbol.frame] ?? []
      guard !were.contains(where: { $0.text == symbol.text }),
        let gone = were.first(where: { was in !are.contains { $0.text == was.text } })
      else { return nil }
      let predicate = Wording.replacement(of: gone.text ?? "", by: symbol.text ?? "")
      return Finding(element: symbol, subject: symbol.kind, predicate: predicate)
    }
    return findings.mergingAlike().map(\.line)
  }

  private mutating func examinePairs() {
    for (index, source) in matching.sources.enumerated() {
      guard let source else { continue }
      let old = matching.old[source]
      let new = matching.new[index]
      guard sight.holds(old) || sight.holds(new) else { continue }
      let growth = Point(
        x: new.frame.width - old.frame.width, y: new.frame.height - old.frame.height)
      let isResized =
        Self.isReal(growth.x, afterShift: new.frame.x - old.frame.x)
        || Self.isReal(growth.y, afterShift: new.frame.y - old.frame.y)
      guard old.isVisible else {
        if old.text != new.text {
          edits += gapEdits(at: source, in: matching.old, from: old.text, to: new.text, growth)
        }
        continue
      }
      edits += Self.edits(from: old, to: new, growth: isResized ? growth : nil)
      if !isResized {
        moves += Move(from: old, to: new).map { [$0] } ?? []
      } else if old.text == new.text, old.font == new.font {
        let predicate = Wording.resizing(from: old.frame, to: new.frame)
        resizes.append(
          Finding(element: old, subject: old.name, predicate: predicate, growth: growth))
      }
    }
  }

  /// A frame's edges snap to pixels separately, so one that moves may gain or lose a pixel.
  private static func isReal(_ growth: Double, afterShift shift: Double) -> Bool {
    Wording.isNegligible(shift) ? !Wording.isNegligible(growth) : abs(growth) > Move.snapping
  }

  private static func edits(from old: DrawnElement, to new: DrawnElement, growth: Point?)
    -> [Finding]
  {
    func finding(_ subject: String, _ predicate: String, _ growth: Point? = nil) -> Finding {
      Finding(element: old, subject: subject, predicate: predicate, growth: growth)
    }
    guard old.kind == new.kind else { return [finding(old.name, "became \(new.name)", growth)] }
    var findings: [Finding] = []
    if old.text != new.text {
      let predicate = Wording.replacement(of: old.text ?? "", by: new.text ?? "")
      findings.append(finding(old.kind, predicate, growth))
    }
    if old.font != new.font {
      let predicate = "font \(old.font ?? "none") became \(new.font ?? "none")"
      findings.append(finding(new.name, predicate, growth))
      findings[findings.count - 1].edit = predicate
    }
    if old.color != new.color {
      let part = old.text == nil ? "fill" : "colour"
      findings.append(
        finding(new.name, "\(part) \(old.color ?? "none") became \(new.color ?? "none")"))
      findings[findings.count - 1].edit = Wording.recoloring(from: old.color, to: new.color)
    }
    return findings
  }

  private mutating func examineUnpaired() {
    let added = matching.new.indices.filter { matching.sources[$0] == nil }
    let sides = [(matching.removed, matching.old, false), (added, matching.new, true)]
    for (all, elements, isAdded) in sides {
      let indices = all.filter { sight.holds(elements[$0]) }
      let visible = indices.map { elements[$0] }.filter(\.isVisible)
      for element in visible {
        edits.append(
          Finding(
            element: element, subject: element.name,
            predicate: isAdded ? "was added" : "was removed",
            growth: Point(x: element.frame.width, y: element.frame.height)))
      }
      // A view that comes or goes brings its paddings along, and those are no news.
      guard visible.isEmpty else { continue }
      for index in indices {
        let text = elements[index].text
        edits += gapEdits(
          at: index, in: elements, from: isAdded ? nil : text, to: isAdded ? text : nil, .zero)
      }
    }
  }

  /// The change of a padding or a spacing, named after the first visible thing inside it.
  private func gapEdits(
    at index: Int, in elements: [DrawnElement], from old: String?, to new: String?, _ growth: Point
  ) -> [Finding] {
    let gap = elements[index]
    let inside = elements[index...].prefix(32).filter {
      $0.isVisible && gap.frame.encloses($0.frame)
    }
    let landmark = inside.first { $0.text != nil } ?? inside.first
    guard gap.isPadding else {
      let lengths = [old, new].map { $0.flatMap(Double.init).map { Wording.length($0) + " pt" } }
      let subject = "spacing" + (landmark.map { " in the stack of \($0.name)" } ?? "")
      let predicate = "went from \(lengths[0] ?? "the default") to \(lengths[1] ?? "the default")"
      return [Finding(element: gap, subject: subject, predicate: predicate, growth: growth)]
    }
    return Wording.paddingChanges(from: old, to: new).map { sides, how in
      let subject = sides + (landmark.map { " around \($0.name)" } ?? "")
      return Finding(element: gap, subject: subject, predicate: how, growth: growth)
    }
  }

  var lines: [String] {
    let insideOut = resizes.withoutEchoes().mergingAlike().sorted {
      $0.element.frame.width * $0.element.frame.height < $1.element.frame.width
        * $1.element.frame.height
    }
    var findings = Self.mergingWhereMany(edits.withoutEchoes()) + insideOut
    let unexplained = Move.attach(moves, to: &findings)
    let lines = findings.map(\.line) + unexplained
    guard lines.count > Self.lineLimit else { return lines }
    return lines.prefix(Self.lineLimit - 1) + [
      "and \(lines.count - Self.lineLimit + 1) more changes"
    ]
  }

  /// A few additions and removals are each worth their name; other edits that agree are one edit.
  private static func mergingWhereMany(_ edits: [Finding]) -> [Finding] {
    let isNamed: (Finding) -> Bool = { $0.predicate.hasPrefix("was ") && $0.element.text != nil }
    let named = edits.filter(isNamed)
    guard named.count <= lineLimit / 2 else { return edits.mergingAlike() }
    return named + edits.filter { !isNamed($0) }.mergingAlike()
  }
}
