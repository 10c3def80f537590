import StillsLook

/// Something in a bar.
@MainActor @preconcurrency open class UIBarItem: NSObject, Restylable, UIAccessibilityIdentification
{
  @_Setting(.layout) open var title: String? = nil
  @_Setting(.layout) open var image: UIImage? = nil
  @_Setting(.layout) open var isEnabled: Bool = true
  @_Setting(.layout) open var imageInsets: UIEdgeInsets = .zero
  @_Setting(.layout) package var titleTextAttributesByState:
    [UIControl.State: [NSAttributedString.Key: Any]] = [:]
  open var tag: Int = 0
  open var accessibilityLabel: String?
  open var accessibilityHint: String?
  open var accessibilityValue: String?
  open var accessibilityIdentifier: String?
  var proxy: AppearanceProxy?
  weak var bar: UIView?

  public override init() {}

  open func titleTextAttributes(for state: UIControl.State) -> [NSAttributedString.Key: Any]? {
    titleTextAttributesByState[state]
  }
  open func setTitleTextAttributes(
    _ attributes: [NSAttributedString.Key: Any]?, for state: UIControl.State
  ) { titleTextAttributesByState[state] = attributes }

  func settingDidChange() { bar?.settingDidChange() }

  /// Takes on what the proxies say of items in this bar.
  func join(_ newBar: UIView) {
    bar = nil
    AppearanceProxy.style(self, in: newBar)
    bar = newBar
  }
}

/// A button in a bar.
open class UIBarButtonItem: UIBarItem {
  public enum Style: Int, Sendable {
    case plain, done

    public static var prominent: Self { .done }
  }

  public enum SystemItem: Int, Sendable {
    case done, cancel, edit, save, add, flexibleSpace, fixedSpace, compose, reply, action
    case organize, bookmarks, search, refresh, stop, camera, trash, play, pause, rewind
    case fastForward, undo, redo, close
  }

  @_Setting(.layout) open var style: Style = .plain
  @_Setting(.layout) open var tintColor: UIColor? = nil
  @_Setting(.layout) open var width: CGFloat = 0
  @_Setting(.layout) open var isHidden: Bool = false
  @_Setting(.layout) open var customView: UIView? = nil
  @_Setting(.layout) package var backTitleOffset: UIOffset = .zero
  @_Setting(.layout) open var sharesBackground: Bool = true
  @_Setting(.layout) open var hidesSharedBackground: Bool = false
  open var menu: UIMenu?
  open var primaryAction: UIAction?
  open var action: Selector?
  open weak var target: AnyObject?
  private(set) var systemItem: SystemItem?
  private(set) weak var shownView: UIView?

  public convenience init(
    title: String? = nil, image: UIImage? = nil, primaryAction: UIAction? = nil, menu: UIMenu? = nil
  ) {
    self.init()
    (self.title, self.image, self.primaryAction, self.menu) = (
      title ?? primaryAction?.title, image ?? primaryAction?.image, primaryAction, menu
    )
  }

  public convenience init(title: String?, style: Style, target: Any?, action: Selector?) {
    self.init(title: title)
    (self.style, self.target, self.action) = (style, target as? NSObject, action)
  }

  public convenience init(image: UIImage?, style: Style, target: Any?, action: Selector?) {
    self.init(title: nil, style: style, target: target, action: action)
    self.image = image
  }

  public convenience init(
    title: String?, image: UIImage?, target: Any?, action: Selector?, menu: UIMenu? = nil
  ) {
    self.init(title: title, image: image, menu: menu)
    (self.target, self.action) = (target as? NSObject, action)
  }

  public convenience init(
    systemItem: SystemItem, primaryAction: UIAction? = nil, menu: UIMenu? = nil
  ) {
    let titles: [SystemItem: String] = [
      .done: "Done", .cancel: "Cancel", .edit: "Edit", .save: "Save", .undo: "Undo", .redo: "Redo",
    ]
    var symbols: [SystemItem: String] = [
      .add: "plus", .compose: "square.and.pencil", .reply: "arrowshape.turn.up.left",
      .action: "square.and.arrow.up", .organize: "folder",
      .bookmarks: "book", .search: "magnifyingglass", .refresh: "arrow.clockwise", .stop: "xmark",
      .camera: "camera", .trash: "trash",
      .play: "play.fill", .pause: "pause.fill", .rewind: "backward.fill",
      .fastForward: "forward.fill", .close: "xmark.circle.fill",
    ]
    if Look.current.hasGlass {
      (symbols[.done], symbols[.cancel], symbols[.close]) = ("checkmark", "xmark", "xmark")
    }
    self.init(
      title: titles[systemItem], image: symbols[systemItem].flatMap { UIImage(systemName: $0) },
      menu: menu)
    (self.systemItem, self.primaryAction) = (systemItem, primaryAction)
    if systemItem == .done || systemItem == .save { style = .done }
    if systemItem == .close, !Look.current.hasGlass { tintColor = .tertiaryLabel }
  }

