import StillsSupport

/// The screen of the device that the picture is made for.
public final class UIScreen: NSObject, @unchecked Sendable {
  public static let main: UIScreen = UIScreen()
  public static var screens: [UIScreen] { [main] }

  public var brightness: CGFloat = 0.5

  public var bounds: CGRect {
    let screen = Traits.current.screen
    return CGRect(x: 0, y: 0, width: screen.width, height: screen.height)
  }

  /// In pixels, and always upright.
  public var nativeBounds: CGRect {
    let device = Traits.current.device
    return CGRect(
      x: 0, y: 0, width: device.portrait.width * device.scale,
      height: device.portrait.height * device.scale)
  }

  public var scale: CGFloat { Traits.current.scale }
  public var nativeScale: CGFloat { Traits.current.device.scale }
  public var traitCollection: UITraitCollection { UITraitCollection(Traits.current) }
  public var maximumFramesPerSecond: Int { 60 }
  public var isCaptured: Bool { false }
}

extension UIScreen {
  public nonisolated static let brightnessDidChangeNotification: Notification.Name = .init(
    "UIScreenBrightnessDidChangeNotification")
  public nonisolated static let capturedDidChangeNotification: Notification.Name = .init(
    "UIScreenCapturedDidChangeNotification")
}
