import StillsLook

@MainActor @preconcurrency public protocol UITextFieldDelegate: NSObjectProtocol {
  func textFieldShouldBeginEditing(_ textField: UITextField) -> Bool
  func textFieldDidBeginEditing(_ textField: UITextField)
  func textFieldShouldEndEditing(_ textField: UITextField) -> Bool
  func textFieldDidEndEditing(_ textField: UITextField)
  func textField(
    _ textField: UITextField, shouldChangeCharactersIn range: NSRange,
    replacementString string: String
  ) -> Bool
  func textFieldDidChangeSelection(_ textField: UITextField)
  func textFieldShouldClear(_ textField: UITextField) -> Bool
  func textFieldShouldReturn(_ textField: UITextField) -> Bool
}

extension UITextFieldDelegate {
  public func textFieldShouldBeginEditing(_ textField: UITextField) -> Bool { true }
  public func textFieldDidBeginEditing(_ textField: UITextField) {}
  public func textFieldShouldEndEditing(_ textField: UITextField) -> Bool { true }
  public func textFieldDidEndEditing(_ textField: UITextField) {}
  public func textField(
    _ textField: UITextField, shouldChangeCharactersIn range: NSRange,
    replacementString string: String
  ) -> Bool { true }
  public func textFieldDidChangeSelection(_ textField: UITextField) {}
  public func textFieldShouldClear(_ textField: UITextField) -> Bool { true }
  public func textFieldShouldReturn(_ textField: UITextField) -> Bool { true }
}

/// One line of editable text.
open class UITextField: UIControl, UITextInput {
  public enum BorderStyle: Int, Sendable { case none, line, bezel, roundedRect }

  public enum ViewMode: Int, Sendable { case never, whileEditing, unlessEditing, always }

  public enum DidEndEditingReason: Int, Sendable { case committed }

  public nonisolated static let textDidBeginEditingNotification: Notification.Name = .init(
    "UITextFieldTextDidBeginEditingNotification")
  public nonisolated static let textDidChangeNotification: Notification.Name = .init(
    "UITextFieldTextDidChangeNotification")
  public nonisolated static let textDidEndEditingNotification: Notification.Name = .init(
    "UITextFieldTextDidEndEditingNotification")

  open weak var delegate: (any UITextFieldDelegate)?
  @_Setting(.layout) open var font: UIFont? = .systemFont(ofSize: 17) {
    didSet { _ = content.restyle(.font, font) }
  }
  @_Setting open var textColor: UIColor? = .label {
    didSet { _ = content.restyle(.foregroundColor, textColor) }
  }
  @_Setting open var textAlignment: NSTextAlignment = .natural
  @_Setting(.layout) open var borderStyle: BorderStyle = .none
  @_Setting(.layout) open var clearButtonMode: ViewMode = .never
  @_Setting(.layout) open var leftViewMode: ViewMode = .never
  @_Setting(.layout) open var rightViewMode: ViewMode = .never
  @_Setting(.layout) open var isSecureTextEntry: Bool = false
  @_Setting(.layout) open var adjustsFontForContentSizeCategory: Bool = false
  @_Setting open var adjustsFontSizeToFitWidth: Bool = false
  @_Setting open var minimumFontSize: CGFloat = 0
  @_Setting open var background: UIImage? = nil
  @_Setting(.layout) var hint: TextContent = TextContent()
  @_Setting(.layout) var ownAttributes: StyledText.Attributes = [:]
  open var leftView: UIView? { didSet { replace(oldValue, with: leftView) } }
  open var rightView: UIView? { didSet { replace(oldValue, with: rightView) } }
  open var clearsOnBeginEditing: Bool = false
  open var writingToolsBehavior: UIWritingToolsBehavior = .default
  open var passwordRules: UITextInputPasswordRules?
  open var keyboardType: UIKeyboardType = .default
  open var keyboardAppearance: UIKeyboardAppearance = .default
  open var returnKeyType: UIReturnKeyType = .default
  open var enablesReturnKeyAutomatically: Bool = false
  open var textContentType: UITextContentType!
  open var autocapitalizationType: UITextAutocapitalizationType = .sentences
  open var autocorrectionType: UITextAutocorrectionType = .default
  open var spellCheckingType: UITextSpellCheckingType = .default
  open var smartQuotesType: UITextSmartQuotesType = .default
  open var smartDashesType: UITextSmartDashesType = .default
  open var smartInsertDeleteType: UITextSmartInsertDeleteType = .default
  open var inlinePredictionType: UITextInlinePredictionType = .default
  private var inputViews: (inputView: UIView?, inputAccessoryView: UIView?) = (nil, nil)