  public convenience init(barButtonSystemItem: SystemItem, target: Any?, action: Selector?) {
    self.init(systemItem: barButtonSystemItem)
    (self.target, self.action) = (target as? NSObject, action)
  }

  public convenience init(customView: UIView) {
    self.init()
    self.customView = customView
  }

  public static func flexibleSpace() -> UIBarButtonItem {
    UIBarButtonItem(systemItem: .flexibleSpace)
  }

  public static func fixedSpace(_ width: CGFloat = 0) -> UIBarButtonItem {
    let item = UIBarButtonItem(systemItem: .fixedSpace)
    item.width = width
    return item
  }

  open func setBackButtonTitlePositionAdjustment(_ offset: UIOffset, for metrics: UIBarMetrics) {
    backTitleOffset = offset
  }

  var isSpace: Bool { systemItem == .flexibleSpace || systemItem == .fixedSpace }

  func makeView(in bar: UIView, look: UIBarButtonItemAppearance) -> UIView {
    join(bar)
    let view =
      customView
      ?? (isSpace
        ? UIView(frame: CGRect(x: 0, y: 0, width: width, height: 0))
        : makeButton(in: bar, look: look))
    shownView = view
    return view
  }

  private func makeButton(in bar: UIView, look: UIBarButtonItemAppearance) -> UIButton {
    let button = UIButton(type: .system, primaryAction: UIAction { [weak self] _ in self?.send() })
    let onGlass: UIColor = style == .done ? .white : tintColor ?? .label
    let color: UIColor =
      !isEnabled ? .tertiaryLabel : Look.current.hasGlass ? onGlass : tintColor ?? bar.tintColor
    let standard: StyledText.Attributes = [
      .font: UIFont.systemFont(
        ofSize: 17, weight: style == .done ? .semibold : Look.current.hasGlass ? .medium : .regular),
      .foregroundColor: color,
    ]
    let attributes = standard.overridden(
      by: (isEnabled ? look.normal : look.disabled).titleTextAttributes,
      titleTextAttributesByState[isEnabled ? .normal : .disabled])
    if image == nil {
      button.setAttributedTitle(
        title.map { NSAttributedString(string: $0, attributes: attributes) }, for: .normal)
    }
    button.setImage(image, for: .normal)
    button.setPreferredSymbolConfiguration(
      UIImage.SymbolConfiguration(pointSize: 17, scale: .large), forImageIn: .normal)
    // Any insets free it from the least width of a plain button.
    button.contentEdgeInsets = UIEdgeInsets(top: 1, left: 0, bottom: 1, right: 0)
    (button.tintColor, button.isEnabled) = (color, isEnabled)
    button.menu = menu
    button.showsMenuAsPrimaryAction = menu != nil && primaryAction == nil && action == nil
    (button.accessibilityLabel, button.accessibilityIdentifier) = (
      accessibilityLabel, accessibilityIdentifier
    )
    return button
  }

  private func send() {
    primaryAction?.run(from: self)
    if let action { UIApplication.shared.sendAction(action, to: target, from: self, for: nil) }
  }
}

/// A tab's title and icon.
open class UITabBarItem: UIBarItem {
  public enum SystemItem: Int, Sendable {
    case more, favorites, featured, topRated, recents, contacts, history, bookmarks, search
    case downloads, mostRecent, mostViewed
  }

  @_Setting(.layout) open var selectedImage: UIImage? = nil
  @_Setting(.layout) open var badgeValue: String? = nil
  @_Setting(.layout) open var badgeColor: UIColor? = nil
  @_Setting(.layout) open var titlePositionAdjustment: UIOffset = .zero

  public convenience init(
    title: String?, image: UIImage?, selectedImage: UIImage? = nil, tag: Int = 0
  ) {
    self.init()
    (self.title, self.image, self.selectedImage, self.tag) = (title, image, selectedImage, tag)
  }

