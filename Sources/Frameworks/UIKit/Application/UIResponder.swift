/// Something that could handle events. A still picture has none, so nothing ever responds.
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

  public override init() {}

  open var accessibilityLabel: String?
  open var accessibilityHint: String?
  open var accessibilityValue: String?
  open var accessibilityIdentifier: String?
  open var accessibilityTraits: UIAccessibilityTraits = []
  open var isAccessibilityElement: Bool = false

  open var next: UIResponder? { nil }
  open var canBecomeFirstResponder: Bool { false }
  open var isFirstResponder: Bool { false }
  open var keyCommands: [UIKeyCommand]? { nil }

  @discardableResult open func becomeFirstResponder() -> Bool { false }
  @discardableResult open func resignFirstResponder() -> Bool { true }

  open func canPerformAction(_ action: Selector, withSender sender: Any?) -> Bool { false }
  open func buildMenu(with builder: any UIMenuBuilder) {}
  open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {}
  open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {}
  open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {}
  open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {}
  open func motionBegan(_ motion: UIEvent.EventSubtype, with event: UIEvent?) {}
  open func motionEnded(_ motion: UIEvent.EventSubtype, with event: UIEvent?) {}
}
