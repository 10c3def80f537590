/// A link of the chain along which actions travel. No keyboard ever appears for the first one.
@MainActor @preconcurrency open class UIResponder: NSObject {
  public nonisolated static let keyboardWillShowNotification: Notification.Name = .init(
    "UIKeyboardWillShowNotification")
  public nonisolated static let keyboardDidShowNotification: Notification.Name = .init(
    "UIKeyboardDidShowNotification")
  public nonisolated static let keyboardWillHideNotification: Notification.Name = .init(
    "UIKeyboardWillHideNotification")
  public nonisolated static let keyboardDidHideNotification: Notification.Name = .init(
    "UIKeyboardDidHideNotification")
  public nonisolated static let keyboardWillChangeFrameNotification: Notification.Name = .init(
    "UIKeyboardWillChangeFrameNotification")
  public nonisolated static let keyboardDidChangeFrameNotification: Notification.Name = .init(
    "UIKeyboardDidChangeFrameNotification")

  public nonisolated static let keyboardFrameBeginUserInfoKey: String =
    "UIKeyboardFrameBeginUserInfoKey"
  public nonisolated static let keyboardFrameEndUserInfoKey: String =
    "UIKeyboardFrameEndUserInfoKey"
  public nonisolated static let keyboardAnimationDurationUserInfoKey: String =
    "UIKeyboardAnimationDurationUserInfoKey"
  public nonisolated static let keyboardAnimationCurveUserInfoKey: String =
    "UIKeyboardAnimationCurveUserInfoKey"

  static weak var first: UIResponder?

  private var isMarkedAsElement: Bool?

  public override init() {}

  open var accessibilityLabel: String?
  open var accessibilityHint: String?
  open var accessibilityValue: String?
  open var accessibilityTraits: UIAccessibilityTraits = []
  open var accessibilityAttributedLabel: NSAttributedString? {
    didSet { accessibilityLabel = accessibilityAttributedLabel?.string }
  }
  open var accessibilityLanguage: String?
  open var accessibilityUserInputLabels: [String]!
  open var accessibilityElements: [Any]?
  open var accessibilityElementsHidden: Bool = false
  open var accessibilityViewIsModal: Bool = false
  open var accessibilityFrame: CGRect = .zero
  open var accessibilityCustomActions: [UIAccessibilityCustomAction]?
  open var shouldGroupAccessibilityChildren: Bool = false
  open var userActivity: NSUserActivity?

  open var isAccessibilityElement: Bool {
    get { isMarkedAsElement ?? ((self as? UIView)?.defaultSpeech != nil) }
    set { isMarkedAsElement = newValue }
  }

  open func accessibilityActivate() -> Bool { false }
  open func accessibilityIncrement() {}
  open func accessibilityDecrement() {}
  open func accessibilityPerformEscape() -> Bool { false }

  open func awakeFromNib() {}
  open func prepareForInterfaceBuilder() {}

  open var next: UIResponder? { nil }
  open var canBecomeFirstResponder: Bool { false }
  open var canResignFirstResponder: Bool { true }
  open var isFirstResponder: Bool { Self.first === self }
  open var inputView: UIView? { nil }
  open var inputAccessoryView: UIView? { nil }
  open var textInputMode: UITextInputMode? { nil }
  open var undoManager: UndoManager? { nil }
  open var keyCommands: [UIKeyCommand]? { nil }

  @discardableResult open func becomeFirstResponder() -> Bool {
    guard canBecomeFirstResponder, (self as? UIView).map({ $0.window != nil }) ?? true,
      isFirstResponder || Self.first?.resignFirstResponder() != false
    else { return false }
    Self.first = self
    return true
  }

  @discardableResult open func resignFirstResponder() -> Bool {
    if Self.first === self { Self.first = nil }
    return true
  }

  open func reloadInputViews() {}
  open func cut(_ sender: Any?) {}
  open func copy(_ sender: Any?) {}
  open func paste(_ sender: Any?) {}
  open func delete(_ sender: Any?) {}
  open func select(_ sender: Any?) {}
  open func selectAll(_ sender: Any?) {}
  open func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {}
  open func pressesEnded(_ presses: Set<UIPress>, with event: UIPressesEvent?) {}
  open func canPerformAction(_ action: Selector, withSender sender: Any?) -> Bool {
    action.belongs(to: self)
  }
  open func buildMenu(with builder: any UIMenuBuilder) {}
  open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {}
  open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {}
  open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {}
  open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {}
  open func motionBegan(_ motion: UIEvent.EventSubtype, with event: UIEvent?) {}
  open func motionEnded(_ motion: UIEvent.EventSubtype, with event: UIEvent?) {}
}

public typealias UIResponderStandardEditActions = UIResponder

extension UIResponder {
  /// The nearest controller up the chain.
  package var enclosingController: UIViewController? {
    sequence(first: self, next: \.next).lazy.compactMap { $0 as? UIViewController }.first
  }
}