  open override var inputView: UIView? {
    get { inputViews.inputView }
    set { inputViews.inputView = newValue }
  }

  open override var inputAccessoryView: UIView? {
    get { inputViews.inputAccessoryView }
    set { inputViews.inputAccessoryView = newValue }
  }

  private var content: TextContent = TextContent()
  private var selection: NSRange?

  open var text: String? {
    get { content.string ?? "" }
    set { if content.set(newValue) { textDidChange() } }
  }

  open var attributedText: NSAttributedString? {
    get { content.attributed(defaults: defaultTextAttributes) }
    set { if content.set(newValue) { textDidChange() } }
  }

  open var placeholder: String? {
    get { hint.string }
    set { _ = hint.set(newValue) }
  }

  open var attributedPlaceholder: NSAttributedString? {
    get { hint.attributed(defaults: hintAttributes) }
    set { _ = hint.set(newValue) }
  }

  open var defaultTextAttributes: [NSAttributedString.Key: Any] {
    get {
      let shown = (font ?? .systemFont(ofSize: 17)).following(
        adjustsFontForContentSizeCategory ? traitCollection : nil)
      return ownAttributes.merging([.font: shown, .foregroundColor: resolved(textColor ?? .label)])
      { $1 }
    }
    set {
      ownAttributes = newValue
      if let new = newValue[.font] as? UIFont { font = new }
      if let new = newValue[.foregroundColor] as? UIColor { textColor = new }
    }
  }

  override func setUp() { isOpaque = false }
  var hintColor: UIColor { .placeholderText }
  override var primaryEvent: Event { .editingDidEndOnExit }
  override var controlKind: String? { "UITextField" }

  override var defaultSpeech: Speech? {
    Speech(
      label: placeholder, value: hasText ? shownString : nil,
      traits: [isSecureTextEntry ? "secure text field" : "text field"])
  }

  package override var baselineInsets: (first: CGFloat, last: CGFloat)? {
    let block = line(shown)
    let margin = (intrinsicContentSize.height - block.size.height) / 2
    return (margin + block.firstBaseline, margin + block.size.height - block.lastBaseline)
  }

  // MARK: Editing

  open var isEditing: Bool { isFirstResponder }
  open var hasText: Bool { text?.isEmpty == false }
  open var endOfDocument: UITextPosition { UITextPosition(text?.utf16.count ?? 0) }
  open override var canBecomeFirstResponder: Bool { isEnabled }

  open var selectedTextRange: UITextRange? {
    get {
      UITextRange(
        (selection ?? NSRange(location: .max, length: 0)).clamped(to: endOfDocument.offset))
    }
    set { selection = newValue?.range }
  }

  open func text(in range: UITextRange) -> String? {
    NSString(string: text ?? "").substring(with: range.range.clamped(to: endOfDocument.offset))
  }
  open func insertText(_ text: String) {
    if let selectedTextRange { replace(selectedTextRange, withText: text) }
  }
  open func deleteBackward() {
    if let range = rangeToDelete(in: text ?? "") { replace(range, withText: "") }
  }
  open func caretRect(for position: UITextPosition) -> CGRect { caretFrame(at: position.offset) }

  open func replace(_ range: UITextRange, withText new: String) {
    text = NSString(string: text ?? "").replacingCharacters(
      in: range.range.clamped(to: endOfDocument.offset), with: new)
    selection = NSRange(location: range.range.location + new.utf16.count, length: 0)
    sendActions(for: .editingChanged)
    NotificationCenter.default.post(name: Self.textDidChangeNotification, object: self)
    delegate?.textFieldDidChangeSelection(self)
  }

