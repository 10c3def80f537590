import StillsLook

/// The owner of a view, with its place among other controllers.
open class UIViewController: UIResponder, UITraitChangeObservable {
  package enum Appearance { case disappeared, appearing, appeared, disappearing }

  let traitState: TraitState = TraitState()
  package private(set) var appearance: Appearance = .disappeared
  /// False while the app tells it of an appearance itself.
  private(set) var followsWindow: Bool = true
  private var awaitsFirstLayout: Bool = false
  /// The window whose root it is.
  weak var hostWindow: UIWindow?
  /// What a storyboard says of it.
  var scene: InterfaceScene?
  var presentation: UIPresentationController?
  package var startsWithoutFrame: Bool = false
  var runningTransition: FinishedTransition?
  var presented: UIViewController?
  weak var presenter: UIViewController?
  /// Those that its parent has set for it.
  private var parentsTraits: UITraitCollection?
  private var addedCommands: [UIKeyCommand] = []
  private var unavailable: UIView? { didSet { view.replace(oldValue, with: unavailable) } }

  open var title: String? { didSet { (navigationItem.title, tabBarItem.title) = (title, title) } }
  open lazy var tabBarItem: UITabBarItem! = UITabBarItem() {
    didSet { parent?.viewIfLoaded?.noteLayoutIsNeeded() }
  }
  open var toolbarItems: [UIBarButtonItem]? {
    didSet { parent?.viewIfLoaded?.noteLayoutIsNeeded() }
  }
  open var extensionContext: NSExtensionContext? { nil }
  open var preferredContentSize: CGSize = .zero
  open var additionalSafeAreaInsets: UIEdgeInsets = .zero {
    didSet { if additionalSafeAreaInsets != oldValue { viewIfLoaded?.noteLayoutIsNeeded() } }
  }
  open var viewRespectsSystemMinimumLayoutMargins: Bool = true
  open var edgesForExtendedLayout: UIRectEdge = .all
  open var extendedLayoutIncludesOpaqueBars: Bool = false
  open var automaticallyAdjustsScrollViewInsets: Bool = true
  open var hidesBottomBarWhenPushed: Bool = false
  open var modalPresentationStyle: UIModalPresentationStyle = .automatic {
    didSet { if presenter == nil, modalPresentationStyle != oldValue { presentation = nil } }
  }
  open var modalTransitionStyle: UIModalTransitionStyle = .coverVertical
  open var modalPresentationCapturesStatusBarAppearance: Bool = false
  open var isModalInPresentation: Bool = false
  open var definesPresentationContext: Bool = false
  open var providesPresentationContextTransitionStyle: Bool = false
  open var restorationIdentifier: String?
  open var isEditing: Bool = false
  open weak var transitioningDelegate: (any UIViewControllerTransitioningDelegate)?
  public let nibName: String?
  public let nibBundle: Bundle?
  public private(set) var viewIfLoaded: UIView?
  public private(set) var children: [UIViewController] = []
  public private(set) weak var parent: UIViewController?
  public private(set) var isMovingToParent: Bool = false
  public private(set) var isMovingFromParent: Bool = false
  private lazy var ownNavigationItem: UINavigationItem = UINavigationItem()
  public private(set) lazy var editButtonItem: UIBarButtonItem = UIBarButtonItem(
    systemItem: .edit,
    primaryAction: UIAction { [weak self] _ in
      self?.setEditing(self?.isEditing == false, animated: true)
    })

  open var contentUnavailableConfiguration: (any UIContentConfiguration)? {
    didSet { unavailable = contentUnavailableConfiguration?.makeContentView() }
  }

  public init(nibName: String?, bundle: Bundle?) {
    self.nibName = nibName
    nibBundle = bundle
  }

  public override convenience init() { self.init(nibName: nil, bundle: nil) }

  public required init?(coder: NSCoder) {
    nibName = nil
    nibBundle = nil
    super.init()
    (coder as? InterfaceCoder)?.fill(self)
  }

  // MARK: The view

  open var view: UIView! {
    get {
      loadViewIfNeeded()
      return viewIfLoaded
    }
    set {
      if viewIfLoaded?.controller === self { viewIfLoaded?.controller = nil }
      viewIfLoaded = newValue
      newValue?.controller = self
    }
  }

  open var isViewLoaded: Bool { viewIfLoaded != nil }
  open var storyboard: UIStoryboard? { scene?.storyboard }
  open override var next: UIResponder? { viewIfLoaded?.parent ?? parent ?? presenter ?? hostWindow }

  open func loadViewIfNeeded() {
    guard viewIfLoaded == nil else { return }
    traitCollection.performAsCurrent {
      loadView()
      if viewIfLoaded == nil { view = UIView() }
      if viewIfLoaded?.frame == .zero, !startsWithoutFrame {
        viewIfLoaded?.frame = UIScreen.main.bounds
      }
      if viewIfLoaded?.autoresizingMask == [] {
        viewIfLoaded?.autoresizingMask = [.flexibleWidth, .flexibleHeight]
      }
      viewDidLoad()
    }
  }

