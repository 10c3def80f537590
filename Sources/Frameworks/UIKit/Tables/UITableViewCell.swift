import StillsLook

/// A row of a table.
open class UITableViewCell: UIView {
  public enum CellStyle: Int, Sendable { case `default`, value1, value2, subtitle }

  public enum SeparatorStyle: Int, Sendable { case none, singleLine }

  public enum SelectionStyle: Int, Sendable { case none, blue, gray, `default` }

  public enum AccessoryType: Int, Sendable {
    case none, disclosureIndicator, detailDisclosureButton, checkmark, detailButton
  }

  public enum EditingStyle: Int, Sendable { case none, delete, insert }

  public enum FocusStyle: Int, Sendable { case `default`, custom }

  public typealias ConfigurationUpdateHandler = (UITableViewCell, UICellConfigurationState) -> Void

  private(set) lazy var lining: CellLining = CellLining(of: self)
  private let style: CellStyle
  private var row: RowContent = RowContent()
  private var needsConfiguring: Bool = true
  var identifier: String?
  /// What a table that is being edited shows on the row.
  var editing: (style: EditingStyle, canMove: Bool)? {
    didSet { if editing?.style != oldValue?.style { updateAccessories() } }
  }

  @_Setting open var selectionStyle: SelectionStyle = .default
  @_Setting var ownSeparatorInset: UIEdgeInsets? = nil
  open var accessoryType: AccessoryType = .none {
    didSet { if accessoryType != oldValue { updateAccessories() } }
  }
  open var accessoryView: UIView? { didSet { updateAccessories() } }
  open var editingAccessoryType: AccessoryType = .none
  open var showsReorderControl: Bool = false
  open var shouldIndentWhileEditing: Bool = true {
    didSet {
      warnIfSet(
        "UITableViewCell.shouldIndentWhileEditing", to: shouldIndentWhileEditing,
        if: !shouldIndentWhileEditing && isEditing)
    }
  }
  open var focusStyle: FocusStyle = .default
  open var indentationLevel: Int = 0 {
    didSet { lining.indent = CGFloat(indentationLevel) * indentationWidth }
  }
  open var indentationWidth: CGFloat = Look.current.table.indentStep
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

  public init(style: CellStyle, reuseIdentifier: String?) {
    self.style = style
    identifier = reuseIdentifier
    super.init(frame: CGRect(x: 0, y: 0, width: 320, height: Look.current.list.rowHeight))
  }

  public override convenience init(frame: CGRect) {
    self.init(style: .default, reuseIdentifier: nil)
  }

  public required init?(coder: NSCoder) {
    style = (coder as? InterfaceCoder)?.cellStyle ?? .default
    super.init(coder: coder)
  }

  /// What a storyboard does when the row is tapped.
  package var selectionSegue: UIAction?

  override func setUp() { lining.place = RowPlace() }
  override var defaultSpeech: Speech? {
    row.title == nil && !(contentConfiguration is UIListContentConfiguration)
      ? nil
      : Speech(label: wordsInside, traits: [accessoryType == .none ? "static text" : "button"])
  }

  open var reuseIdentifier: String? { identifier }
  open var contentView: UIView { lining.contentView }
  open var isEditing: Bool { editing != nil }
  open var editingStyle: EditingStyle { editing?.style ?? .none }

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

  open var separatorInset: UIEdgeInsets {
    get {
      ownSeparatorInset ?? lining.place?.separatorInsets
        ?? UIEdgeInsets(top: 0, left: layoutMargins.left, bottom: 0, right: 0)
    }
    set { ownSeparatorInset = newValue }
  }

  open var textLabel: UILabel? {
    if row.title == nil {
      row.title = style == .value2 ? makeLabel(.footnote, .tintColor) : makeLabel(.body, .label)
      if style == .value2 { row.title?.textAlignment = .right }
    }
    return row.title
  }

  open var detailTextLabel: UILabel? {
    if row.detail == nil, style != .default {
      row.detail =
        style == .value1
        ? makeLabel(.body, .secondaryLabel)
        : makeLabel(style == .value2 ? .footnote : .caption1, .label)
    }
    return row.detail
  }

  open var imageView: UIImageView? {
    if row.image == nil {
      row.image = UIImageView(image: nil)
      row.image?.preferredSymbolConfiguration = UIImage.SymbolConfiguration(
        textStyle: .body, scale: .large)
      row.image.map(contentView.addSubview)
    }
    return row.image
  }

  open var configurationState: UICellConfigurationState {
    var state = UICellConfigurationState(traitCollection: traitCollection)
    (state.isSelected, state.isHighlighted, state.isEditing) = (
      isSelected, isHighlighted, isEditing
    )
    return state
  }

  open func prepareForReuse() { setNeedsUpdateConfiguration() }
  open func setSelected(_ selected: Bool, animated: Bool) { isSelected = selected }
  open func setHighlighted(_ highlighted: Bool, animated: Bool) { isHighlighted = highlighted }
  open func setEditing(_ editing: Bool, animated: Bool) {
    self.editing = editing ? self.editing ?? (.none, false) : nil
  }
  open func updateConfiguration(using state: UICellConfigurationState) {}

