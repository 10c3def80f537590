import StillsLook
import StillsSupport

@MainActor @preconcurrency public protocol UITextViewDelegate: UIScrollViewDelegate {
  func textViewShouldBeginEditing(_ textView: UITextView) -> Bool
  func textViewDidBeginEditing(_ textView: UITextView)
  func textViewShouldEndEditing(_ textView: UITextView) -> Bool
  func textViewDidEndEditing(_ textView: UITextView)
  func textView(
    _ textView: UITextView, shouldChangeTextIn range: NSRange, replacementText text: String
  ) -> Bool
  func textViewDidChange(_ textView: UITextView)
  func textViewDidChangeSelection(_ textView: UITextView)
}

extension UITextViewDelegate {
  public func textViewShouldBeginEditing(_ textView: UITextView) -> Bool { true }
  public func textViewDidBeginEditing(_ textView: UITextView) {}
  public func textViewShouldEndEditing(_ textView: UITextView) -> Bool { true }
  public func textViewDidEndEditing(_ textView: UITextView) {}
  public func textView(
    _ textView: UITextView, shouldChangeTextIn range: NSRange, replacementText text: String
  ) -> Bool { true }
  public func textViewDidChange(_ textView: UITextView) {}
  public func textViewDidChangeSelection(_ textView: UITextView) {}
}

/// Lines of editable text.
open class UITextView: UIScrollView, UITextInput {
  public nonisolated static let textDidBeginEditingNotification: Notification.Name = .init(
    "UITextViewTextDidBeginEditingNotification")
  public nonisolated static let textDidChangeNotification: Notification.Name = .init(
    "UITextViewTextDidChangeNotification")
  public nonisolated static let textDidEndEditingNotification: Notification.Name = .init(
    "UITextViewTextDidEndEditingNotification")

  public let textContainer: NSTextContainer
  public let textStorage: NSTextStorage = NSTextStorage(string: "")
  public let layoutManager: NSLayoutManager = NSLayoutManager()
  @_Setting(.layout) open var font: UIFont? = nil { didSet { restyle(.font, font) } }
  @_Setting(.layout) open var textColor: UIColor? = nil {
    didSet { restyle(.foregroundColor, textColor) }
  }
  @_Setting(.layout) open var textAlignment: NSTextAlignment = .natural
  @_Setting(.layout) open var textContainerInset: UIEdgeInsets = UIEdgeInsets(
    top: 8, left: 0, bottom: 8, right: 0)
  @_Setting(.layout) open var linkTextAttributes: [NSAttributedString.Key: Any]! = [
    .foregroundColor: UIColor.tintColor
  ]
  @_Setting(.layout) open var adjustsFontForContentSizeCategory: Bool = false
  open var typingAttributes: [NSAttributedString.Key: Any] = [:]
  open var selectedRange: NSRange = NSRange(location: 0, length: 0)
  open var isEditable: Bool = true
  open var isSelectable: Bool = true
  open var dataDetectorTypes: UIDataDetectorTypes = []
  open var allowsEditingTextAttributes: Bool = false
  open var isFindInteractionEnabled: Bool = false
  open var isSecureTextEntry: Bool = false
  open weak var pasteDelegate: AnyObject?
  open var writingToolsBehavior: UIWritingToolsBehavior = .default
  open var supportsAdaptiveImageGlyph: Bool = false
  public let textDragInteraction: UIDragInteraction? = nil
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

  public init(frame: CGRect, textContainer: NSTextContainer?) {
    self.textContainer = textContainer ?? NSTextContainer()
    super.init(frame: frame)
  }

  public override convenience init(frame: CGRect) { self.init(frame: frame, textContainer: nil) }
  public convenience init(usingTextLayoutManager: Bool) { self.init(frame: .zero) }

  public required init?(coder: NSCoder) {
    textContainer = NSTextContainer()
    super.init(coder: coder)
  }

  open var text: String! {
    get { textStorage.string }
    set { attributedText = NSAttributedString(string: newValue ?? "") }
  }

  open var attributedText: NSAttributedString! {
    get { NSAttributedString(attributedString: textStorage) }
    set {
      let new = newValue ?? NSAttributedString(string: "")
      guard !textStorage.isEqual(to: new) else { return }
      textStorage.setAttributedString(new)
      selectedRange = NSRange(location: new.length, length: 0)
      settingDidChange()
    }
  }

  override func setUp() {
    super.setUp()
    backgroundColor = .systemBackground
    isOpaque = false
    layoutManager.textView = self
  }

  override var controlKind: String? { isEditable ? "UITextView" : nil }
  override var wrapsContent: Bool { !isScrollEnabled }
  override var defaultSpeech: Speech? {
    isEditable
      ? Speech(value: text, traits: ["text field"]) : Speech(label: text, traits: ["static text"])
  }

  package override var baselineInsets: (first: CGFloat, last: CGFloat)? {
    guard !isScrollEnabled else { return nil }
    let block = block(width: wrappingWidth ?? .infinity)
    return (
      insets.top + block.firstBaseline, insets.bottom + block.size.height - block.lastBaseline
    )
  }

  private var textDelegate: (any UITextViewDelegate)? { delegate as? any UITextViewDelegate }

  // MARK: Editing

  open var hasText: Bool { textStorage.length > 0 }
  open var endOfDocument: UITextPosition { UITextPosition(textStorage.length) }
  open override var canBecomeFirstResponder: Bool { isEditable || isSelectable }

  open var selectedTextRange: UITextRange? {
    get { UITextRange(selectedRange.clamped(to: textStorage.length)) }
    set { selectedRange = newValue?.range ?? NSRange(location: 0, length: 0) }
  }

