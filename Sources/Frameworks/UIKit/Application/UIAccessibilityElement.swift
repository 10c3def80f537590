/// Something to read aloud that isn't a view.
@MainActor @preconcurrency open class UIAccessibilityElement: NSObject {
  open weak var accessibilityContainer: AnyObject?
  open var isAccessibilityElement: Bool = true
  open var accessibilityIdentifier: String?
  open var accessibilityLabel: String?
  open var accessibilityHint: String?
  open var accessibilityValue: String?
  open var accessibilityTraits: UIAccessibilityTraits = []
  open var accessibilityFrame: CGRect = .zero
  open var accessibilityFrameInContainerSpace: CGRect = .null

  public init(accessibilityContainer container: Any) {
    accessibilityContainer = container as AnyObject
  }
}
