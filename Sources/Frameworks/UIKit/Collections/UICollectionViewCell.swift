open class UICollectionReusableView: UIView {
  var identifier: String?
  /// Nil for a cell.
  var kind: String?

  open var reuseIdentifier: String? { identifier }

  open func prepareForReuse() {}
  open func apply(_ attributes: UICollectionViewLayoutAttributes) {}

  open func preferredLayoutAttributesFitting(_ attributes: UICollectionViewLayoutAttributes)
    -> UICollectionViewLayoutAttributes
  {
    let axes = attributes.estimatedAxes
    let fitted = systemLayoutSizeFitting(
      attributes.size,
      withHorizontalFittingPriority: axes.contains(.horizontal) ? .fittingSizeLevel : .required,
      verticalFittingPriority: axes.contains(.vertical) ? .fittingSizeLevel : .required)
    let preferred = attributes.copied()
    preferred.frame.size = fitted
    return preferred
  }
}

/// A cell of a grid.
open class UICollectionViewCell: UICollectionReusableView {
  public typealias ConfigurationUpdateHandler = (UICollectionViewCell, UICellConfigurationState) ->
    Void

  private(set) lazy var lining: CellLining = CellLining(of: self)
  /// Whether its outline's children show; nil if it has none.
  var isExpanded: Bool?

  open var isSelected: Bool = false {
    didSet { if isSelected != oldValue { setNeedsUpdateConfiguration() } }
  }
  open var isHighlighted: Bool = false {
    didSet { if isHighlighted != oldValue { setNeedsUpdateConfiguration() } }
  }
  open var automaticallyUpdatesContentConfiguration: Bool = true
  open var automaticallyUpdatesBackgroundConfiguration: Bool = true
  open var configurationUpdateHandler: ConfigurationUpdateHandler? {
    didSet { setNeedsUpdateConfiguration() }
  }

  override func setUp() { _ = lining }

  open var contentView: UIView { lining.contentView }

  open var contentConfiguration: (any UIContentConfiguration)? {
    get { lining.contentConfiguration }
    set { lining.contentConfiguration = newValue }
  }

  open var backgroundConfiguration: UIBackgroundConfiguration? {
    get { lining.backgroundConfiguration }
    set { lining.backgroundConfiguration = newValue }
  }

  open var backgroundView: UIView? {
    get { lining.backgroundView }
    set { lining.backgroundView = newValue }
  }

  open var selectedBackgroundView: UIView? {
    get { lining.selectedBackgroundView }
    set { lining.selectedBackgroundView = newValue }
  }

  open var configurationState: UICellConfigurationState {
    var state = UICellConfigurationState(traitCollection: traitCollection)
    (state.isSelected, state.isHighlighted, state.isExpanded) = (
      isSelected, isHighlighted, isExpanded == true
    )
    state.isEditing = (parent as? UICollectionView)?.isEditing == true
    return state
  }

  open override func prepareForReuse() { setNeedsUpdateConfiguration() }
  open func updateConfiguration(using state: UICellConfigurationState) {}
  open func defaultBackgroundConfiguration() -> UIBackgroundConfiguration { .clear() }

  open func setNeedsUpdateConfiguration() { lining.setNeedsConfiguring() }

  open override func systemLayoutSizeFitting(
    _ size: CGSize, withHorizontalFittingPriority horizontal: UILayoutPriority,
    verticalFittingPriority vertical: UILayoutPriority
  ) -> CGSize {
    configureIfNeeded()
    return lining.contentSize(fitting: size, horizontal: horizontal, vertical: vertical)
      ?? super.systemLayoutSizeFitting(
        size, withHorizontalFittingPriority: horizontal, verticalFittingPriority: vertical)
  }

  open override func layoutSubviews() {
    configureIfNeeded()
    lining.layOut(standard: defaultBackgroundConfiguration(), state: configurationState)
    super.layoutSubviews()
  }

  private func configureIfNeeded() {
    let updates = automaticallyUpdatesContentConfiguration
    guard let state = lining.configure(for: configurationState, updatesContent: updates) else {
      return
    }
    updateConfiguration(using: state)
    configurationUpdateHandler?(self, state)
  }
}

/// A cell that looks like a table's.
open class UICollectionViewListCell: UICollectionViewCell {
  open var accessories: [UICellAccessory] = [] { didSet { updateAccessories() } }
  open var indentationLevel: Int = 0 {
    didSet { lining.indent = CGFloat(indentationLevel) * indentationWidth }
  }
  open var indentationWidth: CGFloat = 10
  open var indentsAccessories: Bool = true {
    didSet {
      warnIfSet(
        "UICollectionViewListCell.indentsAccessories", to: indentsAccessories,
        if: !indentsAccessories)
    }
  }
  /// Whether it is the first item of a section that takes that for its header.
  var standsForHeader: Bool = false

  override func setUp() { lining.place = RowPlace() }
  override var isExpanded: Bool? { didSet { if isExpanded != oldValue { updateAccessories() } } }
  override var defaultSpeech: Speech? {
    contentConfiguration is UIListContentConfiguration
      ? Speech(label: wordsInside, traits: [isHeader ? "header" : "static text"]) : nil
  }

  open var separatorLayoutGuide: UILayoutGuide { systemGuide(.custom) }

  open func defaultContentConfiguration() -> UIListContentConfiguration {
    guard isHeader || kind != nil else { return .cell() }
    if lining.place?.style == .sidebar { return .sidebarHeader() }
    return listStyle == .plain ? .plainHeader() : isHeader ? .groupedHeader() : .groupedFooter()
  }

  open override func defaultBackgroundConfiguration() -> UIBackgroundConfiguration {
    guard kind == nil, !standsForHeader, backgroundColor == nil else { return .clear() }
    return listStyle == .plain
      ? .listPlainCell() : listStyle == .sidebar ? .listSidebarCell() : .listGroupedCell()
  }

  open override func didMoveToSuperview() { updateAccessories() }

  var listStyle: RowPlace.Style = .plain

  private var isHeader: Bool {
    standsForHeader || kind == UICollectionView.elementKindSectionHeader
  }

  private func updateAccessories() {
    let isEditing = configurationState.isEditing
    let shown = accessories.filter {
      !$0.isHidden && ($0.displayed == .always || ($0.displayed == .whenEditing) == isEditing)
    }
    .sorted { $0.order < $1.order }
    lining.accessories = (
      shown.filter(\.isLeading).map { $0.makeView(self) },
      shown.filter { !$0.isLeading }.map { $0.makeView(self) }
    )
  }
}
