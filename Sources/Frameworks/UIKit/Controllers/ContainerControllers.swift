/// Hears of navigation.
@MainActor @preconcurrency public protocol UINavigationControllerDelegate: NSObjectProtocol {}

/// Hears of a change of tab.
@MainActor @preconcurrency public protocol UITabBarControllerDelegate: NSObjectProtocol {}

/// Hears of a turned page.
@MainActor @preconcurrency public protocol UIPageViewControllerDelegate: NSObjectProtocol {}

/// Supplies pages.
@MainActor @preconcurrency public protocol UIPageViewControllerDataSource: NSObjectProtocol {}

/// A stack of controllers.
open class UINavigationController: UIViewController {
  public let navigationBar: UINavigationBar = UINavigationBar()
  public let interactivePopGestureRecognizer: UIGestureRecognizer? = UIPanGestureRecognizer()
  open weak var delegate: (any UINavigationControllerDelegate)?
  open var isNavigationBarHidden: Bool = false

  public override init(nibName: String?, bundle: Bundle?) {
    super.init(nibName: nibName, bundle: bundle)
  }
  public required init?(coder: NSCoder) { nil }

  public init(rootViewController: UIViewController) {
    super.init(nibName: nil, bundle: nil)
    addChild(rootViewController)
  }

  open var viewControllers: [UIViewController] {
    get { children }
    set { setChildren(newValue) }
  }

  open var topViewController: UIViewController? { children.last }
  open var visibleViewController: UIViewController? { presentedViewController ?? topViewController }

  open func setNavigationBarHidden(_ hidden: Bool, animated: Bool) {
    isNavigationBarHidden = hidden
  }
  open func setViewControllers(_ controllers: [UIViewController], animated: Bool) {
    setChildren(controllers)
  }
  open func pushViewController(_ controller: UIViewController, animated: Bool) {
    addChild(controller)
  }

  @discardableResult
  open func popViewController(animated: Bool) -> UIViewController? {
    let top = children.dropFirst().last
    top?.removeFromParent()
    return top
  }

  @discardableResult
  open func popToRootViewController(animated: Bool) -> [UIViewController]? {
    defer { setChildren(Array(children.prefix(1))) }
    return Array(children.dropFirst())
  }
}

/// Controllers in tabs.
open class UITabBarController: UIViewController {
  public let tabBar: UITabBar = UITabBar()
  open weak var delegate: (any UITabBarControllerDelegate)?
  open var selectedIndex: Int = 0

  open var viewControllers: [UIViewController]? {
    get { children }
    set { setChildren(newValue ?? []) }
  }

  open var selectedViewController: UIViewController? {
    children.dropFirst(max(selectedIndex, 0)).first
  }

  open func setViewControllers(_ controllers: [UIViewController]?, animated: Bool) {
    viewControllers = controllers
  }
}

/// Controllers side by side.
open class UISplitViewController: UIViewController {
  /// Which columns show.
  public enum DisplayMode: Int, Sendable {
    case automatic, secondaryOnly, oneBesideSecondary, oneOverSecondary, twoBesideSecondary
    case twoOverSecondary, twoDisplaceSecondary, allVisible, primaryHidden, primaryOverlay
  }

  open var preferredDisplayMode: DisplayMode = .automatic

  open var viewControllers: [UIViewController] {
    get { children }
    set { setChildren(newValue) }
  }
}

/// Controllers as pages.
open class UIPageViewController: UIViewController {
  /// How a page turns.
  public enum TransitionStyle: Int, Sendable { case pageCurl, scroll }

  /// The axis along which pages lie.
  public enum NavigationOrientation: Int, Sendable { case horizontal, vertical }

  /// The way in which a page turns.
  public enum NavigationDirection: Int, Sendable { case forward, reverse }

  /// A key to how pages are laid out.
  public struct OptionsKey: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let interPageSpacing: Self = Self(rawValue: "interPageSpacing")
    public static let spineLocation: Self = Self(rawValue: "spineLocation")
  }

  open weak var delegate: (any UIPageViewControllerDelegate)?
  open weak var dataSource: (any UIPageViewControllerDataSource)?

  public init(
    transitionStyle: TransitionStyle, navigationOrientation: NavigationOrientation,
    options: [OptionsKey: Any]? = nil
  ) {
    super.init(nibName: nil, bundle: nil)
  }

  public required init?(coder: NSCoder) { nil }

  open var viewControllers: [UIViewController]? { children }

  open func setViewControllers(
    _ controllers: [UIViewController]?, direction: NavigationDirection, animated: Bool,
    completion: ((Bool) -> Void)? = nil
  ) {
    setChildren(controllers ?? [])
    completion?(true)
  }
}
