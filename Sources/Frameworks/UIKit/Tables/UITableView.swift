/// A list of rows, of which it makes only those that can be seen.
open class UITableView: UIScrollView {
  public enum Style: Int, Sendable { case plain, grouped, insetGrouped }

  public enum ScrollPosition: Int, Sendable { case none, top, middle, bottom }

  public enum RowAnimation: Int, Sendable {
    case fade, right, left, top, bottom, none, middle, automatic
  }

  public enum SeparatorInsetReference: Int, Sendable { case fromCellEdges, fromAutomaticInsets }

  public nonisolated static let automaticDimension: CGFloat = -1
  public nonisolated static let indexSearch: String = "{search}"

  public let style: Style
  open weak var dataSource: (any UITableViewDataSource)? { didSet { reloadData() } }
  open weak var prefetchDataSource: (any UITableViewDataSourcePrefetching)?
  @_Setting(.layout) open var rowHeight: CGFloat = automaticDimension
  @_Setting(.layout) open var sectionHeaderHeight: CGFloat = automaticDimension
  @_Setting(.layout) open var sectionFooterHeight: CGFloat = automaticDimension
  @_Setting(.layout) open var estimatedRowHeight: CGFloat = automaticDimension
  @_Setting(.layout) open var estimatedSectionHeaderHeight: CGFloat = automaticDimension
  @_Setting(.layout) open var estimatedSectionFooterHeight: CGFloat = automaticDimension
  @_Setting(.layout) open var sectionHeaderTopPadding: CGFloat = automaticDimension
  @_Setting(.layout) open var separatorStyle: UITableViewCell.SeparatorStyle = .singleLine
  @_Setting(.layout) open var separatorColor: UIColor? = .separator
  @_Setting(.layout) var ownSeparatorInset: UIEdgeInsets? = nil
  @_Setting(.layout) open var cellLayoutMarginsFollowReadableWidth: Bool = false
  @_Setting(.layout) open var isEditing: Bool = false
  @_Setting open var sectionIndexColor: UIColor? = nil
  @_Setting open var sectionIndexBackgroundColor: UIColor? = nil
  open var separatorInsetReference: SeparatorInsetReference = .fromCellEdges {
    didSet {
      warnIfSet(
        "UITableView.separatorInsetReference", to: separatorInsetReference,
        if: separatorInsetReference != .fromCellEdges)
    }
  }
  open var insetsContentViewsToSafeArea: Bool = true
  open var allowsSelection: Bool = true
  open var allowsMultipleSelection: Bool = false
  open var allowsSelectionDuringEditing: Bool = false
  open var allowsMultipleSelectionDuringEditing: Bool = false
  open var dragInteractionEnabled: Bool = false
  open var isPrefetchingEnabled: Bool = true
  open var backgroundView: UIView? { didSet { replace(oldValue, with: backgroundView, at: 0) } }
  open var tableHeaderView: UIView? { didSet { replaceEnd(oldValue, with: tableHeaderView) } }
  open var tableFooterView: UIView? { didSet { replaceEnd(oldValue, with: tableFooterView) } }

  private(set) lazy var rows: TableRows = TableRows(of: self)
  var cells: ReusePool<UITableViewCell> = ReusePool()
  var headers: ReusePool<UITableViewHeaderFooterView> = ReusePool()
  private(set) var selection: [IndexPath] = []

  public init(frame: CGRect, style: Style) {
    self.style = style
    super.init(frame: frame)
  }

  public override convenience init(frame: CGRect) { self.init(frame: frame, style: .plain) }

  public required init?(coder: NSCoder) {
    style = (coder as? InterfaceCoder)?.tableStyle ?? .plain
    super.init(coder: coder)
  }

  override func setUp() {
    super.setUp()
    alwaysBounceVertical = true
    backgroundColor = style == .plain ? .systemBackground : .systemGroupedBackground
  }

  override func contentDidChange() { rows.forgetHeights() }
  override func delegateDidChange() { reloadData() }

  var tableDelegate: (any UITableViewDelegate)? { delegate as? any UITableViewDelegate }

  open var separatorInset: UIEdgeInsets {
    get {
      ownSeparatorInset
        ?? UIEdgeInsets(top: 0, left: RowPlace.margin(forWidth: bounds.width), bottom: 0, right: 0)
    }
    set { ownSeparatorInset = newValue }
  }

  // MARK: Cells

  open func register(_ type: AnyClass?, forCellReuseIdentifier identifier: String) {
    cells.register(
      identifier,
      make: (type as? UITableViewCell.Type).map { type in
        { type.make(style: .default, identifier: identifier) }
      })
  }

  open func register(_ nib: UINib?, forCellReuseIdentifier identifier: String) {
    cells.register(identifier, make: nib?.maker())
  }

  open func register(_ type: AnyClass?, forHeaderFooterViewReuseIdentifier identifier: String) {
    headers.register(
      identifier,
      make: (type as? UITableViewHeaderFooterView.Type).map { type in
        { type.make(identifier: identifier) }
      })
  }

  open func register(_ nib: UINib?, forHeaderFooterViewReuseIdentifier identifier: String) {
    headers.register(identifier, make: nib?.maker())
  }

  open func dequeueReusableCell(withIdentifier identifier: String) -> UITableViewCell? {
    let spare = cells.takeSpare(identifier)
    spare?.prepareForReuse()
    let cell = spare ?? cells.maker(identifier)?()
    cell?.identifier = identifier
    return cell
  }

  open func dequeueReusableCell(withIdentifier identifier: String, for indexPath: IndexPath)
    -> UITableViewCell
  {
    guard let cell = dequeueReusableCell(withIdentifier: identifier) else {
      fatalError(
        "Unable to dequeue a cell with identifier \(identifier): register a nib or a class for it")
    }
    rows.prepare(cell, at: indexPath)
    return cell
  }

