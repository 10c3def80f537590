import StillsSupport

/// Something whose `appearance()` proxy stands for every instance, SwiftUI's own among them.
@MainActor protocol Restylable: AnyObject {
  var isAppearanceProxy: Bool { get set }
}

extension Restylable {
  /// Called where a setting that shows in a picture changes.
  func noteRestyling(to values: Any?..., setting: String = #function) {
    guard isAppearanceProxy else { return }
    Diagnostics.warn("\(type(of: self)).appearance().\(setting) is not drawn", about: values)
  }
}

@MainActor private var proxies: [ObjectIdentifier: any Restylable] = [:]

@MainActor private func proxy<Styled: Restylable>(_ make: @autoclosure () -> Styled) -> Styled {
  if let known = proxies[ObjectIdentifier(Styled.self)] as? Styled { return known }
  let made = make()
  made.isAppearanceProxy = true
  proxies[ObjectIdentifier(Styled.self)] = made
  return made
}

/// A class with an appearance proxy.
@MainActor @preconcurrency public protocol UIAppearance: AnyObject {}

extension UIView: UIAppearance {}
extension UIBarItem: UIAppearance {}

// A class can't make an instance of an unknown subclass, so each kind has its own overload.

extension UIAppearance where Self: UIView {
  public static func appearance(whenContainedInInstancesOf _: [AnyClass] = []) -> UIView {
    proxy(UIView())
  }
}

extension UIAppearance where Self: UILabel {
  public static func appearance(whenContainedInInstancesOf _: [AnyClass] = []) -> UILabel {
    proxy(UILabel())
  }
}

extension UIAppearance where Self: UIButton {
  public static func appearance(whenContainedInInstancesOf _: [AnyClass] = []) -> UIButton {
    proxy(UIButton())
  }
}

extension UIAppearance where Self: UISwitch {
  public static func appearance(whenContainedInInstancesOf _: [AnyClass] = []) -> UISwitch {
    proxy(UISwitch())
  }
}

extension UIAppearance where Self: UISlider {
  public static func appearance(whenContainedInInstancesOf _: [AnyClass] = []) -> UISlider {
    proxy(UISlider())
  }
}

extension UIAppearance where Self: UISegmentedControl {
  public static func appearance(whenContainedInInstancesOf _: [AnyClass] = []) -> UISegmentedControl
  {
    proxy(UISegmentedControl())
  }
}

extension UIAppearance where Self: UIPageControl {
  public static func appearance(whenContainedInInstancesOf _: [AnyClass] = []) -> UIPageControl {
    proxy(UIPageControl())
  }
}

extension UIAppearance where Self: UIDatePicker {
  public static func appearance(whenContainedInInstancesOf _: [AnyClass] = []) -> UIDatePicker {
    proxy(UIDatePicker())
  }
}

extension UIAppearance where Self: UIRefreshControl {
  public static func appearance(whenContainedInInstancesOf _: [AnyClass] = []) -> UIRefreshControl {
    proxy(UIRefreshControl())
  }
}

extension UIAppearance where Self: UIProgressView {
  public static func appearance(whenContainedInInstancesOf _: [AnyClass] = []) -> UIProgressView {
    proxy(UIProgressView())
  }
}

extension UIAppearance where Self: UIActivityIndicatorView {
  public static func appearance(whenContainedInInstancesOf _: [AnyClass] = [])
    -> UIActivityIndicatorView
  {
    proxy(UIActivityIndicatorView())
  }
}

extension UIAppearance where Self: UIScrollView {
  public static func appearance(whenContainedInInstancesOf _: [AnyClass] = []) -> UIScrollView {
    proxy(UIScrollView())
  }
}

extension UIAppearance where Self: UITableView {
  public static func appearance(whenContainedInInstancesOf _: [AnyClass] = []) -> UITableView {
    proxy(UITableView())
  }
}

extension UIAppearance where Self: UITableViewCell {
  public static func appearance(whenContainedInInstancesOf _: [AnyClass] = []) -> UITableViewCell {
    proxy(UITableViewCell())
  }
}

extension UIAppearance where Self: UITextField {
  public static func appearance(whenContainedInInstancesOf _: [AnyClass] = []) -> UITextField {
    proxy(UITextField())
  }
}

extension UIAppearance where Self: UITextView {
  public static func appearance(whenContainedInInstancesOf _: [AnyClass] = []) -> UITextView {
    proxy(UITextView())
  }
}

extension UIAppearance where Self: UISearchBar {
  public static func appearance(whenContainedInInstancesOf _: [AnyClass] = []) -> UISearchBar {
    proxy(UISearchBar())
  }
}

extension UIAppearance where Self: UINavigationBar {
  public static func appearance(whenContainedInInstancesOf _: [AnyClass] = []) -> UINavigationBar {
    proxy(UINavigationBar())
  }
}

extension UIAppearance where Self: UITabBar {
  public static func appearance(whenContainedInInstancesOf _: [AnyClass] = []) -> UITabBar {
    proxy(UITabBar())
  }
}

extension UIAppearance where Self: UIToolbar {
  public static func appearance(whenContainedInInstancesOf _: [AnyClass] = []) -> UIToolbar {
    proxy(UIToolbar())
  }
}

extension UIAppearance where Self: UIBarButtonItem {
  public static func appearance(whenContainedInInstancesOf _: [AnyClass] = []) -> UIBarButtonItem {
    proxy(UIBarButtonItem())
  }
}

extension UIAppearance where Self: UITabBarItem {
  public static func appearance(whenContainedInInstancesOf _: [AnyClass] = []) -> UITabBarItem {
    proxy(UITabBarItem())
  }
}