  open func setNeedsUpdateConfiguration() {
    needsConfiguring = true
    noteLayoutIsNeeded()
  }

  open func defaultContentConfiguration() -> UIListContentConfiguration {
    style == .default ? .cell() : style == .subtitle ? .subtitleCell() : .valueCell()
  }

  open func defaultBackgroundConfiguration() -> UIBackgroundConfiguration {
    lining.place?.style == .plain ? .listPlainCell() : .listGroupedCell()
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    let width = size.width - (bounds.width - contentView.bounds.width)
    return CGSize(
      width: size.width,
      height: max(
        Look.current.list.rowHeight, arrangedRow.height(width: width, margins: rowMargins)))
  }

  open override func systemLayoutSizeFitting(
    _ size: CGSize, withHorizontalFittingPriority horizontal: UILayoutPriority,
    verticalFittingPriority vertical: UILayoutPriority
  ) -> CGSize {
    configureIfNeeded()
    if var fitted = lining.contentSize(fitting: size, horizontal: horizontal, vertical: vertical) {
      // The separator takes a pixel from content that sizes itself by constraints.
      if contentConfiguration == nil, lining.place?.separatorColor != nil {
        fitted.height += 1 / traitCollection.displayScale
      }
      return fitted
    }
    let own =
      constraints.isEmpty
      ? nil : constrainedSize(fitting: size, horizontal: horizontal, vertical: vertical)
    return own.flatMap { $0.height > 0 ? $0 : nil } ?? sizeThatFits(size)
  }

  open override func layoutSubviews() {
    configureIfNeeded()
    var state = configurationState
    if selectionStyle == .none { (state.isSelected, state.isHighlighted) = (false, false) }
    let isMarked = (state.isSelected || state.isHighlighted) && selectedBackgroundView == nil
    // A colour of the cell's own takes the place of the standard background.
    let standard =
      (backgroundColor == nil && backgroundView == nil) || isMarked
      ? defaultBackgroundConfiguration() : .clear()
    let start =
      row.title == nil || contentConfiguration != nil
      ? nil : arrangedRow.textStart(margins: rowMargins)
    lining.layOut(standard: standard, state: state, textStart: start, insets: ownSeparatorInset)
    arrangedRow.layOut(in: contentView, margins: rowMargins)
    super.layoutSubviews()
  }

  private var arrangedRow: RowContent {
    var arranged = row
    arranged.arrangement = [.value1: .sideBySide, .value2: .captioned][style] ?? .stacked
    return arranged
  }

  private var rowMargins: NSDirectionalEdgeInsets {
    var margins = contentView.directionalLayoutMargins
    // A cell's own labels start where its separator does.
    if let inset = (ownSeparatorInset ?? lining.place?.separatorInsets)?.left,
      inset > margins.leading, inset < bounds.midX
    {
      margins.leading = inset
    }
    if style == .subtitle, row.detail?.text?.isEmpty == false {
      (margins.top, margins.bottom) = (9, 9)
    }
    return margins
  }

  private func configureIfNeeded() {
    guard exchange(&needsConfiguring, with: false) else { return }
    let state = configurationState
    if automaticallyUpdatesContentConfiguration, let content = contentConfiguration {
      lining.configuredView?.configuration = content.updated(for: state)
    }
    updateConfiguration(using: state)
    configurationUpdateHandler?(self, state)
  }

  private func makeLabel(_ style: UIFont.TextStyle, _ color: UIColor) -> UILabel {
    let label = UILabel()
    AppearanceProxy.settingDefaults {
      (label.font, label.textColor) = (.preferredFont(forTextStyle: style), color)
    }
    label.adjustsFontForContentSizeCategory = true
    contentView.addSubview(label)
    noteLayoutIsNeeded()
    return label
  }

  private func updateAccessories() {
    var trailing: [UIView] = []
    let type = isEditing ? editingAccessoryType : accessoryType
    if type == .detailButton || type == .detailDisclosureButton {
      trailing.append(.symbolAccessory("info.circle"))
    }
    if type == .checkmark {
      trailing.append(.symbolAccessory("checkmark", weight: .semibold, scale: .medium))
    }
    if type == .disclosureIndicator || type == .detailDisclosureButton {
      trailing.append(MarkView.chevron(for: traitCollection))
    }
    if let accessoryView, !isEditing { trailing = [accessoryView.sizedAsAccessory()] }
    if editing?.canMove == true {
      trailing.append(.symbolAccessory("line.3.horizontal", color: .tertiaryLabel))
    }
    let controls: [EditingStyle: (String, UIColor)] = [
      .delete: ("minus.circle.fill", .systemRed), .insert: ("plus.circle.fill", .systemGreen),
    ]
    lining.accessories = (
      controls[editingStyle].map { [.symbolAccessory($0, color: $1)] } ?? [], trailing
    )
  }
}