  open func dequeueReusableHeaderFooterView(withIdentifier identifier: String)
    -> UITableViewHeaderFooterView?
  {
    let spare = headers.takeSpare(identifier)
    spare?.prepareForReuse()
    let view = spare ?? headers.maker(identifier)?()
    view?.identifier = identifier
    return view
  }

  open var numberOfSections: Int { rows.geometry.sections.count }
  open var visibleCells: [UITableViewCell] { rows.visibleCells.map(\.cell) }
  open var indexPathsForVisibleRows: [IndexPath]? { rows.visibleCells.map(\.path) }

  open func numberOfRows(inSection section: Int) -> Int {
    section < numberOfSections ? rows.geometry.sections[section].rowCount : 0
  }
  open func cellForRow(at indexPath: IndexPath) -> UITableViewCell? {
    rows.visibleCells.first { $0.path == indexPath }?.cell
  }
  open func indexPath(for cell: UITableViewCell) -> IndexPath? {
    rows.shown.first { $0.value === cell }?.key.indexPath
  }
  open func headerView(forSection section: Int) -> UITableViewHeaderFooterView? {
    rows.shown[.init(section: section, row: -1)] as? UITableViewHeaderFooterView
  }
  open func footerView(forSection section: Int) -> UITableViewHeaderFooterView? {
    rows.shown[.init(section: section, row: numberOfRows(inSection: section))]
      as? UITableViewHeaderFooterView
  }
  open func rectForRow(at indexPath: IndexPath) -> CGRect {
    rows.frame(of: .init(section: indexPath.section, row: indexPath.row))
  }
  open func rectForHeader(inSection section: Int) -> CGRect {
    rows.frame(of: .init(section: section, row: -1))
  }
  open func rectForFooter(inSection section: Int) -> CGRect {
    rows.frame(of: .init(section: section, row: numberOfRows(inSection: section)))
  }
  open func rect(forSection section: Int) -> CGRect {
    rectForHeader(inSection: section).union(rectForFooter(inSection: section))
  }
  open func indexPathForRow(at point: CGPoint) -> IndexPath? {
    rows.geometry.slot(at: point.y).flatMap { rows.geometry.isRow($0) ? $0.indexPath : nil }
  }

  // MARK: Changes, which all end as a reload does

  open var hasUncommittedUpdates: Bool { false }

  open func reloadData() {
    selection = []
    rows.reload()
  }

  open func beginUpdates() {}
  open func endUpdates() { settingDidChange() }
  open func reloadSectionIndexTitles() {}
  open func insertRows(at paths: [IndexPath], with animation: RowAnimation) { rows.reload() }
  open func deleteRows(at paths: [IndexPath], with animation: RowAnimation) { reloadData() }
  open func reloadRows(at paths: [IndexPath], with animation: RowAnimation) { rows.reload() }
  open func reconfigureRows(at paths: [IndexPath]) { rows.reload() }
  open func moveRow(at path: IndexPath, to new: IndexPath) { reloadData() }
  open func insertSections(_ sections: IndexSet, with animation: RowAnimation) { reloadData() }
  open func deleteSections(_ sections: IndexSet, with animation: RowAnimation) { reloadData() }
  open func reloadSections(_ sections: IndexSet, with animation: RowAnimation) { rows.reload() }
  open func moveSection(_ section: Int, toSection new: Int) { reloadData() }
  open func setEditing(_ editing: Bool, animated: Bool) { isEditing = editing }

  open func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
    updates?()
    endUpdates()
    if let completion { Completions.schedule { completion(true) } }
  }

  // MARK: Selecting and scrolling

  open var indexPathForSelectedRow: IndexPath? { selection.first }
  open var indexPathsForSelectedRows: [IndexPath]? { selection.isEmpty ? nil : selection }

  open func selectRow(at indexPath: IndexPath?, animated: Bool, scrollPosition: ScrollPosition) {
    selection =
      (allowsMultipleSelection && indexPath != nil ? selection : []) + [indexPath].compactMap { $0 }
    noteLayoutIsNeeded()
    if let indexPath, scrollPosition != .none {
      scrollToRow(at: indexPath, at: scrollPosition, animated: animated)
    }
  }

  open func deselectRow(at indexPath: IndexPath, animated: Bool) {
    selection.removeAll { $0 == indexPath }
    noteLayoutIsNeeded()
  }

  /// Rows change from their estimates as they come into view, so it takes a few tries.
  open func scrollToRow(at indexPath: IndexPath, at position: ScrollPosition, animated: Bool) {
    for _ in 0..<8 {
      rows.layOut()
      let before = contentOffset
      scroll(
        to: rectForRow(at: indexPath), shares: (nil, [.top: 0, .middle: 0.5, .bottom: 1][position]))
      if abs(contentOffset.y - before.y) < 0.01 { return }
    }
  }

  open override func layoutSubviews() {
    super.layoutSubviews()
    rows.layOut()
    backgroundView?.frame = bounds
  }

  override func paintContent(on canvas: ContentCanvas) { rows.warnOfIndex() }

  private func replaceEnd(_ old: UIView?, with new: UIView?) {
    replace(old, with: new)
    settingDidChange()
  }
}

extension UITableView {
  /// On iOS the updates don't escape, which Swift can't say of an optional closure.
  @_disfavoredOverload
  public func performBatchUpdates(_ updates: () -> Void, completion: ((Bool) -> Void)? = nil) {
    withoutActuallyEscaping(updates) { performBatchUpdates(.some($0), completion: completion) }
  }
}
