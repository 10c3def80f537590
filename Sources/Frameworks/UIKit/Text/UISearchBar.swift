import StillsLook

@MainActor @preconcurrency public protocol UISearchBarDelegate: NSObjectProtocol {
  func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String)
  func searchBarShouldBeginEditing(_ searchBar: UISearchBar) -> Bool
  func searchBarTextDidBeginEditing(_ searchBar: UISearchBar)
  func searchBarTextDidEndEditing(_ searchBar: UISearchBar)
  func searchBarSearchButtonClicked(_ searchBar: UISearchBar)
  func searchBarCancelButtonClicked(_ searchBar: UISearchBar)
  func searchBar(_ searchBar: UISearchBar, selectedScopeButtonIndexDidChange selectedScope: Int)
}

extension UISearchBarDelegate {
  public func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String) {}
  public func searchBarShouldBeginEditing(_ searchBar: UISearchBar) -> Bool { true }
  public func searchBarTextDidBeginEditing(_ searchBar: UISearchBar) {}
  public func searchBarTextDidEndEditing(_ searchBar: UISearchBar) {}
  public func searchBarSearchButtonClicked(_ searchBar: UISearchBar) {}
  public func searchBarCancelButtonClicked(_ searchBar: UISearchBar) {}
  public func searchBar(
    _ searchBar: UISearchBar, selectedScopeButtonIndexDidChange selectedScope: Int
  ) {}
}

/// The rounded field with a magnifying glass.
open class UISearchTextField: UITextField {
  override func setUp() {
    super.setUp()
    let glass = UIImageView(image: UIImage(systemName: "magnifyingglass"))
    glass.tintColor = .secondaryLabel
    leftView = glass
    leftViewMode = .always
    clearButtonMode = .always
    font = .stock(.body)
    adjustsFontForContentSizeCategory = true
    backgroundColor = .tertiarySystemFill
    ownLayer.cornerRadius = Look.current.searchBar.cornerRadius
    ownLayer.cornerCurve = .continuous
  }

  override var hintColor: UIColor { .secondaryLabel }
  override var defaultSpeech: Speech? {
    Speech(label: placeholder, value: hasText ? text : nil, traits: ["search field"])
  }

  open override var intrinsicContentSize: CGSize {
    CGSize(
      width: super.intrinsicContentSize.width,
      height: max(Look.current.searchBar.fieldHeight, super.intrinsicContentSize.height + 8))
  }

  open override func leftViewRect(forBounds bounds: CGRect) -> CGRect {
    super.leftViewRect(forBounds: bounds).offsetBy(
      dx: Look.current.searchBar.fieldPadding * (isRightToLeft ? -1 : 1), dy: 0)
  }

  open override func textRect(forBounds bounds: CGRect) -> CGRect {
    super.textRect(forBounds: bounds).inset(by: spacing)
  }
  open override func editingRect(forBounds bounds: CGRect) -> CGRect { textRect(forBounds: bounds) }

  private var spacing: UIEdgeInsets {
    NSDirectionalEdgeInsets(
      top: 0, leading: Look.current.searchBar.contentSpacing, bottom: 0, trailing: 0
    ).fixed(isRightToLeft: isRightToLeft)
  }
}

open class UISearchBar: UIView {
  public enum Style: Int, Sendable { case `default`, prominent, minimal }

  public enum Icon: Int, Sendable { case search, clear, bookmark, resultsList }

  public let searchTextField: UISearchTextField = UISearchTextField()
  open weak var delegate: (any UISearchBarDelegate)?
  @_Setting open var barTintColor: UIColor? = nil
  @_Setting open var barStyle: UIBarStyle = .default
  @_Setting open var searchBarStyle: Style = .default
  @_Setting open var backgroundImage: UIImage? = nil
  @_Setting open var isTranslucent: Bool = true
  @_Setting(.layout) open var showsCancelButton: Bool = false
  @_Setting(.layout) open var showsScopeBar: Bool = false
  @_Setting(.layout) open var scopeButtonTitles: [String]? = nil
  @_Setting(.layout) open var selectedScopeButtonIndex: Int = 0
  open var keyboardType: UIKeyboardType = .default
  open var keyboardAppearance: UIKeyboardAppearance = .default
  open var returnKeyType: UIReturnKeyType = .default
  open var enablesReturnKeyAutomatically: Bool = false
  open var textContentType: UITextContentType!
  open var autocapitalizationType: UITextAutocapitalizationType = .sentences
  open var autocorrectionType: UITextAutocorrectionType = .default
  open var spellCheckingType: UITextSpellCheckingType = .default
  /// Whether a navigation bar holds it, and gives it its background and margins.
  var isInBar: Bool = false
  var onTextChange: (() -> Void)?
  private let cancel: UIButton = UIButton(type: .system)
  private var scopes: UISegmentedControl? { didSet { replace(oldValue, with: scopes) } }

