// No keyboard is drawn, so what belongs to one is only kept.

public enum UIWritingToolsBehavior: Int, Sendable {
  case none = -1
  case `default`, complete, limited
}

@MainActor @preconcurrency open class UIBarButtonItemGroup: NSObject {
  open var barButtonItems: [UIBarButtonItem]

  public init(barButtonItems: [UIBarButtonItem], representativeItem: UIBarButtonItem?) {
    self.barButtonItems = barButtonItems
  }
}

@MainActor @preconcurrency open class UITextInputAssistantItem: NSObject {
  open var allowsHidingShortcuts: Bool = true
  open var leadingBarButtonGroups: [UIBarButtonItemGroup] = []
  open var trailingBarButtonGroups: [UIBarButtonItemGroup] = []
}

extension UIResponder {
  public var inputAssistantItem: UITextInputAssistantItem { UITextInputAssistantItem() }
}

@MainActor @preconcurrency open class UITextInputPasswordRules: NSObject {
  public let passwordRulesDescriptor: String

  public init(descriptor: String) { passwordRulesDescriptor = descriptor }
}

open class UIInputView: UIView {
  public enum Style: Int, Sendable { case `default`, keyboard }

  open var allowsSelfSizing: Bool = false

  public init(frame: CGRect, inputViewStyle: Style) { super.init(frame: frame) }
  public required init?(coder: NSCoder) { super.init(coder: coder) }
}
