import StillsLook
import StillsSupport

/// Makes, measures and places the rows of a table that can be seen.
@MainActor
final class TableRows {
  typealias Slot = TableGeometry.Slot

  /// Rows with no height never fill the table.
  private static let mostShown: Int = 5000

  private unowned let table: UITableView
  private var known: TableGeometry?
  private var measured: Set<Slot> = []
  private var measuredWidth: CGFloat = 0
  private var isLayingOut: Bool = false
  private(set) var shown: [Slot: UIView] = [:]

  init(of table: UITableView) {
    self.table = table
  }

  var geometry: TableGeometry {
    if known == nil { known = estimate() }
    return known ?? TableGeometry()
  }

  var visibleCells: [(path: IndexPath, cell: UITableViewCell)] {
    layOut()
    return shown.sorted { $0.key < $1.key }.compactMap { slot, view in
      geometry.isRow(slot) ? (view as? UITableViewCell).map { (slot.indexPath, $0) } : nil
    }
  }

  func reload() {
    for slot in shown.keys.sorted() { recycle(slot) }
    known = nil
    forgetHeights()
    table.setNeedsLayout()
  }

  func forgetHeights() { measured = [] }

  func frame(of slot: Slot) -> CGRect {
    guard geometry.sections.indices.contains(slot.section) else { return .zero }
    return frame(top: geometry.top(of: slot), height: geometry[height: slot])
  }

  func prepare(_ cell: UITableViewCell, at path: IndexPath) {
    var place = place
    (place.isFirst, place.isLast) = (
      path.row == 0, path.row == table.numberOfRows(inSection: path.section) - 1
    )
    place.separatorColor = table.separatorStyle == .none ? nil : table.separatorColor ?? .separator
    place.separatorInsets = table.ownSeparatorInset
    cell.lining.place = place
    if cell.parent == nil { cell.frame.size.width = frame(top: 0, height: 0).width }
  }

  func layOut() {
    guard !isLayingOut else { return }
    isLayingOut = true
    defer { isLayingOut = false }
    if exchange(&measuredWidth, with: table.bounds.width) != table.bounds.width { forgetHeights() }
    _ = geometry
    known?.origin = placeEnd(table.tableHeaderView, top: 0)
    var wanted: Set<Slot> = []
    var next = table.bounds.isEmpty ? nil : geometry.slot(at: table.bounds.minY)
    var y = next.map(geometry.top) ?? 0
    while let slot = next, y < table.bounds.maxY, wanted.count < Self.mostShown {
      y += show(slot, top: y)
      // The data source may have asked for a reload.
      guard known != nil else { return }
      wanted.insert(slot)
      next = geometry.slot(after: slot)
    }
    if table.style == .plain { wanted.formUnion(pinEnds(of: Set(wanted.map(\.section)).sorted())) }
    for slot in shown.keys.sorted() where !wanted.contains(slot) { recycle(slot) }
    let gap = table.style == .plain ? 0 : Look.current.list.margin
    let size = CGSize(
      width: table.bounds.width, height: placeEnd(table.tableFooterView, top: geometry.bottom) + gap
    )
    if size != table.contentSize { table.contentSize = size }
  }

  func warnOfIndex() {
    guard let titles = table.dataSource?.sectionIndexTitles(for: table), !titles.isEmpty else {
      return
    }
    Diagnostics.warn("A table's section index is not drawn", about: [titles])
  }

  private var place: RowPlace {
    let style: RowPlace.Style =
      [.grouped: .grouped, .insetGrouped: .insetGrouped][table.style] ?? .plain
    var margin = RowPlace.margin(forWidth: table.bounds.width)
    if table.cellLayoutMarginsFollowReadableWidth, style != .insetGrouped {
      margin = max(margin, table.readableContentGuide.insets?.left ?? 0)
    }
    return RowPlace(style: style, margin: margin)
  }

  private func frame(top: CGFloat, height: CGFloat) -> CGRect {
    let whole = CGRect(x: 0, y: top, width: table.bounds.width, height: height)
    guard table.style == .insetGrouped else { return whole }
    let (margin, safe) = (RowPlace.margin(forWidth: whole.width), table.safeAreaInsets)
    return whole.inset(
      by: UIEdgeInsets(top: 0, left: margin + safe.left, bottom: 0, right: margin + safe.right))
  }

