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
  private let pinned: PinnedScrollableViews
  private let content: Node

  init(node: Node, layout: any RowLayout, pinned: PinnedScrollableViews, content: any View) {
    self.pinned = pinned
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
      guard let visible, list.unbuilt > 0,
        rows.lastRowStart < visible || awaitsFooter(list.entries, rows, visible: visible)
      else { return (list, rows) }
      // Rows of no length would give no estimate, so the growth has a bound.
      let growth = rows.lastRowStart < visible ? min(4, max(1, visible / max(1, rows.length))) : 2
      limit = Int(CGFloat(list.count) * growth) + 1
    }
  }

  /// A pinned footer shows while its section does, so that section is built to its end.
  private func awaitsFooter(_ entries: [ViewEntry], _ rows: RowArrangement, visible: CGFloat)
    -> Bool
  {
    guard pinned.contains(.sectionFooters), let last = entries.last?.traits[SectionTrait.self],
      last.part != .footer,
      let start = entries.firstIndex(where: {
        $0.traits[SectionTrait.self]?.section == last.section
      })
    else { return false }
    return rows.placements[start].origin[layout.axis] < visible
  }

  package override func place(_ placed: PlacedElement) {
    let axis = layout.axis
    guard !pinned.isEmpty,
      let window = placed.surroundings.spaces[NamedCoordinateSpace.ScrollName(axis: axis)]
    else { return super.place(placed) }
    let isMirrored = axis == .horizontal && environment.layoutDirection == .rightToLeft
    let start =
      isMirrored ? placed.frame.maxX - window.maxX : window.origin[axis] - placed.frame.origin[axis]
    let (list, rows) = rows(for: placed.proposal)
    let origins = pinned.origins(
      of: list.entries, at: rows.placements, along: axis, within: start...start + window.size[axis])
    let resting = list.entries.indices.filter { origins[$0] == nil }
    for placement in resting.map({ list.entries[$0] }).inPaintOrder(
      resting.map { rows.placements[$0] })
    {
      placed.add(placement)
    }
    for (index, origin) in origins.sorted(by: <) {
      var placement = rows.placements[index]
      placement.origin[axis] = origin
      placed.add(placement)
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
