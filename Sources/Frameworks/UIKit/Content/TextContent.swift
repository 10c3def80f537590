/// A view's text, plain or attributed. Plain text never becomes an attributed string, which is slow.
struct TextContent {
  private(set) var string: String?
  private var rich: NSMutableAttributedString?

  /// Returns whether that is a change.
  mutating func set(_ text: String?) -> Bool {
    defer { (string, rich) = (text, nil) }
    return text != string || rich != nil
  }

  mutating func set(_ text: NSAttributedString?) -> Bool {
    guard let text else { return set(nil as String?) }
    guard rich?.isEqual(to: text) != true else { return false }
    (string, rich) = (text.string, NSMutableAttributedString(attributedString: text))
    return true
  }

  func attributed(defaults: StyledText.Attributes) -> NSAttributedString? {
    rich.map(NSAttributedString.init(attributedString:))
      ?? string.map { NSAttributedString(string: $0, attributes: defaults) }
  }

  /// With `adjusting`, the fonts of attributed text take the Dynamic Type size of those traits.
  func styled(
    defaults: StyledText.Attributes, isRightToLeft: Bool, adjusting traits: UITraitCollection? = nil
  ) -> StyledText {
    guard let rich else {
      return StyledText(string ?? "", attributes: defaults, isRightToLeft: isRightToLeft)
    }
    let link: StyledText.Attributes = [.foregroundColor: UIColor.tintColor, .underlineStyle: 1]
    let text = traits.map { Self.adjusted(rich, to: $0) } ?? rich
    return StyledText(text, defaults: defaults, link: link, isRightToLeft: isRightToLeft)
  }

  private static func adjusted(_ text: NSAttributedString, to traits: UITraitCollection)
    -> NSAttributedString
  {
    let copy = NSMutableAttributedString(attributedString: text)
    text.enumerateAttribute(.font, in: NSRange(location: 0, length: text.length)) {
      font, range, _ in
      guard let font = font as? UIFont, font.scaling != nil else { return }
      copy.addAttribute(.font, value: font.following(traits), range: range)
    }
    return copy
  }

  /// A view's font or colour that is set after its attributed text applies to all of that.
  func restyle(_ key: NSAttributedString.Key, _ value: Any?) -> Bool {
    guard let rich, let value, rich.length > 0 else { return false }
    rich.addAttribute(key, value: value, range: NSRange(location: 0, length: rich.length))
    return true
  }

  func restyleParagraphs(_ change: (NSMutableParagraphStyle) -> Void) -> Bool {
    guard let rich, rich.length > 0,
      let style = rich.attribute(.paragraphStyle, at: 0, effectiveRange: nil) as? NSParagraphStyle,
      let changed = style.mutableCopy() as? NSMutableParagraphStyle
    else { return false }
    change(changed)
    return changed != style && restyle(.paragraphStyle, changed)
  }
}

extension UIFont {
  /// The font at the Dynamic Type size of some traits, if it follows a text style.
  func following(_ traits: UITraitCollection?) -> UIFont {
    guard let traits, let scaling else { return self }
    return scaling.font(like: self, for: traits)
  }
}

@MainActor @preconcurrency public protocol UIContentSizeCategoryAdjusting: NSObjectProtocol {
  var adjustsFontForContentSizeCategory: Bool { get set }
}

extension UILabel: UIContentSizeCategoryAdjusting {}
extension UITextField: UIContentSizeCategoryAdjusting {}
extension UITextView: UIContentSizeCategoryAdjusting {}
