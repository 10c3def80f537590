/// Hears of editing in a text field.
@MainActor @preconcurrency public protocol UITextFieldDelegate: NSObjectProtocol {}

/// Hears of editing in a text view.
@MainActor @preconcurrency public protocol UITextViewDelegate: UIScrollViewDelegate {}

/// Hears of editing in a search bar.
@MainActor @preconcurrency public protocol UISearchBarDelegate: NSObjectProtocol {}

/// One line of editable text.
open class UITextField: UIControl {
  /// A field's frame.
  public enum BorderStyle: Int, Sendable { case none, line, bezel, roundedRect }

  /// When an accessory shows.
  public enum ViewMode: Int, Sendable { case never, whileEditing, unlessEditing, always }

  public nonisolated static let textDidBeginEditingNotification: Notification.Name = .init(
    "UITextFieldTextDidBeginEditingNotification")
  public nonisolated static let textDidChangeNotification: Notification.Name = .init(
    "UITextFieldTextDidChangeNotification")
  public nonisolated static let textDidEndEditingNotification: Notification.Name = .init(
    "UITextFieldTextDidEndEditingNotification")

  open weak var delegate: (any UITextFieldDelegate)?
  open var text: String? = ""
  open var placeholder: String?
  open var attributedPlaceholder: NSAttributedString? {
    didSet { noteRestyling(to: attributedPlaceholder) }
  }
  open var font: UIFont? { didSet { noteRestyling(to: font) } }
  open var textColor: UIColor? { didSet { noteRestyling(to: textColor) } }
  open var textAlignment: NSTextAlignment = .natural
  open var borderStyle: BorderStyle = .none
  open var clearButtonMode: ViewMode = .never
  open var isSecureTextEntry: Bool = false
  open var textContentType: UITextContentType?
  open var inputView: UIView?
  open var inputAccessoryView: UIView?
  open var keyboardType: UIKeyboardType = .default
  open var keyboardAppearance: UIKeyboardAppearance = .default
  open var returnKeyType: UIReturnKeyType = .default
  open var autocapitalizationType: UITextAutocapitalizationType = .sentences
  open var autocorrectionType: UITextAutocorrectionType = .default
}

/// The region in which a text view's lines lie.
open class NSTextContainer: NSObject {
  open var lineFragmentPadding: CGFloat = 5
  open var maximumNumberOfLines: Int = 0
  open var lineBreakMode: NSLineBreakMode = .byWordWrapping
}

/// Lines of editable text.
open class UITextView: UIScrollView {
  public nonisolated static let textDidBeginEditingNotification: Notification.Name = .init(
    "UITextViewTextDidBeginEditingNotification")
  public nonisolated static let textDidChangeNotification: Notification.Name = .init(
    "UITextViewTextDidChangeNotification")
  public nonisolated static let textDidEndEditingNotification: Notification.Name = .init(
    "UITextViewTextDidEndEditingNotification")

  public let textContainer: NSTextContainer = NSTextContainer()
  open var text: String! = ""
  open var attributedText: NSAttributedString!
  open var font: UIFont? { didSet { noteRestyling(to: font) } }
  open var textColor: UIColor? { didSet { noteRestyling(to: textColor) } }
  open var textContainerInset: UIEdgeInsets = UIEdgeInsets(top: 8, left: 0, bottom: 8, right: 0) {
    didSet { noteRestyling(to: textContainerInset) }
  }
  open var linkTextAttributes: [NSAttributedString.Key: Any]! = [:] {
    didSet { noteRestyling(to: linkTextAttributes) }
  }
  open var textAlignment: NSTextAlignment = .natural
  open var selectedRange: NSRange = NSRange(location: 0, length: 0)
  open var isEditable: Bool = true
  open var isSelectable: Bool = true
  open var adjustsFontForContentSizeCategory: Bool = false
  open var dataDetectorTypes: UIDataDetectorTypes = []
  open var inputAccessoryView: UIView?
  open var keyboardType: UIKeyboardType = .default
  open var keyboardAppearance: UIKeyboardAppearance = .default
  open var returnKeyType: UIReturnKeyType = .default
  open var autocapitalizationType: UITextAutocapitalizationType = .sentences
  open var autocorrectionType: UITextAutocorrectionType = .default
}

/// A field for a search.
open class UISearchBar: UIView {
  /// A search bar's background.
  public enum Style: Int, Sendable { case `default`, prominent, minimal }

  public let searchTextField: UITextField = UITextField()
  open weak var delegate: (any UISearchBarDelegate)?
  open var text: String? = ""
  open var placeholder: String?
  open var barTintColor: UIColor? { didSet { noteRestyling(to: barTintColor) } }
  open var searchBarStyle: Style = .default { didSet { noteRestyling(to: searchBarStyle) } }
  open var showsCancelButton: Bool = false
  open var autocapitalizationType: UITextAutocapitalizationType = .sentences

  open func setShowsCancelButton(_ shows: Bool, animated: Bool) { showsCancelButton = shows }
}
