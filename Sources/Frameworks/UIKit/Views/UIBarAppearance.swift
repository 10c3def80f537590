/// The look of a bar's background.
open class UIBarAppearance: NSObject {
  open var backgroundColor: UIColor?
  open var backgroundEffect: UIBlurEffect?
  open var backgroundImage: UIImage?
  open var shadowColor: UIColor?
  open var shadowImage: UIImage?

  public override init() {}

  open func configureWithDefaultBackground() {
    configure(nil, UIBlurEffect(style: .systemChromeMaterial), .separator)
  }
  open func configureWithOpaqueBackground() { configure(.systemBackground, nil, .separator) }
  open func configureWithTransparentBackground() { configure(nil, nil, nil) }

  private func configure(_ color: UIColor?, _ effect: UIBlurEffect?, _ shadow: UIColor?) {
    backgroundColor = color
    backgroundEffect = effect
    shadowColor = shadow
  }
}

/// The look of a navigation bar.
open class UINavigationBarAppearance: UIBarAppearance {
  open var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
  open var largeTitleTextAttributes: [NSAttributedString.Key: Any] = [:]
  open var titlePositionAdjustment: UIOffset = .zero
  open var buttonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
  open var doneButtonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
  open var backButtonAppearance: UIBarButtonItemAppearance = UIBarButtonItemAppearance()
  public private(set) var backIndicatorImage: UIImage?

  open func setBackIndicatorImage(_ image: UIImage?, transitionMaskImage: UIImage?) {
    backIndicatorImage = image
  }
}

/// The look of a tab bar.
open class UITabBarAppearance: UIBarAppearance {
  open var stackedLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
  open var inlineLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
  open var compactInlineLayoutAppearance: UITabBarItemAppearance = UITabBarItemAppearance()
}

/// The look of a toolbar.
open class UIToolbarAppearance: UIBarAppearance {}

/// The look of a bar's buttons.
open class UIBarButtonItemAppearance: NSObject {
  public let normal: UIBarButtonItemStateAppearance = UIBarButtonItemStateAppearance()
  public let highlighted: UIBarButtonItemStateAppearance = UIBarButtonItemStateAppearance()
  public let disabled: UIBarButtonItemStateAppearance = UIBarButtonItemStateAppearance()

  public override init() {}
  public init(style: UIBarButtonItem.Style) {}
}

/// The look of a bar's buttons in one state.
open class UIBarButtonItemStateAppearance: NSObject {
  open var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
  open var titlePositionAdjustment: UIOffset = .zero
}

/// The look of a tab bar's items.
open class UITabBarItemAppearance: NSObject {
  public let normal: UITabBarItemStateAppearance = UITabBarItemStateAppearance()
  public let selected: UITabBarItemStateAppearance = UITabBarItemStateAppearance()
}

/// The look of a tab bar's items in one state.
open class UITabBarItemStateAppearance: UIBarButtonItemStateAppearance {
  open var iconColor: UIColor?
  open var badgeBackgroundColor: UIColor?
}
