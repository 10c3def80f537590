import StillsSupport

/// The root of a tree of views.
open class UIWindow: UIView {
  open weak var windowScene: UIWindowScene?
  open var rootViewController: UIViewController?

  public override init(frame: CGRect) { super.init(frame: frame) }
  public required init?(coder: NSCoder) { nil }

  public init(windowScene: UIWindowScene) {
    self.windowScene = windowScene
    super.init(frame: .zero)
  }

  /// A scene's window follows the screen, which may differ from one picture to the next.
  open override var frame: CGRect {
    get { windowScene == nil ? super.frame : screen.bounds }
    set { super.frame = newValue }
  }

  open var screen: UIScreen { .main }
  open var isKeyWindow: Bool { windowScene?.keyWindow === self }
  open override var safeAreaInsets: UIEdgeInsets { .safeArea }

  open func makeKeyAndVisible() { isHidden = false }
}

extension UIEdgeInsets {
  static var safeArea: UIEdgeInsets {
    let insets = Traits.current.screen.safeArea
    return UIEdgeInsets(
      top: insets.top, left: insets.left, bottom: insets.bottom, right: insets.right)
  }
}