  private func estimate() -> TableGeometry {
    guard let source = table.dataSource else { return TableGeometry() }
    let look = Look.current.table
    let estimate =
      [table.rowHeight, table.estimatedRowHeight].first { $0 > 0 } ?? Look.current.list.rowHeight
    let isPlain = table.style == .plain
    return TableGeometry(
      (0..<max(0, source.numberOfSections(in: table))).map {
        TableGeometry.Section(
          rowCount: source.tableView(table, numberOfRowsInSection: $0), estimate: estimate,
          header: isPlain ? 0 : look.emptyHeaderHeight, footer: isPlain ? 0 : look.emptyFooterHeight
        )
      })
  }

  /// Returns its bottom.
  private func placeEnd(_ view: UIView?, top: CGFloat) -> CGFloat {
    guard let view else { return top }
    if view.translatesAutoresizingMaskIntoConstraints {
      view.frame = CGRect(x: 0, y: top, width: table.bounds.width, height: view.frame.height)
    }
    return top + view.frame.height
  }

  /// Returns its height.
  private func show(_ slot: Slot, top: CGFloat) -> CGFloat {
    let isRow = geometry.isRow(slot)
    let isNew =
      shown[slot] == nil && (isRow || !measured.contains(slot) || geometry[height: slot] > 0)
    let view = shown[slot] ?? (!isNew ? nil : isRow ? makeCell(slot) : makeEnd(slot))
    guard known != nil else { return 0 }
    shown[slot] = view
    if let view, view.parent !== table {
      table.insert(view) { isRow ? (table.backgroundView == nil ? 0 : 1) : .max }
    }
    if isRow, let cell = view as? UITableViewCell { update(cell, at: slot.indexPath) }
    if measured.insert(slot).inserted || isNew {
      let height = isRow ? rowHeight(slot, view) : endHeight(slot, view)
      known?[height: slot] = height
    }
    guard known != nil else { return 0 }
    let padding = view == nil || slot.row >= 0 ? 0 : headerPadding
    view?.frame = frame(top: top + padding, height: geometry[height: slot] - padding)
    if isNew, let view { announce(view, at: slot) }
    return known?[height: slot] ?? 0
  }

  private var headerPadding: CGFloat {
    table.sectionHeaderTopPadding >= 0
      ? table.sectionHeaderTopPadding
      : table.style == .plain ? Look.current.table.plainHeaderPadding : 0
  }

  private func makeCell(_ slot: Slot) -> UIView? {
    table.dataSource?.tableView(table, cellForRowAt: slot.indexPath)
  }

  private func update(_ cell: UITableViewCell, at path: IndexPath) {
    prepare(cell, at: path)
    let level = table.tableDelegate?.tableView(table, indentationLevelForRowAt: path) ?? 0
    if level > 0 { cell.indentationLevel = level }
    let isEditing =
      table.isEditing && table.dataSource?.tableView(table, canEditRowAt: path) != false
    if isEditing {
      cell.editing = (
        table.tableDelegate?.tableView(table, editingStyleForRowAt: path) ?? .delete,
        table.dataSource?.tableView(table, canMoveRowAt: path) == true
      )
    }
    if isEditing || cell.isEditing { cell.setEditing(isEditing, animated: false) }
    if cell.isSelected != table.selection.contains(path) {
      cell.setSelected(!cell.isSelected, animated: false)
    }
  }

  private func makeEnd(_ slot: Slot) -> UIView? {
    let (delegate, source, section) = (table.tableDelegate, table.dataSource, slot.section)
    let isHeader = slot.row < 0
    let own =
      isHeader
      ? delegate?.tableView(table, viewForHeaderInSection: section)
      : delegate?.tableView(table, viewForFooterInSection: section)
    let title =
      isHeader
      ? source?.tableView(table, titleForHeaderInSection: section)
      : source?.tableView(table, titleForFooterInSection: section)
    guard own != nil || title?.isEmpty == false else { return nil }
    let view = own ?? UITableViewHeaderFooterView(reuseIdentifier: nil)
    view.translatesAutoresizingMaskIntoConstraints = true
    guard let standard = view as? UITableViewHeaderFooterView else { return view }
    if let title { standard.textLabel?.text = title }
    standard.lining.place = RowPlace(margin: place.margin, padding: Look.current.table.headerMargin)
    standard.adopt(
      table.style == .plain ? .plainHeader() : isHeader ? .groupedHeader() : .groupedFooter())
    return view
  }

  private func rowHeight(_ slot: Slot, _ cell: UIView?) -> CGFloat {
    let given =
      table.tableDelegate?.tableView(table, heightForRowAt: slot.indexPath) ?? table.rowHeight
    guard given < 0, let cell else { return max(0, given) }
    // With no estimate, rows don't size themselves.
    return table.estimatedRowHeight == 0 ? Look.current.list.rowHeight : fittedHeight(of: cell)
  }

