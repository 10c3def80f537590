import StillsLook

@MainActor @preconcurrency public protocol UINavigationControllerDelegate: NSObjectProtocol {
  func navigationController(
    _ navigationController: UINavigationController, willShow viewController: UIViewController,
    animated: Bool)
  func navigationController(
    _ navigationController: UINavigationController, didShow viewController: UIViewController,
    animated: Bool)
}

extension UINavigationControllerDelegate {
  public func navigationController(
    _ navigationController: UINavigationController, willShow viewController: UIViewController,
    animated: Bool
  ) {}
  public func navigationController(
    _ navigationController: UINavigationController, didShow viewController: UIViewController,
    animated: Bool
  ) {}
}

/// A stack of controllers, under a bar.
open class UINavigationController: UIViewController {
  public enum Operation: Int, Sendable { case none, push, pop }

  public static let hideShowBarDuration: CGFloat = 0.2

  public private(set) var navigationBar: UINavigationBar = UINavigationBar()
  public private(set) var toolbar: UIToolbar! = UIToolbar()
  public let interactivePopGestureRecognizer: UIGestureRecognizer? =
    UIScreenEdgePanGestureRecognizer()
  public let interactiveContentPopGestureRecognizer: UIGestureRecognizer? = UIPanGestureRecognizer()
  open weak var delegate: (any UINavigationControllerDelegate)?
  open var isNavigationBarHidden: Bool = false { didSet { viewIfLoaded?.noteLayoutIsNeeded() } }
  open var isToolbarHidden: Bool = true { didSet { viewIfLoaded?.noteLayoutIsNeeded() } }
  open var hidesBarsOnSwipe: Bool = false
  open var hidesBarsOnTap: Bool = false
  private weak var shown: UIViewController?
  private var bars: UIEdgeInsets = .zero

  public override init(nibName: String?, bundle: Bundle?) {
    super.init(nibName: nibName, bundle: bundle)
  }
  public required init?(coder: NSCoder) { super.init(coder: coder) }

  public init(rootViewController: UIViewController) {
    super.init(nibName: nil, bundle: nil)
    pushViewController(rootViewController, animated: false)
  }

  public init(navigationBarClass: AnyClass?, toolbarClass: AnyClass?) {
    if let bar = (navigationBarClass as? NSObject.Type)?.makeInstance() as? UINavigationBar {
      navigationBar = bar
    }
    if let bar = (toolbarClass as? NSObject.Type)?.makeInstance() as? UIToolbar { toolbar = bar }
    super.init(nibName: nil, bundle: nil)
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
  open func setToolbarHidden(_ hidden: Bool, animated: Bool) { isToolbarHidden = hidden }
  open func setViewControllers(_ controllers: [UIViewController], animated: Bool) {
    setChildren(controllers)
  }
  open func pushViewController(_ controller: UIViewController, animated: Bool) {
    setChildren(children.filter { $0 !== controller } + [controller])
  }

  @discardableResult open func popViewController(animated: Bool) -> UIViewController? {
    pop(keeping: children.count - 1).last
  }
  @discardableResult open func popToRootViewController(animated: Bool) -> [UIViewController]? {
    pop(keeping: 1)
  }

  @discardableResult open func popToViewController(_ controller: UIViewController, animated: Bool)
    -> [UIViewController]?
  {
    children.firstIndex(of: controller).map { pop(keeping: $0 + 1) }
  }

  open override func loadView() {
    view = UILayoutContainerView { [weak self] in self?.arrange() }
    view.clipsToBounds = true
    view.addSubview(navigationBar)
    view.addSubview(toolbar)
    navigationBar.onBack = { [weak self] in self?.popViewController(animated: true) }
  }

  override func setChildren(_ controllers: [UIViewController]) {
    super.setChildren(controllers)
    navigationBar.items = controllers.map(\.navigationItem)
    noteContentScrolled()
  }

  override func barInsets(for child: UIViewController) -> UIEdgeInsets {
    UIView.insets(bars, of: view.bounds, over: child.view.frame)
  }

  private func pop(keeping count: Int) -> [UIViewController] {
    defer { setChildren(Array(children.prefix(max(1, count)))) }
    return Array(children.dropFirst(max(1, count)))
  }

  private func arrange() {
    let top = topViewController
    let isNew = top !== shown
    shown = top
    if isNew, let top {
      top.loadViewIfNeeded()
      delegate?.navigationController(self, willShow: top, animated: false)
    }
    showChildren([top].compactMap { $0 })
    let (bounds, safe) = (view.bounds, view.safeAreaInsets)
    placeNavigationBar(over: top)
    toolbar.items = top?.toolbarItems
    toolbar.isHidden = isToolbarHidden
    for bar in [navigationBar, toolbar] { bar?.pageColor = top?.viewIfLoaded?.backgroundColor }
    toolbar.place(
      atBottomOf: bounds, above: safe.bottom, height: toolbar.intrinsicContentSize.height,
      isAtEdge: top?.lengthScrolled(past: .bottom) ?? 0 < 0.5)
    let hasBar = !navigationBar.isHidden
    bars = UIEdgeInsets(
      top: hasBar ? navigationBar.frame.maxY : 0, left: 0,
      bottom: isToolbarHidden ? 0 : bounds.maxY - toolbar.frame.minY, right: 0)
    let opaque = UIRectEdge(joining: [
      navigationBar.isTranslucent ? [] : .top, toolbar.isTranslucent ? [] : .bottom,
    ])
    top?.view.frame = top?.frame(in: bounds, under: bars, opaque: opaque) ?? bounds
    if isNew, let top { delegate?.navigationController(self, didShow: top, animated: false) }
  }

  private var wasBarHidden: Bool = false

  private func placeNavigationBar(over top: UIViewController?) {
    let look = Look.current.navigationBar
    let bar = navigationBar
    let isHidden =
      isNavigationBarHidden || top == nil || top?.navigationItem.hosted.hidesBar == true
    // The app may also hide the bar itself.
    if exchange(&wasBarHidden, with: isHidden) != isHidden { bar.isHidden = isHidden }
    // It is measured against the whole bar, so that making room doesn't undo its own cause.
    let scrolled = top?.lengthScrolled(past: .top) ?? 0
    bar.isCollapsed = scrolled + (bar.isCollapsed ? bar.collapsibleHeight : 0) > look.collapseOffset
    bar.isAtEdge = scrolled < 0.5 && !bar.isCollapsed
    let safeTop = view.safeAreaInsets.top
    let y = safeTop - (safeTop >= look.smallestIslandInset ? look.islandOverlap : 0)
    bar.frame = CGRect(
      x: 0, y: y, width: view.bounds.width, height: bar.intrinsicContentSize.height)
    bar.overhang = UIEdgeInsets(top: y, left: 0, bottom: 0, right: 0)
  }
}