  open func loadView() {
    if !loadViewFromInterface() { view = UIView(frame: UIScreen.main.bounds) }
  }
  open func viewDidLoad() {}
  open func viewWillLayoutSubviews() {}
  open func viewDidLayoutSubviews() { unavailable?.frame = view.safeAreaLayoutGuide.layoutFrame }
  open func viewSafeAreaInsetsDidChange() {}
  open func viewLayoutMarginsDidChange() {}
  open func updateViewConstraints() { viewIfLoaded?.updateConstraints() }
  open func viewWillTransition(
    to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator
  ) {}
  open func willTransition(
    to traits: UITraitCollection, with coordinator: any UIViewControllerTransitionCoordinator
  ) {}
  open func didReceiveMemoryWarning() {}

  open var systemMinimumLayoutMargins: NSDirectionalEdgeInsets {
    let look = Look.current.margins
    let side =
      viewIfLoaded?.bounds.width ?? 0 >= look.narrowestWideScreen
      ? look.wideScreen : look.narrowScreen
    return NSDirectionalEdgeInsets(top: 0, leading: side, bottom: 0, trailing: side)
  }

  open func setEditing(_ editing: Bool, animated: Bool) {
    isEditing = editing
    (editButtonItem.title, editButtonItem.style) = editing ? ("Done", .done) : ("Edit", .plain)
  }

  // MARK: Appearing

  open var shouldAutomaticallyForwardAppearanceMethods: Bool { true }
  open var isBeingPresented: Bool { presenter != nil && appearance == .appearing }
  open var isBeingDismissed: Bool { presenter != nil && appearance == .disappearing }
  open var transitionCoordinator: (any UIViewControllerTransitionCoordinator)? { runningTransition }

  open func viewWillAppear(_ animated: Bool) {}
  open func viewIsAppearing(_ animated: Bool) {}
  open func viewDidAppear(_ animated: Bool) {}
  open func viewWillDisappear(_ animated: Bool) {}
  open func viewDidDisappear(_ animated: Bool) {}

  open func beginAppearanceTransition(_ isAppearing: Bool, animated: Bool) {
    followsWindow = false
    loadViewIfNeeded()
    beginAppearance(isAppearing)
  }

  open func endAppearanceTransition() {
    endAppearance()
    followsWindow = true
  }

  func beginAppearance(_ isAppearing: Bool) {
    guard isAppearing != (appearance == .appearing || appearance == .appeared) else { return }
    appearance = isAppearing ? .appearing : .disappearing
    awaitsFirstLayout = isAppearing
    viewIfLoaded?.noteLayoutIsNeeded()
    if isAppearing { viewWillAppear(false) } else { viewWillDisappear(false) }
  }

  func willLayOut() {
    if exchange(&awaitsFirstLayout, with: false) { viewIsAppearing(false) }
    viewWillLayoutSubviews()
  }

  func endAppearance() {
    guard appearance == .appearing || appearance == .disappearing else { return }
    if exchange(&awaitsFirstLayout, with: false) { viewIsAppearing(false) }
    appearance = appearance == .appearing ? .appeared : .disappeared
    if appearance == .appeared { viewDidAppear(false) } else { viewDidDisappear(false) }
    isMovingToParent = false
  }

  // MARK: Traits and the status bar, which is never drawn

  public var _traitState: _TraitState { traitState }

  open var traitCollection: UITraitCollection {
    traitState.traits(under: viewIfLoaded?.parent?.traitCollection ?? parent?.traitCollection)
  }

  open var overrideUserInterfaceStyle: UIUserInterfaceStyle {
    get { traitOverrides.userInterfaceStyle }
    set { traitOverrides.userInterfaceStyle = newValue }
  }

  open func traitCollectionDidChange(_ previous: UITraitCollection?) {}

  open func setOverrideTraitCollection(
    _ traits: UITraitCollection?, forChild child: UIViewController
  ) {
    child.parentsTraits = traits
    child.traitOverrides = overrideTraitCollection(forChild: child)?.values ?? UITraitOverrides()
  }

  open func overrideTraitCollection(forChild child: UIViewController) -> UITraitCollection? {
    child.parentsTraits
  }

  open override var keyCommands: [UIKeyCommand]? { addedCommands.isEmpty ? nil : addedCommands }

  open func addKeyCommand(_ command: UIKeyCommand) { addedCommands.append(command) }
  open func removeKeyCommand(_ command: UIKeyCommand) { addedCommands.removeAll { $0 === command } }