  open var text: String? {
    get { searchTextField.text }
    set {
      searchTextField.text = newValue
      onTextChange?()
    }
  }

  open var placeholder: String? {
    get { searchTextField.placeholder }
    set { searchTextField.placeholder = newValue }
  }

  override func setUp() {
    layoutState.hugging[1] = .defaultHigh
    cancel.setTitle("Cancel", for: .normal)
    cancel.label.font = .systemFont(ofSize: 17)
    for part in [searchTextField, cancel] { insert(part) { .max } }
    on(.touchUpInside, of: cancel) { $0.delegate?.searchBarCancelButtonClicked($0) }
    on(.editingDidBegin, of: searchTextField) { $0.delegate?.searchBarTextDidBeginEditing($0) }
    on(.editingDidEnd, of: searchTextField) { $0.delegate?.searchBarTextDidEndEditing($0) }
    on(.editingDidEndOnExit, of: searchTextField) { $0.delegate?.searchBarSearchButtonClicked($0) }
    on(.editingChanged, of: searchTextField) {
      $0.delegate?.searchBar($0, textDidChange: $0.text ?? "")
      $0.onTextChange?()
    }
  }

  override func contentDidChange() {
    scopes = showsScopeBar ? scopeButtonTitles.map { UISegmentedControl(items: $0) } : nil
    scopes?.selectedSegmentIndex = selectedScopeButtonIndex
  }

  open override var isFirstResponder: Bool { searchTextField.isFirstResponder }
  @discardableResult open override func becomeFirstResponder() -> Bool {
    delegate?.searchBarShouldBeginEditing(self) != false && searchTextField.becomeFirstResponder()
  }
  @discardableResult open override func resignFirstResponder() -> Bool {
    searchTextField.resignFirstResponder()
  }

  open func setShowsCancelButton(_ shows: Bool, animated: Bool) { showsCancelButton = shows }
  open func setShowsScope(_ shows: Bool, animated: Bool) { showsScopeBar = shows }
  open func setBackgroundImage(
    _ image: UIImage?, for position: UIBarPosition, barMetrics: UIBarMetrics
  ) { backgroundImage = image }

  open func setImage(_ image: UIImage?, for icon: Icon, state: UIControl.State) {
    if icon == .search, let image { (searchTextField.leftView as? UIImageView)?.image = image }
  }

  open override var intrinsicContentSize: CGSize {
    let field = searchTextField.intrinsicContentSize.height + margins.down
    return CGSize(
      width: Self.noIntrinsicMetric,
      height: field + (scopes == nil ? 0 : Look.current.navigationBar.height))
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    CGSize(
      width: size.width > 0 ? size.width : UIScreen.main.bounds.width,
      height: intrinsicContentSize.height)
  }

  open override func layoutSubviews() {
    super.layoutSubviews()
    var room = bounds.inset(by: margins)
    if let scopes {
      room.size.height -= Look.current.navigationBar.height
      scopes.frame = CGRect(
        x: room.minX, y: room.maxY + Look.current.searchBar.spacing, width: room.width,
        height: Look.current.segmentedControl.height)
    }
    var field = room.centered(
      CGSize(width: room.width, height: searchTextField.intrinsicContentSize.height))
    cancel.isHidden = !showsCancelButton
    cancel.frame = mirrored(ContentMode.right.frame(of: cancel.intrinsicContentSize, in: field))
    if showsCancelButton {
      field.size.width -= cancel.bounds.width + Look.current.searchBar.spacing
    }
    searchTextField.frame = mirrored(field)
  }

  override func paintContent(on canvas: ContentCanvas) {
    guard searchBarStyle != .minimal, !isInBar else { return }
    if let backgroundImage { return canvas.draw(backgroundImage, in: canvas.bounds) }
    canvas.fill(
      canvas.bounds, with: barTintColor ?? (barStyle == .black ? .black : .systemBackground))
    for edge in [CGRectEdge.minYEdge, .maxYEdge] {
      canvas.fill(
        canvas.bounds.divided(atDistance: canvas.pixel, from: edge).slice, with: .separator)
    }
  }

  private var margins: UIEdgeInsets {
    guard !isInBar else {
      return UIEdgeInsets(top: 1, left: 0, bottom: Look.current.searchBar.bottom, right: 0)
    }
    return UIEdgeInsets(top: 10, left: layoutMargins.left, bottom: 10, right: layoutMargins.right)
  }

  private func on(
    _ event: UIControl.Event, of control: UIControl, _ action: @escaping (UISearchBar) -> Void
  ) {
    control.addAction(UIAction { [weak self] _ in self.map(action) }, for: event)
  }
}
