import StillsLook

/// Where a row stands in its list, which decides its background, corners and lines.
struct RowPlace: Equatable {
  enum Style { case plain, grouped, insetGrouped, sidebar }

  var style: Style = .plain
  var isFirst: Bool = false
  var isLast: Bool = false
  var margin: CGFloat = Look.current.list.narrowMargin
  /// Above and below the content.
  var padding: CGFloat = Look.current.list.rowPadding
  /// Nil for no lines.
  var separatorColor: UIColor?
  var separatorInsets: UIEdgeInsets?

  static func margin(forWidth width: CGFloat) -> CGFloat {
    let look = Look.current.list
    return width > look.widestNarrowScreen ? look.margin : look.narrowMargin
  }
}

/// The backgrounds, content, accessories and separators that cells of tables and of collections share.
@MainActor
final class CellLining {
  private unowned let cell: UIView
  let contentView: UIView = UIView()
  private let background: ConfiguredBackground = ConfiguredBackground()
  private let lines: [UIView] = [UIView(), UIView()]
  private(set) var configuredView: (any UIView & UIContentView)?
  private var needsConfiguring: Bool = true

  var place: RowPlace? { didSet { if place != oldValue { refresh() } } }
  var backgroundConfiguration: UIBackgroundConfiguration? { didSet { cell.noteLayoutIsNeeded() } }
  var backgroundView: UIView? { didSet { cell.replace(oldValue, with: backgroundView, at: 1) } }
  var selectedBackgroundView: UIView? {
    didSet {
      cell.replace(oldValue, with: selectedBackgroundView, at: backgroundView == nil ? 1 : 2)
    }
  }
  var indent: CGFloat = 0 { didSet { if indent != oldValue { refresh() } } }
  /// Each at its own size, from the leading side on.
  var accessories: (leading: [UIView], trailing: [UIView]) = ([], []) {
    didSet {
      for view in oldValue.leading + oldValue.trailing where view.parent === cell {
        view.removeFromSuperview()
      }
      for view in accessories.leading + accessories.trailing { cell.insert(view) { .max } }
      refresh()
    }
  }

  var contentConfiguration: (any UIContentConfiguration)? {
    didSet {
      if let new = contentConfiguration, let configuredView,
        oldValue.map({ type(of: $0) == type(of: new) }) == true
      {
        configuredView.configuration = new
      } else {
        configuredView?.removeFromSuperview()
        configuredView = contentConfiguration?.makeContentView()
        contentView.fill(with: configuredView)
        configuredView?.autoresizingMask = [.flexibleWidth, .flexibleHeight]
      }
      cell.noteLayoutIsNeeded()
    }
  }

  init(of cell: UIView) {
    self.cell = cell
    cell.fill(with: background)
    cell.fill(with: contentView)
    for line in lines {
      line.layer.zPosition = 1
      line.isUserInteractionEnabled = false
      cell.insert(line) { .max }
    }
  }

  func setNeedsConfiguring() {
    needsConfiguring = true
    cell.noteLayoutIsNeeded()
  }

  /// The state that the cell has to be told of, or nil if no update is due.
  func configure(for state: @autoclosure () -> UICellConfigurationState, updatesContent: Bool)
    -> UICellConfigurationState?
  {
    guard exchange(&needsConfiguring, with: false) else { return nil }
    let state = state()
    if updatesContent, let contentConfiguration {
      configuredView?.configuration = contentConfiguration.updated(for: state)
    }
    return state
  }

  /// Nil if nothing in the content says how large it is.
  func contentSize(fitting size: CGSize, horizontal: UILayoutPriority, vertical: UILayoutPriority)
    -> CGSize?
  {
    let taken = cell.bounds.width - contentFrame.width
    let room = CGSize(width: max(0, size.width - taken), height: size.height)
    if horizontal == .required { contentView.frame.size.width = room.width }
    let fitted =
      configuredView?.systemLayoutSizeFitting(
        room, withHorizontalFittingPriority: horizontal, verticalFittingPriority: vertical)
      ?? contentView.constrainedSize(fitting: room, horizontal: horizontal, vertical: vertical)
    return fitted.flatMap {
      $0.height > 0 ? CGSize(width: $0.width + taken, height: $0.height) : nil
    }
  }

  /// `textStart` is from the content's leading side.
  func layOut(
    standard: UIBackgroundConfiguration, state: UICellConfigurationState, textStart: CGFloat? = nil,
    insets: UIEdgeInsets? = nil
  ) {
    background.configuration = (backgroundConfiguration ?? standard).updated(for: state)
    for view in [background, backgroundView, selectedBackgroundView] { view?.frame = cell.bounds }
    selectedBackgroundView?.isHidden = !state.isSelected && !state.isHighlighted
    if contentView.translatesAutoresizingMaskIntoConstraints {
      contentView.frame = cell.mirrored(contentFrame)
    }
    let spacing = Look.current.table.accessorySpacing
    var x = cell.directionalLayoutMargins.leading
    for (index, view) in (accessories.leading + accessories.trailing).enumerated() {
      if index == accessories.leading.count { x = contentFrame.maxX }
      view.translatesAutoresizingMaskIntoConstraints = true
      view.setUntransformedFrame(
        cell.mirrored(
          CGRect(x: x, y: 0, width: view.bounds.width, height: cell.bounds.height).centered(
            view.bounds.size)))
      x += view.bounds.width + spacing
    }
    let start =
      textStart ?? (configuredView as? UIListContentView)?.textStart
      ?? contentView.directionalLayoutMargins.leading
    layOutLines(
      insets: insets ?? place?.separatorInsets
        ?? UIEdgeInsets(top: 0, left: contentFrame.minX + start, bottom: 0, right: 0))
  }