  public convenience init(tabBarSystemItem item: SystemItem, tag: Int) {
    let looks = [
      ("More", "ellipsis"), ("Favorites", "star.fill"), ("Featured", "star.fill"),
      ("Top Rated", "star.fill"), ("Recents", "clock.fill"),
      ("Contacts", "person.crop.circle.fill"), ("History", "clock.fill"),
      ("Bookmarks", "book.fill"), ("Search", "magnifyingglass"),
      ("Downloads", "arrow.down.square.fill"), ("Most Recent", "clock.fill"),
      ("Most Viewed", "list.number"),
    ]
    self.init(
      title: looks[item.rawValue].0, image: UIImage(systemName: looks[item.rawValue].1), tag: tag)
  }
}

/// What a controller puts in the navigation bar.
@MainActor @preconcurrency open class UINavigationItem: NSObject, Restylable {
  public enum LargeTitleDisplayMode: Int, Sendable { case automatic, always, never, inline }

  public enum BackButtonDisplayMode: Int, Sendable { case `default`, generic, minimal }

  public enum SearchBarPlacement: Int, Sendable { case automatic, inline, stacked }

  /// What SwiftUI content in the controller asks of the bar.
  package struct Hosted: Equatable {
    package var hidesBar: Bool = false
    package var leading: UIView?
    package var principal: UIView?
    package var trailing: UIView?

    package init() {}
  }

  @_Setting(.layout) open var title: String? = nil
  @_Setting(.layout) open var prompt: String? = nil
  @_Setting(.layout) open var titleView: UIView? = nil
  @_Setting(.layout) open var backButtonTitle: String? = nil
  @_Setting(.layout) open var backBarButtonItem: UIBarButtonItem? = nil
  @_Setting(.layout) open var backButtonDisplayMode: BackButtonDisplayMode = .default
  @_Setting(.layout) open var hidesBackButton: Bool = false
  @_Setting(.layout) open var leftItemsSupplementBackButton: Bool = false
  @_Setting(.layout) open var leftBarButtonItems: [UIBarButtonItem]? = nil
  @_Setting(.layout) open var rightBarButtonItems: [UIBarButtonItem]? = nil
  @_Setting(.layout) open var largeTitleDisplayMode: LargeTitleDisplayMode = .automatic
  @_Setting(.layout) open var searchController: UISearchController? = nil
  @_Setting(.layout) open var hidesSearchBarWhenScrolling: Bool = true
  @_Setting(.layout) open var standardAppearance: UINavigationBarAppearance? = nil
  @_Setting(.layout) open var scrollEdgeAppearance: UINavigationBarAppearance? = nil
  @_Setting(.layout) package var hosted: Hosted = Hosted()
  open var compactAppearance: UINavigationBarAppearance?
  open var compactScrollEdgeAppearance: UINavigationBarAppearance?
  open var preferredSearchBarPlacement: SearchBarPlacement = .automatic {
    didSet {
      warnIfSet(
        "UINavigationItem.preferredSearchBarPlacement", to: preferredSearchBarPlacement,
        if: preferredSearchBarPlacement == .inline)
    }
  }
  var proxy: AppearanceProxy?
  weak var bar: UIView?

  public override init() {}

  public convenience init(title: String) {
    self.init()
    self.title = title
  }

  open var leftBarButtonItem: UIBarButtonItem? {
    get { leftBarButtonItems?.first }
    set { leftBarButtonItems = newValue.map { [$0] } }
  }

  open var rightBarButtonItem: UIBarButtonItem? {
    get { rightBarButtonItems?.first }
    set { rightBarButtonItems = newValue.map { [$0] } }
  }

  open func setHidesBackButton(_ hides: Bool, animated: Bool) { hidesBackButton = hides }
  open func setLeftBarButton(_ item: UIBarButtonItem?, animated: Bool) { leftBarButtonItem = item }
  open func setRightBarButton(_ item: UIBarButtonItem?, animated: Bool) {
    rightBarButtonItem = item
  }
  open func setLeftBarButtonItems(_ items: [UIBarButtonItem]?, animated: Bool) {
    leftBarButtonItems = items
  }
  open func setRightBarButtonItems(_ items: [UIBarButtonItem]?, animated: Bool) {
    rightBarButtonItems = items
  }

  func settingDidChange() {
    bar?.settingDidChange()
    bar?.parent?.noteLayoutIsNeeded()
  }
}
