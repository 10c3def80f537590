import StillsRasterizer
import StillsSnapshotModel

/// Works out which element of a new picture is which of an old one, in near-linear time.
struct ElementMatching {
  let old: [DrawnElement]
  let new: [DrawnElement]
  /// For each new element, the index of the old one that it was.
  private(set) var sources: [Int?]
  private var isTaken: [Bool]

  /// The indices of the old elements that are gone.
  var removed: [Int] { old.indices.filter { !isTaken[$0] } }

  /// The reading of the two lists that needs the fewest edits.
  static func best(from old: [DrawnElement], to new: [DrawnElement]) -> ElementMatching {
    var byContent = ElementMatching(old: old, new: new)
    byContent.matchByContent()
    guard old.elementsEqual(new, by: { $0.kind == $1.kind }) else { return byContent }
    // The same structure: "1", "2" becoming "2", "3" is two edits, not a move and two more.
    var byPosition = ElementMatching(old: old, new: new)
    for index in old.indices { byPosition.pair(old: index, new: index) }
    return byPosition.editCount <= byContent.editCount ? byPosition : byContent
  }

  private init(old: [DrawnElement], new: [DrawnElement]) {
    self.old = old
    self.new = new
    sources = Array(repeating: nil, count: new.count)
    isTaken = Array(repeating: false, count: old.count)
  }

  private var editCount: Int {
    removed.count
      + zip(new, sources).count { element, source in
        source.map { Facets.look.key(for: old[$0]) != Facets.look.key(for: element) } ?? true
      }
  }

  /// Pins the elements whose text is unique, then matches the rest between each two pins.
  private mutating func matchByContent() {
    let anchors = orderedAnchors()
    var stretches: [(old: Range<Int>, new: Range<Int>)] = []
    var start = (old: 0, new: 0)
    for anchor in anchors + [(old.count, new.count)] {
      stretches.append((start.old..<anchor.old, start.new..<anchor.new))
      start = (anchor.old + 1, anchor.new + 1)
    }
    for anchor in anchors { pair(old: anchor.old, new: anchor.new) }

    let everything = [(old: old.indices, new: new.indices)]
    match(by: [.look, .origin, .size], in: stretches, from: oldElements(movedWith: anchors))
    match(by: [.look, .origin, .size], in: stretches)
    match(by: [.look, .size], in: stretches)
    match(by: [.look, .size], in: everything)
    match(by: [.kind, .text, .owner], in: stretches)
    match(by: [.kind, .text], in: everything)
    match(by: [.kind, .origin], in: stretches)
    match(by: [.kind, .owner, .font], in: stretches)
    match(by: [.kind, .owner], in: stretches)
    match(by: [.origin, .size], in: stretches)
  }

  /// Pairs free elements that agree in the facets, first with first, within each stretch.
  private mutating func match(
    by facets: Facets, in stretches: [(old: Range<Int>, new: Range<Int>)],
    from expected: [DrawnElement?]? = nil
  ) {
    for stretch in stretches {
      var waiting: [DrawnElement: [Int]] = [:]
      for index in stretch.old.reversed() where !isTaken[index] {
        guard let element = expected == nil ? old[index] : expected?[index] else { continue }
        waiting[facets.key(for: element), default: []].append(index)
      }
      for index in stretch.new where !waiting.isEmpty && sources[index] == nil {
        if let source = waiting[facets.key(for: new[index])]?.popLast() {
          pair(old: source, new: index)
        }
      }
    }
  }

  /// Where each old element would be if it had followed a neighbouring pin on its own row.
  ///
  /// This is what tells the equal icons of a list's rows apart.
  private func oldElements(movedWith anchors: [(old: Int, new: Int)]) -> [DrawnElement?] {
    var next = 0
    return old.indices.map { index in
      while next < anchors.count, anchors[next].old < index { next += 1 }
      var element = old[index]
      let anchor = anchors[max(0, next - 1)...].prefix(2).first {
        old[$0.old].frame.y < element.frame.maxY && element.frame.y < old[$0.old].frame.maxY
      }
      guard let anchor else { return nil }
      element.frame.x += new[anchor.new].frame.x - old[anchor.old].frame.x
      element.frame.y += new[anchor.new].frame.y - old[anchor.old].frame.y
      return ElementList.rounded(element)
    }
  }

  private mutating func pair(old source: Int, new index: Int) {
    sources[index] = source
    isTaken[source] = true
  }

  /// The longest run, in order in both lists, of elements whose text occurs once in each.
  private func orderedAnchors() -> [(old: Int, new: Int)] {
    func positions(in elements: [DrawnElement]) -> [DrawnElement: [Int]] {
      let named = elements.indices.filter { elements[$0].isVisible && elements[$0].text != nil }
      return Dictionary(grouping: named) { Facets([.kind, .text]).key(for: elements[$0]) }
    }
    let before = positions(in: old)
    let unique = positions(in: new).compactMap { key, after -> (old: Int, new: Int)? in
      guard after.count == 1, let sources = before[key], sources.count == 1 else { return nil }
      return (sources[0], after[0])
    }
    let candidates = unique.sorted { $0.new < $1.new }
    return Self.longestIncreasingRun(in: candidates.map(\.old)).map { candidates[$0] }
  }

  /// Patience sorting; returns indices.
  private static func longestIncreasingRun(in values: [Int]) -> [Int] {
    var tails: [Int] = []
    var previous = [Int?](repeating: nil, count: values.count)
    for (index, value) in values.enumerated() {
      var low = 0
      var high = tails.count
      while low < high {
        let middle = (low + high) / 2
        if values[tails[middle]] < value { low = middle + 1 } else { high = middle }
      }
      previous[index] = low > 0 ? tails[low - 1] : nil
      if low == tails.count { tails.append(index) } else { tails[low] = index }
    }
    guard let last = tails.last else { return [] }
    return sequence(first: last) { previous[$0] }.reversed()
  }
}

/// The parts of an element that one round of matching looks at.
private struct Facets: OptionSet {
  let rawValue: Int

  static let kind: Facets = Facets(rawValue: 1)
  static let owner: Facets = Facets(rawValue: 2)
  static let text: Facets = Facets(rawValue: 4)
  static let font: Facets = Facets(rawValue: 8)
  static let color: Facets = Facets(rawValue: 16)
  static let origin: Facets = Facets(rawValue: 32)
  static let size: Facets = Facets(rawValue: 64)
  static let look: Facets = [.kind, .text, .font, .color]

  /// The element with every other part blanked. An invisible one never passes for another kind.
  func key(for element: DrawnElement) -> DrawnElement {
    let frame = element.frame
    let hasOrigin = contains(.origin)
    let hasSize = contains(.size)
    return DrawnElement(
      kind: contains(.kind) || !element.isVisible ? element.kind : "",
      owner: contains(.owner) ? element.owner : "", text: contains(.text) ? element.text : nil,
      frame: Rect(
        x: hasOrigin ? frame.x : 0, y: hasOrigin ? frame.y : 0,
        width: hasSize ? frame.width : 0, height: hasSize ? frame.height : 0),
      font: contains(.font) ? element.font : nil, color: contains(.color) ? element.color : nil)
  }
}