  /// From left to right.
  private var contentFrame: CGRect {
    let margins = cell.directionalLayoutMargins
    func width(of views: [UIView], margin: CGFloat) -> CGFloat {
      views.isEmpty
        ? 0
        : views.reduce(margin - Look.current.table.accessorySpacing) {
          $0 + $1.bounds.width + Look.current.table.accessorySpacing
        }
    }
    let (before, after) = (
      width(of: accessories.leading, margin: margins.leading),
      width(of: accessories.trailing, margin: margins.trailing)
    )
    return CGRect(
      x: before, y: 0, width: cell.bounds.width - before - after, height: cell.bounds.height)
  }

  private func refresh() {
    cell.noteLayoutIsNeeded()
    guard let place else { return }
    let look = Look.current
    let padding = place.padding
    cell.layoutState.standardMargins = NSDirectionalEdgeInsets(
      top: padding, leading: place.margin, bottom: padding, trailing: place.margin)
    contentView.layoutState.standardMargins = NSDirectionalEdgeInsets(
      top: padding,
      leading: (accessories.leading.isEmpty ? place.margin : look.table.imageSpacing) + indent,
      bottom: padding,
      trailing: accessories.trailing.isEmpty ? place.margin : look.table.accessorySpacing)
    contentView.noteIslandsChanged()
    guard place.style == .insetGrouped || place.style == .sidebar else { return }
    let isAlone = place.style == .sidebar
    let top: CACornerMask =
      place.isFirst || isAlone ? [.layerMinXMinYCorner, .layerMaxXMinYCorner] : []
    cell.ownLayer.maskedCorners = top.union(
      place.isLast || isAlone ? [.layerMinXMaxYCorner, .layerMaxXMaxYCorner] : [])
    cell.ownLayer.cornerRadius = look.list.cornerRadius
    cell.ownLayer.cornerCurve = .continuous
    cell.ownLayer.masksToBounds = true
  }

  private func layOutLines(insets: UIEdgeInsets) {
    for line in lines { line.backgroundColor = place?.separatorColor }
    guard let place else { return }
    let thickness = max(
      Look.current.list.separatorThickness ?? 0, 1 / cell.traitCollection.displayScale)
    let whole = cell.bounds.divided(atDistance: thickness, from: .maxYEdge).slice
    let isEnd = place.style == .grouped && place.isLast
    let left = min(insets.left, whole.width)
    let right = insets.right == 0 && left > 0 && Look.current.hasGlass ? place.margin : insets.right
    let inset = CGRect(
      x: left, y: whole.minY, width: max(0, whole.width - left - right), height: thickness)
    lines[0].frame = cell.bounds.divided(atDistance: thickness, from: .minYEdge).slice
    lines[0].isHidden = !(place.style == .grouped && place.isFirst)
    lines[1].frame = isEnd ? whole : cell.mirrored(inset)
    lines[1].isHidden = place.style == .sidebar || (place.style == .insetGrouped && place.isLast)
  }
}

extension UIView {
  /// A view as an accessory, at the size that it asks for.
  func sizedAsAccessory() -> UIView {
    guard bounds.isEmpty || !translatesAutoresizingMaskIntoConstraints else { return self }
    bounds.size = systemLayoutSizeFitting(Self.layoutFittingCompressedSize)
    return self
  }

  static func symbolAccessory(
    _ name: String, color: UIColor? = nil, weight: UIImage.SymbolWeight = .regular,
    scale: UIImage.SymbolScale = .large
  ) -> UIView {
    let size = UIFont.stock(.body).pointSize
    let view = UIImageView(
      image: UIImage(
        systemName: name,
        withConfiguration: UIImage.SymbolConfiguration(
          pointSize: size, weight: weight, scale: scale)))
    view.tintColor = color
    return view
  }
}

extension IndexPath {
  public init(row: Int, section: Int) { self = [section, row] }
  public init(item: Int, section: Int) { self = [section, item] }

  public var section: Int {
    get { self[0] }
    set { self[0] = newValue }
  }

  public var row: Int {
    get { self[1] }
    set { self[1] = newValue }
  }

  public var item: Int {
    get { self[1] }
    set { self[1] = newValue }
  }
}

/// Makes cells by identifier, and keeps those that have left the screen.
@MainActor
struct ReusePool<Cell: UIView> {
  private var makers: [String: () -> Cell?] = [:]
  private var spare: [String: [Cell]] = [:]

  mutating func register(_ identifier: String, make: (() -> Cell?)?) {
    makers[identifier] = make
    spare[identifier] = nil
  }

  mutating func keep(_ cell: Cell, as identifier: String?) {
    cell.removeFromSuperview()
    if let identifier { spare[identifier, default: []].append(cell) }
  }

  mutating func takeSpare(_ identifier: String) -> Cell? { spare[identifier]?.popLast() }
  func maker(_ identifier: String) -> (() -> Cell?)? { makers[identifier] }
}