  open var preferredStatusBarStyle: UIStatusBarStyle { .default }
  open var preferredStatusBarUpdateAnimation: UIStatusBarAnimation { .fade }
  open var prefersStatusBarHidden: Bool { false }
  open var prefersHomeIndicatorAutoHidden: Bool { false }
  open var childForStatusBarStyle: UIViewController? { nil }
  open var childForStatusBarHidden: UIViewController? { nil }
  open var childForHomeIndicatorAutoHidden: UIViewController? { nil }
  open var childForScreenEdgesDeferringSystemGestures: UIViewController? { nil }
  open var preferredScreenEdgesDeferringSystemGestures: UIRectEdge { [] }
  open var supportedInterfaceOrientations: UIInterfaceOrientationMask { .allButUpsideDown }
  open var preferredInterfaceOrientationForPresentation: UIInterfaceOrientation { .current }
  open var shouldAutorotate: Bool { true }

  open func setNeedsStatusBarAppearanceUpdate() {}
  open func setNeedsUpdateOfHomeIndicatorAutoHidden() {}
  open func setNeedsUpdateOfSupportedInterfaceOrientations() {}
  open class func attemptRotationToDeviceOrientation() {}

  // MARK: Containing

  open var navigationItem: UINavigationItem { ownNavigationItem }
  open var navigationController: UINavigationController? { ancestor() }
  open var tabBarController: UITabBarController? { ancestor() }
  open var splitViewController: UISplitViewController? { ancestor() }

  open func willMove(toParent parent: UIViewController?) {}
  open func didMove(toParent parent: UIViewController?) {}
  open func preferredContentSizeDidChange(
    forChildContentContainer container: any UIContentContainer
  ) {}
  open func setToolbarItems(_ items: [UIBarButtonItem]?, animated: Bool) { toolbarItems = items }

  open func addChild(_ child: UIViewController) {
    guard child.parent !== self else { return }
    child.removeFromParent()
    child.willMove(toParent: self)
    children.append(child)
    (child.parent, child.isMovingToParent, child.isMovingFromParent) = (self, true, false)
  }

  open func removeFromParent() {
    guard let old = parent else { return }
    old.children.removeAll { $0 === self }
    parent = nil
    didMove(toParent: nil)
  }

  open func transition(
    from old: UIViewController, to new: UIViewController, duration: TimeInterval,
    options: UIView.AnimationOptions = [], animations: (() -> Void)?,
    completion: ((Bool) -> Void)? = nil
  ) {
    UIView.transition(from: old.view, to: new.view, duration: duration, completion: completion)
    animations?()
  }

  /// How far its bars reach over a child's view.
  func barInsets(for child: UIViewController) -> UIEdgeInsets { .zero }

  func setChildren(_ controllers: [UIViewController]) {
    for child in children where !controllers.contains(child) {
      child.willMove(toParent: nil)
      child.isMovingFromParent = true
      child.viewIfLoaded?.removeFromSuperview()
      child.removeFromParent()
    }
    for controller in controllers where controller.parent !== self {
      addChild(controller)
      controller.didMove(toParent: self)
    }
    children = controllers
    viewIfLoaded?.noteLayoutIsNeeded()
  }

  // MARK: Presenting

  open var presentedViewController: UIViewController? {
    presented ?? parent?.presentedViewController
  }
  open var presentingViewController: UIViewController? {
    presenter ?? parent?.presentingViewController
  }
  open var presentationController: UIPresentationController? { ownPresentation }
  open var popoverPresentationController: UIPopoverPresentationController? {
    ownPresentation as? UIPopoverPresentationController
  }
  open var sheetPresentationController: UISheetPresentationController? {
    ownPresentation as? UISheetPresentationController
  }

  open func present(_ controller: UIViewController, animated: Bool, completion: (() -> Void)? = nil)
  { startPresenting(controller, completion: completion) }
  open func dismiss(animated: Bool, completion: (() -> Void)? = nil) {
    endPresenting(completion: completion)
  }

  open func show(_ controller: UIViewController, sender: Any?) {
    if let stack = self as? UINavigationController {
      stack.pushViewController(controller, animated: true)
    } else if let navigationController {
      navigationController.show(controller, sender: sender)
    } else {
      present(controller, animated: true)
    }
  }

  open func showDetailViewController(_ controller: UIViewController, sender: Any?) {
    guard let split = self as? UISplitViewController ?? splitViewController else {
      return present(controller, animated: true)
    }
    split.showDetail(controller)
  }

  open func prepare(for segue: UIStoryboardSegue, sender: Any?) {}
  open func shouldPerformSegue(withIdentifier identifier: String, sender: Any?) -> Bool { true }
  open func performSegue(withIdentifier identifier: String, sender: Any?) {
    scene?.performSegue(identifier, from: self, sender: sender)
  }

  private func ancestor<Controller: UIViewController>() -> Controller? {
    parent.flatMap { $0 as? Controller ?? $0.ancestor() }
  }
}

public enum UIStatusBarAnimation: Int, Sendable { case none, fade, slide }

@MainActor @preconcurrency public protocol UIContentContainer: NSObjectProtocol {
  var preferredContentSize: CGSize { get }
}

extension UIViewController: UIContentContainer {}
