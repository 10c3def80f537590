/// Lays out rows one after another along an axis, each at its ideal length.
protocol RowLayout {
  var axis: Axis { get }
  @MainActor func arrange(_ entries: [ViewEntry], cross: CGFloat?) -> RowArrangement
}

struct RowArrangement {
  /// One for each entry, in their order.
  var placements: [Placement] = []
  var length: CGFloat = 0
  var cross: CGFloat = 0
  var lastRowStart: CGFloat = 0
}

/// Builds only the rows that a scroll view can show, and estimates the length of the rest.
package final class LazyElement: Element {
  private let layout: any RowLayout
  private let content: Node

  init(node: Node, layout: any RowLayout, content: any View) {
    self.layout = layout
    self.content = node.contentChild(content, stackAxis: layout.axis)
    super.init(node: node)
  }

  private func rows(for proposal: ProposedViewSize) -> (list: EntryList, rows: RowArrangement) {
    let visible = scope.visible[layout.axis]
    var limit = visible == nil ? Int.max : 2
    while true {
      let list = content.entries(limit: limit)
      let rows = layout.arrange(list.entries, cross: proposal[layout.axis.other])
      guard let visible, list.unbuilt > 0, rows.lastRowStart < visible else { return (list, rows) }
      // Rows of no length would give no estimate, so the growth has a bound.
      let growth = min(4, max(1, visible / max(1, rows.length)))
      limit = Int(CGFloat(list.count) * growth) + 1
    }
  }

  package override func measure(_ proposal: ProposedViewSize) -> CGSize {
    let (list, rows) = rows(for: proposal)
    let rest = rows.length / CGFloat(max(1, list.count)) * CGFloat(list.unbuilt)
    return CGSize(layout.axis, main: rows.length + rest, cross: rows.cross)
  }

  package override func placements(in size: CGSize, proposal: ProposedViewSize) -> [Placement] {
    let (list, rows) = rows(for: proposal)
    return list.entries.inPaintOrder(rows.placements)
  }
}

/// What stays in sight while a lazy container scrolls. At rest, nothing has moved.
public struct PinnedScrollableViews: OptionSet, Sendable {
  public let rawValue: UInt32

  public init(rawValue: UInt32) {
    self.rawValue = rawValue
  }

  public static let sectionHeaders: PinnedScrollableViews = Self(rawValue: 1)
  public static let sectionFooters: PinnedScrollableViews = Self(rawValue: 2)
}
