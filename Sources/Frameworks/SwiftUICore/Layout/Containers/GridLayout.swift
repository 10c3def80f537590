/// The layout of `Grid`.
public struct GridLayout: Sendable, ContainerLayout {
  public var alignment: Alignment
  public var horizontalSpacing: CGFloat?
  public var verticalSpacing: CGFloat?

  public init(
    alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil,
    verticalSpacing: CGFloat? = nil
  ) {
    self.alignment = alignment
    self.horizontalSpacing = horizontalSpacing
    self.verticalSpacing = verticalSpacing
  }

  package func size(of entries: [ViewEntry], for proposal: ProposedViewSize) -> CGSize {
    let solved = GridSolution(self, entries: entries, proposal: proposal)
    return CGSize(width: solved.columns.total, height: solved.rows.total)
  }

  package func placements(
    of entries: [ViewEntry], in size: CGSize, proposal: ProposedViewSize
  ) -> [Placement] {
    GridSolution(self, entries: entries, proposal: proposal).placements()
  }
}

extension GridLayout: _BuiltInLayout {}

/// The columns or the rows of a grid.
private struct Tracks {
  var lengths: [CGFloat]
  /// The gap before each track.
  var gaps: [CGFloat]

  var total: CGFloat { length(of: lengths.indices) }

  func length(of span: Range<Int>) -> CGFloat {
    lengths[span].reduce(0, +) + gaps[span].dropFirst().reduce(0, +)
  }

  var starts: [CGFloat] {
    var position: CGFloat = 0
    return zip(gaps, lengths).map { gap, length in
      defer { position += gap + length }
      return position + gap
    }
  }
}

@MainActor
private struct GridSolution {
  private struct Cell {
    let entry: ViewEntry
    let row: Int
    var columns: Range<Int>

    func span(_ axis: Axis) -> Range<Int> { axis == .horizontal ? columns : row..<row + 1 }
  }

  private static let spanLimit: Int = 1000

  private let layout: GridLayout
  private var cells: [Cell] = []
  private(set) var columns: Tracks = Tracks(lengths: [], gaps: [])
  private(set) var rows: Tracks = Tracks(lengths: [], gaps: [])

  init(_ layout: GridLayout, entries: [ViewEntry], proposal: ProposedViewSize) {
    self.layout = layout
    for entry in entries {
      let serial = entry.traits[GridRowTrait.self]?.serial
      let previous = cells.last.flatMap {
        serial != nil && $0.entry.traits[GridRowTrait.self]?.serial == serial ? $0 : nil
      }
      let start = previous?.columns.upperBound ?? 0
      let span = min(max(1, entry.traits[GridColumnsTrait.self]), Self.spanLimit)
      let row = previous?.row ?? (cells.last?.row ?? -1) + 1
      cells.append(Cell(entry: entry, row: row, columns: start..<start + span))
    }
    let columnCount = cells.map(\.columns.upperBound).max() ?? 0
    for index in cells.indices where cells[index].entry.traits[GridRowTrait.self] == nil {
      cells[index].columns = 0..<columnCount
    }
    columns = solve(.horizontal, gaps: columnGaps(count: columnCount), length: proposal.width) {
      _ in
      nil
    }
    rows = solve(.vertical, gaps: rowGaps(), length: proposal.height) { [columns] in
      columns.length(of: $0.columns)
    }
  }

  private func columnGaps(count: Int) -> [CGFloat] {
    (0..<count).map { $0 == 0 ? 0 : layout.horizontalSpacing ?? ViewSpacing.standardGap }
  }

  private func rowGaps() -> [CGFloat] {
    var spacings = Array(repeating: ViewSpacing.none, count: (cells.last?.row ?? -1) + 1)
    for cell in cells { spacings[cell.row].formUnion(cell.entry.element.spacing) }
    return spacings.indices.map {
      $0 == 0
        ? 0
        : layout.verticalSpacing ?? spacings[$0 - 1].distance(to: spacings[$0], along: .vertical)
    }
  }

  /// Shares a length among the tracks as a stack would, then widens them for cells that span.
  private func solve(
    _ axis: Axis, gaps: [CGFloat], length: CGFloat?, across: (Cell) -> CGFloat?
  ) -> Tracks {
    var tracks = Tracks(lengths: gaps.map { _ in 0 }, gaps: gaps)
    let sized = cells.filter { !$0.entry.traits[GridUnsizedAxesTrait.self].includes(axis) }
    let members = Dictionary(grouping: sized.filter { $0.span(axis).count == 1 }) {
      $0.span(axis).lowerBound
    }
    func answer(_ cell: Cell, _ offer: CGFloat?) -> CGFloat {
      cell.entry.element.size(for: ProposedViewSize(axis, main: offer, cross: across(cell)))[axis]
    }
    func take(_ track: Int, _ offer: CGFloat?) -> CGFloat {
      tracks.lengths[track] = members[track]?.map { answer($0, offer) }.max() ?? 0
      return tracks.lengths[track]
    }
    if let length {
      gaps.indices.map { track in
        Flexibility(
          priority: members[track]?.map(\.entry.priority).max() ?? 0, minimum: take(track, 0),
          maximum: take(track, .infinity))
      }.share(length - gaps.reduce(0, +), take: take)
    } else {
      for track in gaps.indices { _ = take(track, nil) }
    }
    for cell in sized where cell.span(axis).count > 1 {
      let span = cell.span(axis)
      let room = tracks.length(of: span)
      let offer = length.map { max(room, $0 - (tracks.total - room)) }
      let extra = max(0, answer(cell, offer) - room) / CGFloat(span.count)
      for track in span { tracks.lengths[track] += extra }
    }
    return tracks
  }

  func placements() -> [Placement] {
    var columnGuides: [Int: HorizontalAlignment] = [:]
    for cell in cells {
      guard let guide = cell.entry.traits[GridColumnAlignmentTrait.self] else { continue }
      columnGuides[cell.columns.lowerBound] = guide
    }
    let boxes = cells.map {
      CGSize(width: columns.length(of: $0.columns), height: rows.lengths[$0.row])
    }
    let guides = cells.map {
      $0.entry.traits[GridRowTrait.self]?.alignment ?? layout.alignment.vertical
    }
    let dimensions = zip(cells, boxes).map {
      $0.entry.element.dimensions(for: ProposedViewSize($1))
    }
    var baselines = Array(repeating: GuideExtent(), count: rows.lengths.count)
    for (index, cell) in cells.enumerated() {
      baselines[cell.row].include(
        length: dimensions[index].height, guide: dimensions[index][guides[index]])
    }
    let lefts = columns.starts
    let tops = rows.starts
    return cells.enumerated().map { index, cell in
      let box = boxes[index]
      let size = dimensions[index]
      let column = cell.columns.count == 1 ? columnGuides[cell.columns.lowerBound] : nil
      let alignment = Alignment(
        horizontal: column ?? layout.alignment.horizontal, vertical: guides[index])
      var placement = Placement(
        cell.entry.element, proposal: ProposedViewSize(box), alignment: alignment,
        in: .init(size: box))
      if let anchor = cell.entry.traits[GridAnchorTrait.self] {
        placement.origin = CGPoint(
          x: (box.width - size.width) * anchor.x, y: (box.height - size.height) * anchor.y)
      } else if guides[index].key.fraction == nil {
        placement.origin.y = baselines[cell.row].before - size[guides[index]]
      }
      placement.origin.x += lefts[cell.columns.lowerBound]
      placement.origin.y += tops[cell.row]
      return placement
    }
  }
}