  private func endHeight(_ slot: Slot, _ view: UIView?) -> CGFloat {
    let look = Look.current.table
    let isHeader = slot.row < 0
    let own = isHeader ? table.sectionHeaderHeight : table.sectionFooterHeight
    let asked =
      isHeader
      ? table.tableDelegate?.tableView(table, heightForHeaderInSection: slot.section)
      : table.tableDelegate?.tableView(table, heightForFooterInSection: slot.section)
    let isPlain = table.style == .plain
    let isStandard = (view as? UITableViewHeaderFooterView)?.defaultSpeech != nil
    // A grouped table's own height yields to a title, and to the space above the first section.
    let isFirst = isHeader && slot.section == 0
    if !isPlain, isFirst, view != nil, own == 0, asked ?? own == 0, table.tableHeaderView == nil {
      return look.emptyHeaderHeight + look.emptyFooterHeight
    }
    let yields = !isPlain && (isStandard || view == nil && isFirst)
    let given = asked ?? own == own && yields ? -1 : asked ?? own
    guard given < 0 else {
      // A plain table's own height counts only for headers that there are.
      if isPlain, view == nil, given == own { return 0 }
      return given + (isHeader && view != nil && given > 1 ? headerPadding : 0)
    }
    let empty = isPlain ? 0 : isHeader ? look.emptyHeaderHeight : look.emptyFooterHeight
    // The first section stands as if a footer came before it.
    let lead =
      isHeader && !isPlain && slot.section == 0 && table.tableHeaderView == nil
      ? look.emptyFooterHeight : 0
    guard let view else { return empty + lead }
    let fitted = fittedHeight(of: view)
    return (fitted > 0 ? fitted : isPlain ? look.plainHeaderHeight : empty)
      + (isHeader ? headerPadding : 0) + (isStandard ? lead : 0)
  }

  private func fittedHeight(of view: UIView) -> CGFloat {
    let width = frame(top: 0, height: 0).width
    view.frame.size.width = width
    _ = view.updateInsets()
    if let cell = view as? UITableViewCell {
      cell.traitCollection.performAsCurrent(cell.layoutSubviews)
    }
    let size = view.systemLayoutSizeFitting(
      CGSize(width: width, height: 0), withHorizontalFittingPriority: .required,
      verticalFittingPriority: .fittingSizeLevel)
    return table.roundedUpToPixel(size.height)
  }

  private func announce(_ view: UIView, at slot: Slot) {
    if let cell = view as? UITableViewCell, geometry.isRow(slot) {
      table.tableDelegate?.tableView(table, willDisplay: cell, forRowAt: slot.indexPath)
    } else if slot.row < 0 {
      table.tableDelegate?.tableView(table, willDisplayHeaderView: view, forSection: slot.section)
    } else {
      table.tableDelegate?.tableView(table, willDisplayFooterView: view, forSection: slot.section)
    }
  }

  /// A plain table's headers and footers stay in view for as long as their section does.
  private func pinEnds(of sections: [Int]) -> [Slot] {
    let visible = table.bounds.inset(by: table.adjustedContentInset)
    return sections.flatMap { section -> [Slot] in
      let (header, footer) = (Slot(section: section, row: -1), geometry.footer(of: section))
      for slot in [header, footer] {
        _ = show(slot, top: geometry.top(of: slot))
        guard known != nil, let view = shown[slot] else { continue }
        let natural = view.frame.minY
        let first = geometry.top(of: header) + geometry[height: header]
        view.frame.origin.y =
          slot == header
          ? max(natural, min(visible.minY, geometry.top(of: footer) - view.frame.height))
          : min(natural, max(visible.maxY - view.frame.height, first))
        (view as? UITableViewHeaderFooterView)?.isPinned = view.frame.minY != natural
      }
      return [header, footer]
    }
  }

  private func recycle(_ slot: Slot) {
    guard let view = shown.removeValue(forKey: slot) else { return }
    if let cell = view as? UITableViewCell {
      table.cells.keep(cell, as: cell.reuseIdentifier)
      table.tableDelegate?.tableView(table, didEndDisplaying: cell, forRowAt: slot.indexPath)
    } else if let end = view as? UITableViewHeaderFooterView {
      table.headers.keep(end, as: end.reuseIdentifier)
    } else {
      view.removeFromSuperview()
    }
  }
}
