/// What one child of a stack, or one track of a grid, can do with space.
struct Flexibility {
  var priority: Double = 0
  var minimum: CGFloat = 0
  var maximum: CGFloat = 0

  /// Whether this is sized before the other: the less it can give, the sooner.
  fileprivate func precedes(_ other: Flexibility) -> Bool {
    if priority != other.priority { return priority > other.priority }
    if maximum.isInfinite, other.maximum.isInfinite { return minimum > other.minimum }
    return maximum - minimum < other.maximum - other.minimum
  }
}

extension [Flexibility] {
  /// Offers each item an equal part of what is left, in one pass. `take` answers with its length.
  func share(_ budget: CGFloat, take: (_ index: Int, _ offer: CGFloat) -> CGFloat) {
    let order = indices.sorted { self[$0].precedes(self[$1]) }
    var left = budget
    var start = 0
    while start < order.count {
      let priority = self[order[start]].priority
      let end = order[start...].firstIndex { self[$0].priority != priority } ?? order.count
      let heldBack = order[end...].reduce(0) { $0 + self[$1].minimum }
      for position in start..<end {
        let offer = Swift.max(0, (left - heldBack) / CGFloat(end - position))
        let taken = take(order[position], offer)
        if left.isFinite { left -= taken }
      }
      start = end
    }
  }
}

/// The room that some views need across a stack once their guides are lined up.
struct GuideExtent {
  private(set) var before: CGFloat = -.infinity
  private var after: CGFloat = -.infinity

  mutating func include(length: CGFloat, guide: CGFloat) {
    before = max(before, guide)
    after = max(after, length - guide)
  }

  var length: CGFloat { before == -.infinity ? 0 : before + after }
}
