import StillsRasterizer
import StillsSnapshotModel

/// An element that kept its size and changed its place.
struct Move {
  /// Beyond this many causes, or effects of one cause, a guess at which led to which is noise.
  private static let causeLimit: Int = 20
  private static let effectLimit: Int = 3

  /// A little over one pixel at 2×, in points.
  static let snapping: Double = 0.52

  /// As it was before.
  let element: DrawnElement
  let shift: Point

  /// Nil if it stayed.
  init?(from old: DrawnElement, to new: DrawnElement) {
    element = old
    shift = Point(x: new.frame.x - old.frame.x, y: new.frame.y - old.frame.y)
    if Wording.isNegligible(shift.x), Wording.isNegligible(shift.y) { return nil }
  }

  /// Notes each group of equal moves as an effect of the finding that explains it.
  ///
  /// Returns lines for the groups that none explains.
  static func attach(_ moves: [Move], to findings: inout [Finding]) -> [String] {
    let causes = findings.indices.filter { findings[$0].growth != nil }.prefix(causeLimit)
    var unexplained: [[Move]] = []
    for group in groups(of: moves) {
      let cause = causes.count == 1 ? causes.first : causes.first { group[0].fits(findings[$0]) }
      if let cause, findings[cause].effects.count < effectLimit {
        let source = findings[cause].element
        let pushed = group.filter { !$0.element.isPart(of: source) }
        if !pushed.isEmpty { findings[cause].effects.append(effect(pushed, of: source)) }
      } else {
        unexplained.append(group)
      }
    }
    // When every row of a list changes height, each moves by its own amount.
    let shown = unexplained.count > effectLimit ? effectLimit - 1 : effectLimit
    let lines = unexplained.prefix(shown).map { finding(for: $0).line }
    let others = unexplained.dropFirst(shown).joined().count
    return others > 0 ? lines + ["\(others) more elements moved by other amounts"] : lines
  }

  /// Moves that agree but for the snapping to pixels, the largest group first.
  private static func groups(of moves: [Move]) -> [[Move]] {
    let indices = Dictionary(grouping: moves.indices) { index in
      Point(x: (moves[index].shift.x * 10).rounded(), y: (moves[index].shift.y * 10).rounded())
    }
    var groups: [[Move]] = []
    for members in indices.values.sorted(by: { ($1.count, $0[0]) < ($0.count, $1[0]) }) {
      let group = members.map { moves[$0] }
      let shift = moves[members[0]].shift
      let near = groups.prefix(causeLimit).firstIndex {
        max(abs($0[0].shift.x - shift.x), abs($0[0].shift.y - shift.y)) <= snapping
      }
      if let near { groups[near] += group } else { groups.append(group) }
    }
    return groups
  }

  /// Growth pushes neighbours by all of it, or by half where the layout is centred.
  private func fits(_ finding: Finding) -> Bool {
    func fits(_ step: Double, _ growth: Double) -> Bool {
      Wording.isNegligible(step) || [1, 2].contains { abs(abs(step) * $0 - abs(growth)) < 0.7 }
    }
    guard let growth = finding.growth else { return false }
    return fits(shift.x, growth.x) && fits(shift.y, growth.y)
  }

  private static func effect(_ group: [Move], of source: DrawnElement) -> String {
    let movement = Wording.movement(by: group[0].shift)
    guard group.count > 1 else { return "\(group[0].element.name) \(movement)" }
    let frame = source.frame
    let places: [(name: String, holds: (Rect) -> Bool)] = [
      (" below", { $0.y >= frame.maxY - 0.5 }), (" above", { $0.maxY <= frame.y + 0.5 }),
      (" inside", frame.encloses),
    ]
    let place = places.first { place in group.allSatisfy { place.holds($0.element.frame) } }
    return "\(group.count) elements\(place?.name ?? "") \(movement)"
  }

  private static func finding(for group: [Move]) -> Finding {
    let leader = (group.first { $0.element.text != nil } ?? group[0]).element
    let company = group.count > 1 ? " and \(counted(group.count - 1, "other element"))" : ""
    return Finding(
      element: leader, subject: leader.name + company,
      predicate: Wording.movement(by: group[0].shift))
  }
}