  open func text(in range: UITextRange) -> String? {
    textStorage.attributedSubstring(from: range.range.clamped(to: textStorage.length)).string
  }
  open func textStyling(at position: UITextPosition, in direction: UITextStorageDirection)
    -> [NSAttributedString.Key: Any]?
  {
    let index = position.offset - (direction == .backward ? 1 : 0)
    return (0..<attributedText.length).contains(index)
      ? attributedText.attributes(at: index, effectiveRange: nil) : nil
  }
  open func insertText(_ text: String) {
    if let selectedTextRange { replace(selectedTextRange, withText: text) }
  }
  open func deleteBackward() {
    if let range = rangeToDelete(in: text) { replace(range, withText: "") }
  }

  open func replace(_ range: UITextRange, withText new: String) {
    let place = range.range.clamped(to: textStorage.length)
    textStorage.replaceCharacters(
      in: place, with: NSAttributedString(string: new, attributes: typingAttributes))
    selectedRange = NSRange(location: place.location + new.utf16.count, length: 0)
    settingDidChange()
    textDelegate?.textViewDidChange(self)
    NotificationCenter.default.post(name: Self.textDidChangeNotification, object: self)
  }

  /// After the last character of the text up to there.
  open func caretRect(for position: UITextPosition) -> CGRect {
    let before = block(width: bounds.width, upTo: position.offset)
    let last = line(
      StyledText(before.lineStrings.last ?? "", attributes: defaults), alignment: .left)
    let frame = CGRect(
      x: insets.left + last.size.width, y: insets.top + before.size.height - last.size.height,
      width: Look.current.textField.caretWidth, height: last.size.height)
    return mirrored(frame)
  }

  open func scrollRangeToVisible(_ range: NSRange) {
    scrollRectToVisible(caretRect(for: UITextPosition(range.upperBound)), animated: false)
  }

  @discardableResult open override func becomeFirstResponder() -> Bool {
    guard !isFirstResponder else { return true }
    guard textDelegate?.textViewShouldBeginEditing(self) != false, super.becomeFirstResponder()
    else { return false }
    textDelegate?.textViewDidBeginEditing(self)
    NotificationCenter.default.post(name: Self.textDidBeginEditingNotification, object: self)
    return true
  }

  @discardableResult open override func resignFirstResponder() -> Bool {
    guard isFirstResponder else { return true }
    guard textDelegate?.textViewShouldEndEditing(self) != false, super.resignFirstResponder() else {
      return false
    }
    textDelegate?.textViewDidEndEditing(self)
    NotificationCenter.default.post(name: Self.textDidEndEditingNotification, object: self)
    return true
  }

  // MARK: Layout

  open override var intrinsicContentSize: CGSize {
    isScrollEnabled ? super.intrinsicContentSize : fittedSize(width: wrappingWidth ?? .infinity)
  }

  /// It is true before the next layout, which apps rely on to size the view.
  open override var contentSize: CGSize {
    get { CGSize(width: bounds.width, height: fittedSize(width: bounds.width).height) }
    set {}
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize { fittedSize(width: size.width) }

  override func paintContent(on canvas: ContentCanvas) {
    let height = isScrollEnabled ? .infinity : max(0, bounds.height - insets.down) + 1
    canvas.draw(
      block(width: bounds.width, height: height),
      in: CGRect(origin: .zero, size: bounds.size).inset(by: insets))
    if isFirstResponder, isEditable, let caret = selectedTextRange?.end {
      canvas.fill(caretRect(for: caret), with: .tintColor, radius: .infinity)
    }
    if !dataDetectorTypes.isEmpty, !isEditable, text.contains(#/https?:|www\.|@\w+\.|\d{3}/#) {
      Diagnostics.warn(
        "The links that a UITextView's data detectors would find are not drawn",
        about: [dataDetectorTypes.rawValue])
    }
    if !textContainer.exclusionPaths.isEmpty {
      Diagnostics.warn("A text container's exclusionPaths are not drawn")
    }
  }

  func block(width: CGFloat, height: CGFloat = .infinity, upTo end: Int = .max) -> TextBlock {
    var options = TextBlock.Options()
    if width > 0, width < 1e6 { options.width = max(1, width - insets.across) }
    options.height = height
    options.lineLimit =
      textContainer.maximumNumberOfLines > 0 ? textContainer.maximumNumberOfLines : nil
    options.lineBreakMode = textContainer.lineBreakMode
    options.alignment = textAlignment
    options.isRightToLeft = isRightToLeft
    options.displayScale = traitCollection.displayScale
    let link = (linkTextAttributes ?? [:]).mapValues { ($0 as? UIColor).map(resolved) ?? $0 }
    let shown =
      end < textStorage.length
      ? textStorage.attributedSubstring(from: NSRange(location: 0, length: end)) : textStorage
    return TextBlock(
      StyledText(shown, defaults: defaults, link: link, isRightToLeft: isRightToLeft),
      options: options)
  }

  private var defaults: StyledText.Attributes {
    let shown = (font ?? .systemFont(ofSize: 12)).following(
      adjustsFontForContentSizeCategory ? traitCollection : nil)
    return [.font: shown, .foregroundColor: resolved(textColor ?? .label)]
  }

  private var insets: UIEdgeInsets {
    let padding = textContainer.lineFragmentPadding
    return textContainerInset.combined(
      with: UIEdgeInsets(top: 0, left: padding, bottom: 0, right: padding), by: +)
  }

  private func fittedSize(width: CGFloat) -> CGSize {
    let size = block(width: width).size
    return CGSize(width: size.width + insets.across, height: size.height + insets.down)
  }

  /// The view's own font or colour replaces what the text had.
  private func restyle(_ key: NSAttributedString.Key, _ value: Any?) {
    if value != nil, hasText {
      textStorage.removeAttribute(key, range: NSRange(location: 0, length: textStorage.length))
    }
  }
}
