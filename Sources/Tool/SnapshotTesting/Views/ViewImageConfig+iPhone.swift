import StillsSupport
import SwiftUI

// A bare name is the phone in portrait.
extension ViewImageConfig {
  public static var iPhoneSe: ViewImageConfig { iPhoneSe(.portrait) }
  public static var iPhone8: ViewImageConfig { iPhone8(.portrait) }
  public static var iPhone8Plus: ViewImageConfig { iPhone8Plus(.portrait) }
  public static var iPhoneX: ViewImageConfig { iPhoneX(.portrait) }
  public static var iPhoneXr: ViewImageConfig { iPhoneXr(.portrait) }
  public static var iPhoneXsMax: ViewImageConfig { iPhoneXsMax(.portrait) }
  public static var iPhone12: ViewImageConfig { iPhone12(.portrait) }
  public static var iPhone12Pro: ViewImageConfig { iPhone12Pro(.portrait) }
  public static var iPhone12ProMax: ViewImageConfig { iPhone12ProMax(.portrait) }
  public static var iPhone13: ViewImageConfig { iPhone13(.portrait) }
  public static var iPhone13Mini: ViewImageConfig { iPhone13Mini(.portrait) }
  public static var iPhone13Pro: ViewImageConfig { iPhone13Pro(.portrait) }
  public static var iPhone13ProMax: ViewImageConfig { iPhone13ProMax(.portrait) }

  public static func iPhoneSe(_ orientation: Orientation) -> ViewImageConfig {
    phone("iPhone SE", orientation)
  }

  public static func iPhone8(_ orientation: Orientation) -> ViewImageConfig {
    phone("iPhone 8", orientation)
  }

  public static func iPhone8Plus(_ orientation: Orientation) -> ViewImageConfig {
    phone("iPhone 8 Plus", orientation)
  }

  public static func iPhoneX(_ orientation: Orientation) -> ViewImageConfig {
    phone("iPhone X", landscapeBottom: 24, orientation)
  }

  public static func iPhoneXr(_ orientation: Orientation) -> ViewImageConfig {
    phone("iPhone XR", top: 44, landscapeBottom: 24, orientation)
  }

  public static func iPhoneXsMax(_ orientation: Orientation) -> ViewImageConfig {
    phone("iPhone Xs Max", landscapeBottom: 24, orientation)
  }

  public static func iPhone12(_ orientation: Orientation) -> ViewImageConfig {
    phone("iPhone 12", orientation)
  }

  public static func iPhone12Pro(_ orientation: Orientation) -> ViewImageConfig {
    phone("iPhone 12 Pro", orientation)
  }

  public static func iPhone12ProMax(_ orientation: Orientation) -> ViewImageConfig {
    phone("iPhone 12 Pro Max", orientation)
  }

  public static func iPhone13(_ orientation: Orientation) -> ViewImageConfig {
    phone("iPhone 13", orientation)
  }

  public static func iPhone13Mini(_ orientation: Orientation) -> ViewImageConfig {
    phone("iPhone 13 Mini", orientation)
  }

  public static func iPhone13Pro(_ orientation: Orientation) -> ViewImageConfig {
    phone("iPhone 13 Pro", orientation)
  }

  public static func iPhone13ProMax(_ orientation: Orientation) -> ViewImageConfig {
    phone("iPhone 13 Pro Max", orientation)
  }

  /// `top` and `landscapeBottom` are for where swift-snapshot-testing's preset differs from the
  /// device, since existing tests were written against the preset.
  private static func phone(
    _ name: String, top: Double? = nil, landscapeBottom: Double? = nil, _ orientation: Orientation
  ) -> ViewImageConfig {
    let device = Device.preset(name)
    let isPortrait = orientation == .portrait
    let screen = device.screen(isLandscape: !isPortrait)
    let insets = screen.safeArea
    let safeArea =
      isPortrait
      ? UIEdgeInsets(top: top ?? insets.top, left: 0, bottom: insets.bottom, right: 0)
      : UIEdgeInsets(
        top: 0, left: top ?? insets.left, bottom: landscapeBottom ?? insets.bottom,
        right: top ?? insets.right)
    var config = ViewImageConfig(
      safeArea: safeArea, size: CGSize(width: screen.width, height: screen.height),
      traits: UITraitCollection {
        $0.userInterfaceIdiom = .phone
        $0.layoutDirection = .leftToRight
        // One step below the system's default, as existing references were drawn.
        $0.preferredContentSizeCategory = .medium
        $0.horizontalSizeClass = screen.horizontalSizeClass == .regular ? .regular : .compact
        $0.verticalSizeClass = isPortrait ? .regular : .compact
      })
    config.scale = device.scale
    return config
  }
}
