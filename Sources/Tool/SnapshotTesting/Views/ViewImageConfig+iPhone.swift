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
    phone(320, 568, scale: 2, top: 20, orientation)
  }

  public static func iPhone8(_ orientation: Orientation) -> ViewImageConfig {
    phone(375, 667, scale: 2, top: 20, orientation)
  }

  public static func iPhone8Plus(_ orientation: Orientation) -> ViewImageConfig {
    phone(414, 736, scale: 3, top: 20, orientation)
  }

  public static func iPhoneX(_ orientation: Orientation) -> ViewImageConfig {
    phone(375, 812, scale: 3, top: 44, landscapeBottom: 24, orientation)
  }

  public static func iPhoneXr(_ orientation: Orientation) -> ViewImageConfig {
    phone(414, 896, scale: 2, top: 44, landscapeBottom: 24, orientation)
  }

  public static func iPhoneXsMax(_ orientation: Orientation) -> ViewImageConfig {
    phone(414, 896, scale: 3, top: 44, landscapeBottom: 24, orientation)
  }

  public static func iPhone12(_ orientation: Orientation) -> ViewImageConfig {
    phone(390, 844, scale: 3, top: 47, landscapeBottom: 21, orientation)
  }

  public static func iPhone12Pro(_ orientation: Orientation) -> ViewImageConfig {
    phone(390, 844, scale: 3, top: 47, landscapeBottom: 21, orientation)
  }

  public static func iPhone12ProMax(_ orientation: Orientation) -> ViewImageConfig {
    phone(428, 926, scale: 3, top: 47, landscapeBottom: 21, orientation)
  }

  public static func iPhone13(_ orientation: Orientation) -> ViewImageConfig {
    phone(390, 844, scale: 3, top: 47, landscapeBottom: 21, orientation)
  }

  public static func iPhone13Mini(_ orientation: Orientation) -> ViewImageConfig {
    phone(375, 812, scale: 3, top: 50, landscapeBottom: 21, orientation)
  }

  public static func iPhone13Pro(_ orientation: Orientation) -> ViewImageConfig {
    phone(390, 844, scale: 3, top: 47, landscapeBottom: 21, orientation)
  }

  public static func iPhone13ProMax(_ orientation: Orientation) -> ViewImageConfig {
    phone(428, 926, scale: 3, top: 47, landscapeBottom: 21, orientation)
  }

  /// Only a phone with a notch has a `landscapeBottom`; on its side it keeps clear of the notch.
  private static func phone(
    _ width: CGFloat, _ height: CGFloat, scale: CGFloat, top: CGFloat,
    landscapeBottom: CGFloat? = nil, _ orientation: Orientation
  ) -> ViewImageConfig {
    let isPortrait = orientation == .portrait
    let upright = UIEdgeInsets(top: top, left: 0, bottom: landscapeBottom == nil ? 0 : 34, right: 0)
    let turned = landscapeBottom.map { UIEdgeInsets(top: 0, left: top, bottom: $0, right: top) }
    var config = ViewImageConfig(
      safeArea: isPortrait ? upright : turned ?? .zero,
      size: CGSize(width: isPortrait ? width : height, height: isPortrait ? height : width),
      traits: UITraitCollection {
        $0.userInterfaceIdiom = .phone
        $0.layoutDirection = .leftToRight
        // One step below the system's default, as existing references were drawn.
        $0.preferredContentSizeCategory = .medium
        $0.horizontalSizeClass = !isPortrait && width >= 414 ? .regular : .compact
        $0.verticalSizeClass = isPortrait ? .regular : .compact
      })
    config.scale = scale
    return config
  }
}
