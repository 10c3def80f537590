/// Launches the app as far as a preview needs it: there is no scene, and `main()` returns.
@MainActor
package enum AppLaunch {
  /// Set by whoever calls `main()` for a preview. Any other launch would have nothing to show.
  package static var isExpected: Bool = false
  package private(set) static var isFinished: Bool = false
  package static var delegateClass: NSObject.Type?
  /// By the names that `UIApplicationMain` may be given.
  fileprivate static var namedClasses: [String: AnyClass] = [:]
  /// The `App` and the delegate, which live as long as the process.
  private static var owned: [Any] = []

  /// The application's delegate, which is made when it is first needed.
  package static var delegate: (any UIApplicationDelegate)? {
    if UIApplication.shared.delegate == nil, let made = delegateClass?.makeInstance() {
      owned.append(made)
      UIApplication.shared.delegate = made as? any UIApplicationDelegate
    }
    return UIApplication.shared.delegate
  }

  package static func finish(keeping app: Any? = nil) {
    guard isExpected else { return }
    if let app { owned.append(app) }
    let application = UIApplication.shared
    _ = delegate?.application(application, willFinishLaunchingWithOptions: nil)
    _ = delegate?.application(application, didFinishLaunchingWithOptions: nil)
    NotificationCenter.default.post(
      name: UIApplication.didFinishLaunchingNotification, object: application)
    isFinished = true
  }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
@MainActor @preconcurrency @discardableResult
public func UIApplicationMain(
  _ argc: Int32, _ argv: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>,
  _ principalClassName: String?, _ delegateClassName: String?
) -> Int32 {
  let delegate: AnyClass? = delegateClassName.flatMap {
    AppLaunch.namedClasses[$0] ?? NSClassFromString($0)
  }
  AppLaunch.delegateClass = delegate as? NSObject.Type
  AppLaunch.finish()
  return 0
}

/// What the builder makes of `NSStringFromClass` in main.swift, since Linux's traps on a private
/// class. Not for use outside Stills.
@MainActor @preconcurrency
public func _nameForLaunch(_ type: AnyClass) -> String {
  let name = String(reflecting: type)
  AppLaunch.namedClasses[name] = type
  return name
}

// `NSObject.init()` isn't `required`, so Swift won't call it on a class that is only known at run
// time. A convenience initializer does just that, and is called as a static method is.
extension NSObject {
  @_silgen_name("stills_make_instance")
  package convenience init(ofAnyClass: Void) {
    self.init()
  }

  @_silgen_name("stills_make_instance")
  static func makeInstance() -> NSObject
}
