/// What a fetch in the background found.
public enum UIBackgroundFetchResult: Int, Sendable { case newData, noData, failed }

/// The colour of the status bar's text.
public enum UIStatusBarStyle: Int, Sendable { case `default`, lightContent, darkContent }

/// The app, active in one window. Requests that would leave it fail, as they do in a preview.
open class UIApplication: UIResponder {
  /// Whether an app is in front.
  public enum State: Int, Sendable { case active, inactive, background }

  /// A key to why the app was launched.
  public struct LaunchOptionsKey: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let url: Self = Self(rawValue: "url")
    public static let sourceApplication: Self = Self(rawValue: "sourceApplication")
    public static let remoteNotification: Self = Self(rawValue: "remoteNotification")
    public static let location: Self = Self(rawValue: "location")
    public static let shortcutItem: Self = Self(rawValue: "shortcutItem")
    public static let userActivityDictionary: Self = Self(rawValue: "userActivityDictionary")
  }

  /// A key to where a URL came from.
  public struct OpenURLOptionsKey: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let sourceApplication: Self = Self(rawValue: "sourceApplication")
    public static let annotation: Self = Self(rawValue: "annotation")
    public static let openInPlace: Self = Self(rawValue: "openInPlace")
  }

  /// A key to how a URL is opened.
  public struct OpenExternalURLOptionsKey: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let universalLinksOnly: Self = Self(rawValue: "universalLinksOnly")
  }

  public static let shared: UIApplication = UIApplication()

  public nonisolated static let openSettingsURLString: String = "app-settings:"
  public nonisolated static let openNotificationSettingsURLString: String =
    "app-settings:notifications"

  public nonisolated static let didFinishLaunchingNotification: Notification.Name = .init(
    "UIApplicationDidFinishLaunchingNotification")
  public nonisolated static let didBecomeActiveNotification: Notification.Name = .init(
    "UIApplicationDidBecomeActiveNotification")
  public nonisolated static let willResignActiveNotification: Notification.Name = .init(
    "UIApplicationWillResignActiveNotification")
  public nonisolated static let didEnterBackgroundNotification: Notification.Name = .init(
    "UIApplicationDidEnterBackgroundNotification")
  public nonisolated static let willEnterForegroundNotification: Notification.Name = .init(
    "UIApplicationWillEnterForegroundNotification")
  public nonisolated static let willTerminateNotification: Notification.Name = .init(
    "UIApplicationWillTerminateNotification")
  public nonisolated static let didReceiveMemoryWarningNotification: Notification.Name = .init(
    "UIApplicationDidReceiveMemoryWarningNotification")
  public nonisolated static let significantTimeChangeNotification: Notification.Name = .init(
    "UIApplicationSignificantTimeChangeNotification")
  public nonisolated static let userDidTakeScreenshotNotification: Notification.Name = .init(
    "UIApplicationUserDidTakeScreenshotNotification")
  public nonisolated static let protectedDataDidBecomeAvailableNotification: Notification.Name =
    .init("UIApplicationProtectedDataDidBecomeAvailable")
  public nonisolated static let protectedDataWillBecomeUnavailableNotification: Notification.Name =
    .init("UIApplicationProtectedDataWillBecomeUnavailable")
  public nonisolated static let backgroundRefreshStatusDidChangeNotification: Notification.Name =
    .init("UIApplicationBackgroundRefreshStatusDidChangeNotification")

  open weak var delegate: (any UIApplicationDelegate)?
  open var isIdleTimerDisabled: Bool = false
  open var isNetworkActivityIndicatorVisible: Bool = false
  open var applicationSupportsShakeToEdit: Bool = true
  open var applicationIconBadgeNumber: Int = 0
  open var shortcutItems: [UIApplicationShortcutItem]?
  public private(set) var alternateIconName: String?

  package private(set) lazy var scene: UIWindowScene = UIWindowScene()

  open var connectedScenes: Set<UIScene> { [scene] }
  open var openSessions: Set<UISceneSession> { [scene.session] }
  open var isProtectedDataAvailable: Bool { true }
  open var windows: [UIWindow] { scene.windows }
  open var keyWindow: UIWindow? { scene.keyWindow }
  open var applicationState: State { .active }
  open var statusBarFrame: CGRect { UIStatusBarManager().statusBarFrame }
  open var statusBarOrientation: UIInterfaceOrientation { .current }
  open var supportsAlternateIcons: Bool { true }
  open var supportsMultipleScenes: Bool { false }
  open var isRegisteredForRemoteNotifications: Bool { false }

  open var preferredContentSizeCategory: UIContentSizeCategory {
    UITraitCollection.current.preferredContentSizeCategory
  }

  open var userInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
    UITraitCollection.current.layoutDirection == .rightToLeft ? .rightToLeft : .leftToRight
  }

  open func supportedInterfaceOrientations(for window: UIWindow?) -> UIInterfaceOrientationMask {
    .allButUpsideDown
  }

  /// True for what every iPhone can open.
  open nonisolated func canOpenURL(_ url: URL) -> Bool {
    ["http", "https", "mailto", "tel", "sms", "maps", "app-settings"].contains(
      url.scheme?.lowercased())
  }

  open func open(
    _ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:],
    completionHandler: (@MainActor (Bool) -> Void)? = nil
  ) {
    completionHandler?(false)
  }

  @discardableResult
  open func open(_ url: URL, options: [OpenExternalURLOptionsKey: Any] = [:]) async -> Bool {
    false
  }

  @discardableResult
  open func sendAction(_ action: Selector, to target: Any?, from sender: Any?, for event: UIEvent?)
    -> Bool
  {
    let chain = [UIResponder.first, sender as? UIResponder].compactMap { $0 }.flatMap {
      sequence(first: $0, next: \.next)
    }
    guard let receiver = target ?? chain.first(where: action.belongs) else {
      if !action.hasMethod { action.warnNotCalled() }
      return false
    }
    action.send(to: receiver, with: [sender, event])
    return true
  }

  open func setAlternateIconName(
    _ name: String?, completionHandler: (((any Error)?) -> Void)? = nil
  ) {
    alternateIconName = name
    completionHandler?(nil)
  }

  open func setAlternateIconName(_ name: String?) async throws { alternateIconName = name }

  open func registerForRemoteNotifications() {}
  open func unregisterForRemoteNotifications() {}
  open func beginReceivingRemoteControlEvents() {}
  open func endReceivingRemoteControlEvents() {}
}