  @discardableResult open override func becomeFirstResponder() -> Bool {
    guard !isFirstResponder else { return true }
    guard delegate?.textFieldShouldBeginEditing(self) != false, super.becomeFirstResponder() else {
      return false
    }
    if clearsOnBeginEditing { text = "" }
    settingDidChange()
    delegate?.textFieldDidBeginEditing(self)
    sendActions(for: .editingDidBegin)
    NotificationCenter.default.post(name: Self.textDidBeginEditingNotification, object: self)
    return true
  }

  @discardableResult open override func resignFirstResponder() -> Bool {
    guard isFirstResponder else { return true }
    guard delegate?.textFieldShouldEndEditing(self) != false, super.resignFirstResponder() else {
      return false
    }
    settingDidChange()
    delegate?.textFieldDidEndEditing(self)
    sendActions(for: .editingDidEnd)
    NotificationCenter.default.post(name: Self.textDidEndEditingNotification, object: self)
    return true
  }

  // MARK: Layout

  open override var intrinsicContentSize: CGSize {
    let block = line(shown)
    let room = CGRect(x: 0, y: 0, width: 1000, height: 1000)
    let margins = textRect(forBounds: room)
    let padding: CGFloat =
      borderStyle == .none ? 5.0 / 3 : Look.current.textField.borderedHeight - 61.0 / 3
    let sides = [shows(leftViewMode) ? leftView : nil, shows(rightViewMode) ? rightView : nil]
      .compactMap { $0.map(size(ofSide:))?.height }
    return CGSize(
      width: (block.size.width + room.width - margins.width).rounded(.up),
      height: max(
        roundedUpToPixel(block.size.height + padding + room.height - margins.height),
        sides.max() ?? 0))
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }
  open func borderRect(forBounds bounds: CGRect) -> CGRect { bounds }
  open func textRect(forBounds bounds: CGRect) -> CGRect { standardTextRect(in: bounds) }
  open func editingRect(forBounds bounds: CGRect) -> CGRect { standardTextRect(in: bounds) }
  open func placeholderRect(forBounds bounds: CGRect) -> CGRect {
    isEditing ? editingRect(forBounds: bounds) : textRect(forBounds: bounds)
  }
  open func leftViewRect(forBounds bounds: CGRect) -> CGRect {
    mirrored(ContentMode.left.frame(of: leftView.map(size(ofSide:)) ?? .zero, in: bounds))
  }
  open func rightViewRect(forBounds bounds: CGRect) -> CGRect {
    mirrored(ContentMode.right.frame(of: rightView.map(size(ofSide:)) ?? .zero, in: bounds))
  }

  open func clearButtonRect(forBounds bounds: CGRect) -> CGRect {
    mirrored(
      ContentMode.right.frame(of: CGSize(width: 19, height: 19), in: bounds).offsetBy(dx: -5, dy: 0)
    )
  }

  open override func layoutSubviews() {
    super.layoutSubviews()
    leftView?.isHidden = !shows(leftViewMode)
    rightView?.isHidden = !shows(rightViewMode)
    for case (let side?, let frame) in [
      (leftView, leftViewRect(forBounds: bounds)), (rightView, rightViewRect(forBounds: bounds)),
    ] {
      side.translatesAutoresizingMaskIntoConstraints = true
      side.frame = frame
    }
  }

  override func paintContent(on canvas: ContentCanvas) {
    paintBorder(on: canvas)
    let room =
      !hasText
      ? placeholderRect(forBounds: bounds)
      : isEditing ? editingRect(forBounds: bounds) : textRect(forBounds: bounds)
    let least = adjustsFontSizeToFitWidth ? max(minimumFontSize / (font?.pointSize ?? 17), 0.1) : 1
    let block = line(
      shown, width: room.width, alignment: textAlignment, minimumScale: min(least, 1))
    let share: CGFloat = [.top: 0, .bottom: 1][contentVerticalAlignment] ?? 0.5
    canvas.draw(block, in: room.offsetBy(dx: 0, dy: (room.height - block.size.height) * share))
    if isEditing {
      canvas.fill(
        caretRect(for: selectedTextRange?.end ?? endOfDocument), with: .tintColor, radius: .infinity
      )
    }
    guard showsClearButton,
      let cross = UIImage(
        systemName: "xmark.circle.fill",
        withConfiguration: UIImage.SymbolConfiguration(pointSize: 15))
    else { return }
    canvas.draw(
      cross, in: clearButtonRect(forBounds: bounds).centered(cross.size), tint: .tertiaryLabel)
  }

