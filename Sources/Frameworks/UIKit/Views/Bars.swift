/// A bar's colour scheme.
public enum UIBarStyle: Int, Sendable { case `default`, black }

/// The size of bar that an image is for.
public enum UIBarMetrics: Int, Sendable {
  case `default`, compact, defaultPrompt, compactPrompt
}

/// The bar at the top of a navigation stack.
open class UINavigationBar: UIView {
  open var standardAppearance: UINavigationBarAppearance = UINavigationBarAppearance() {
    didSet { noteRestyling(to: standardAppearance) }
  }
  open var compactAppearance: UINavigationBarAppearance? {
    didSet { noteRestyling(to: compactAppearance) }
  }
  open var scrollEdgeAppearance: UINavigationBarAppearance? {
    didSet { noteRestyling(to: scrollEdgeAppearance) }
  }
  open var compactScrollEdgeAppearance: UINavigationBarAppearance? {
    didSet { noteRestyling(to: compactScrollEdgeAppearance) }
  }
  open var titleTextAttributes: [NSAttributedString.Key: Any]? {
    didSet { noteRestyling(to: titleTextAttributes) }
  }
  open var largeTitleTextAttributes: [NSAttributedString.Key: Any]? {
    didSet { noteRestyling(to: largeTitleTextAttributes) }
  }
  open var prefersLargeTitles: Bool = false { didSet { noteRestyling(to: prefersLargeTitles) } }
  open var barStyle: UIBarStyle = .default { didSet { noteRestyling(to: barStyle) } }
  open var barTintColor: UIColor? { didSet { noteRestyling(to: barTintColor) } }
  open var isTranslucent: Bool = true { didSet { noteRestyling(to: isTranslucent) } }
  open var shadowImage: UIImage? { didSet { noteRestyling(to: shadowImage) } }
  open var backIndicatorImage: UIImage? { didSet { noteRestyling(to: backIndicatorImage) } }
  open var backIndicatorTransitionMaskImage: UIImage? {
    didSet { noteRestyling(to: backIndicatorTransitionMaskImage) }
  }

  open func setBackgroundImage(_ image: UIImage?, for metrics: UIBarMetrics) {
    noteRestyling(to: image, metrics)
  }
}

/// The bar that switches between tabs.
open class UITabBar: UIView {
  open var items: [UITabBarItem]?
  open var standardAppearance: UITabBarAppearance = UITabBarAppearance() {
    didSet { noteRestyling(to: standardAppearance) }
  }
  open var scrollEdgeAppearance: UITabBarAppearance? {
    didSet { noteRestyling(to: scrollEdgeAppearance) }
  }
  open var barStyle: UIBarStyle = .default { didSet { noteRestyling(to: barStyle) } }
  open var barTintColor: UIColor? { didSet { noteRestyling(to: barTintColor) } }
  open var unselectedItemTintColor: UIColor? {
    didSet { noteRestyling(to: unselectedItemTintColor) }
  }
  open var isTranslucent: Bool = true { didSet { noteRestyling(to: isTranslucent) } }
  open var backgroundImage: UIImage? { didSet { noteRestyling(to: backgroundImage) } }
  open var shadowImage: UIImage? { didSet { noteRestyling(to: shadowImage) } }
}

/// A bar of buttons.
open class UIToolbar: UIView {
  open var items: [UIBarButtonItem]?
  open var standardAppearance: UIToolbarAppearance = UIToolbarAppearance() {
    didSet { noteRestyling(to: standardAppearance) }
  }
  open var scrollEdgeAppearance: UIToolbarAppearance? {
    didSet { noteRestyling(to: scrollEdgeAppearance) }
  }
  open var barTintColor: UIColor? { didSet { noteRestyling(to: barTintColor) } }

  open func setItems(_ items: [UIBarButtonItem]?, animated: Bool) { self.items = items }
}

/// Something in a bar.
@MainActor @preconcurrency open class UIBarItem: NSObject, Restylable {
  open var title: String?
  open var image: UIImage?
  open var isEnabled: Bool = true
  open var tag: Int = 0

  var isAppearanceProxy: Bool = false

  public override init() {}

  open func setTitleTextAttributes(
    _ attributes: [NSAttributedString.Key: Any]?, for state: UIControl.State
  ) {
    noteRestyling(to: attributes, state)
  }
}

/// A button in a bar.
open class UIBarButtonItem: UIBarItem {
  /// Whether a button is emphasised.
  public enum Style: Int, Sendable { case plain, done }

  /// A standard button.
  public enum SystemItem: Int, Sendable {
    case done, cancel, edit, save, add, flexibleSpace, fixedSpace, compose, reply, action
    case search, refresh, trash, close
  }

  open var tintColor: UIColor? { didSet { noteRestyling(to: tintColor) } }

  public convenience init(barButtonSystemItem: SystemItem, target: Any?, action: Selector?) {
    self.init()
  }

  public convenience init(title: String?, style: Style, target: Any?, action: Selector?) {
    self.init()
    self.title = title
  }

  public convenience init(image: UIImage?, style: Style, target: Any?, action: Selector?) {
    self.init()
    self.image = image
  }
}

/// A tab's title and icon.
open class UITabBarItem: UIBarItem {
  open var selectedImage: UIImage?
  open var badgeValue: String?
  open var badgeColor: UIColor? { didSet { noteRestyling(to: badgeColor) } }

  public convenience init(
    title: String?, image: UIImage?, selectedImage: UIImage? = nil, tag: Int = 0
  ) {
    self.init()
    self.title = title
    self.image = image
    self.selectedImage = selectedImage
    self.tag = tag
  }
}
