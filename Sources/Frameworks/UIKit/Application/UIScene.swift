/// A scene's delegate, which a preview never calls.
@MainActor @preconcurrency public protocol UISceneDelegate: NSObjectProtocol {}

/// A window scene's delegate, which a preview never calls.
@MainActor @preconcurrency public protocol UIWindowSceneDelegate: UISceneDelegate {}

/// One instance of an app's interface.
open class UIScene: UIResponder {
  /// Whether a scene is in front.
  public enum ActivationState: Int, Sendable {
    case foregroundActive, foregroundInactive, background, unattached
  }

  public final class OpenExternalURLOptions: NSObject {
    public var universalLinksOnly: Bool = false
  }

  /// Why a scene was created.
  public final class ConnectionOptions: NSObject {
    public var urlContexts: Set<UIOpenURLContext> { [] }
    public var userActivities: Set<NSUserActivity> { [] }
    public var shortcutItem: UIApplicationShortcutItem? { nil }
  }

  public nonisolated static let willConnectNotification: Notification.Name = .init(
    "UISceneWillConnectNotification")
  public nonisolated static let didDisconnectNotification: Notification.Name = .init(
    "UISceneDidDisconnectNotification")
  public nonisolated static let didActivateNotification: Notification.Name = .init(
    "UISceneDidActivateNotification")
  public nonisolated static let willDeactivateNotification: Notification.Name = .init(
    "UISceneWillDeactivateNotification")
  public nonisolated static let willEnterForegroundNotification: Notification.Name = .init(
    "UISceneWillEnterForegroundNotification")
  public nonisolated static let didEnterBackgroundNotification: Notification.Name = .init(
    "UISceneDidEnterBackgroundNotification")

  public let session: UISceneSession = UISceneSession()
  open var delegate: (any UISceneDelegate)?
  open var title: String?

  open var activationState: ActivationState { .foregroundActive }

  open func open(
    _ url: URL, options: OpenExternalURLOptions?, completionHandler: ((Bool) -> Void)? = nil
  ) {
    completionHandler?(false)
  }
}

/// The scene that holds the window of the picture, and any that the app shows over it.
open class UIWindowScene: UIScene {
  /// Nil until something has asked for it.
  package private(set) var ownWindow: UIWindow?
  private let shown: NSHashTable<UIWindow> = .weakObjects()
  private weak var key: UIWindow?

  open var windows: [UIWindow] { [window] + otherWindows }
  open var keyWindow: UIWindow? { key ?? window }
  open var coordinateSpace: any UICoordinateSpace { window }

  package var otherWindows: [UIWindow] {
    shown.allObjects.filter { !$0.isHidden }.sorted { $0.windowLevel < $1.windowLevel }
  }

  package var window: UIWindow {
    let window = ownWindow ?? UIWindow.forPicture(in: self)
    ownWindow = window
    // It follows the screen, which may differ from one picture to the next.
    if window.pictureInsets == nil { window.frame = UIScreen.main.bounds }
    return window
  }

  /// The window that an app makes as it starts holds its whole interface, and not the preview.
  private var isStarting: Bool { AppLaunch.isExpected && !AppLaunch.isFinished }

  func show(_ window: UIWindow) { if !isStarting, !shown.contains(window) { shown.add(window) } }
  func makeKey(_ window: UIWindow) { if !isStarting { key = window } }

  open var screen: UIScreen { .main }
  open var interfaceOrientation: UIInterfaceOrientation { .current }
  open var traitCollection: UITraitCollection { .current }
  open var statusBarManager: UIStatusBarManager? { UIStatusBarManager() }
}

/// Tells where the status bar is.
public final class UIStatusBarManager: NSObject {
  public var statusBarFrame: CGRect {
    CGRect(x: 0, y: 0, width: UIScreen.main.bounds.width, height: UIEdgeInsets.safeArea.top)
  }

  public var isStatusBarHidden: Bool { statusBarFrame.isEmpty }
}

/// What persists of a scene.
public final class UISceneSession: NSObject {
  /// What a scene is for.
  public struct Role: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let windowApplication: Self = Self(rawValue: "windowApplication")
    public static let windowExternalDisplayNonInteractive: Self = Self(
      rawValue: "windowExternalDisplayNonInteractive")
  }

  public var userInfo: [String: Any]?

  public var role: Role { .windowApplication }
  public var configuration: UISceneConfiguration {
    UISceneConfiguration(name: nil, sessionRole: role)
  }
}

/// The classes from which a scene is made.
public final class UISceneConfiguration: NSObject {
  public let name: String?
  public let role: UISceneSession.Role
  public var sceneClass: AnyClass?
  public var delegateClass: AnyClass?

  public init(name: String?, sessionRole: UISceneSession.Role) {
    self.name = name
    role = sessionRole
  }
}

/// A URL that a scene is asked to open.
public final class UIOpenURLContext: NSObject {
  public let url: URL

  init(url: URL) { self.url = url }
}