  private var shownString: String {
    isSecureTextEntry ? String(repeating: "●", count: text?.count ?? 0) : text ?? ""
  }
  private var hintAttributes: StyledText.Attributes {
    defaultTextAttributes.merging([.foregroundColor: hintColor]) { $1 }
  }
  private var showsClearButton: Bool {
    hasText && shows(clearButtonMode) && (rightView == nil || !shows(rightViewMode))
  }

  private var shown: StyledText {
    guard hasText else {
      return hint.styled(defaults: hintAttributes, isRightToLeft: isRightToLeft)
    }
    guard isSecureTextEntry else {
      return content.styled(defaults: defaultTextAttributes, isRightToLeft: isRightToLeft)
    }
    var attributes = defaultTextAttributes
    attributes[.font] = (attributes[.font] as? UIFont).map {
      UIFont.systemFont(ofSize: $0.pointSize * 0.62)
    }
    return StyledText(shownString, attributes: attributes)
  }

  private func textDidChange() {
    selection = nil
    settingDidChange()
  }

  private func shows(_ mode: ViewMode) -> Bool {
    mode == .always || mode == (isEditing ? .whileEditing : .unlessEditing)
  }

  private func size(ofSide view: UIView) -> CGSize {
    view.constrainedSize(fitting: .zero, horizontal: .fittingSizeLevel, vertical: .fittingSizeLevel)
      .flatMap { $0.width > 0 ? $0 : nil } ?? view.bounds.size
  }

  private func standardTextRect(in bounds: CGRect) -> CGRect {
    let padding =
      borderStyle == .none ? 0 : borderStyle == .line ? 2 : Look.current.textField.horizontalPadding
    var insets = NSDirectionalEdgeInsets(
      top: 0, leading: padding, bottom: 0, trailing: showsClearButton ? 28 : padding)
    if leftView != nil, shows(leftViewMode) {
      insets.leading += mirrored(leftViewRect(forBounds: bounds)).maxX - bounds.minX
    }
    if let rightView, shows(rightViewMode) { insets.trailing += size(ofSide: rightView).width }
    return bounds.inset(by: insets.fixed(isRightToLeft: isRightToLeft))
  }

  private func caretFrame(at offset: Int) -> CGRect {
    let room = editingRect(forBounds: bounds)
    let whole = line(
      hasText ? shown : StyledText("", attributes: defaultTextAttributes), width: room.width,
      alignment: textAlignment)
    let before =
      offset >= endOfDocument.offset
      ? whole
      : line(
        StyledText(
          String(shownString.utf16.prefix(offset)) ?? "", attributes: defaultTextAttributes))
    let words = whole.frame(at: room.origin, width: room.width)
    let x = isRightToLeft ? words.maxX - before.size.width : words.minX + before.size.width
    let height = whole.size.height + 1.5
    return CGRect(
      x: x, y: room.midY - height / 2, width: Look.current.textField.caretWidth, height: height)
  }

  private func paintBorder(on canvas: ContentCanvas) {
    let look = Look.current.textField
    let frame = borderRect(forBounds: canvas.bounds)
    if let background, borderStyle != .roundedRect { return canvas.draw(background, in: frame) }
    switch borderStyle {
    case .none: break
    case .line: canvas.stroke(frame, with: .label, width: 1)
    case .bezel: canvas.stroke(frame, with: .systemGray, width: 1)
    case .roundedRect:
      if backgroundColor == nil {
        canvas.fill(frame, with: .systemBackground, radius: look.cornerRadius)
      }
      canvas.stroke(
        frame, with: .label.withAlphaComponent(look.borderOpacity), width: 2 * canvas.pixel,
        radius: look.cornerRadius)
    }
  }
}
