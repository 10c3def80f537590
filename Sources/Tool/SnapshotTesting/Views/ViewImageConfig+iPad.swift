// swift-format-ignore-file: AlwaysUseLowerCamelCase

import SwiftUI

// A bare name is the whole iPad in landscape.
extension ViewImageConfig {
  public static var iPadMini: ViewImageConfig { iPadMini(.landscape) }
  public static var iPad9_7: ViewImageConfig { iPad9_7(.landscape) }
  public static var iPad10_2: ViewImageConfig { iPad10_2(.landscape) }
  public static var iPadPro10_5: ViewImageConfig { iPadPro10_5(.landscape) }
  public static var iPadPro11: ViewImageConfig { iPadPro11(.landscape) }
  public static var iPadPro12_9: ViewImageConfig { iPadPro12_9(.landscape) }

  public static func iPadMini(_ orientation: Orientation) -> ViewImageConfig {
    iPadMini(whole(orientation))
  }

  public static func iPadMini(_ orientation: TabletOrientation) -> ViewImageConfig {
    tablet(landscape: (320, 507, 694, 1024), portrait: (320, 438, 768), orientation)
  }

  public static func iPad9_7(_ orientation: Orientation) -> ViewImageConfig {
    iPad9_7(whole(orientation))
  }

  public static func iPad9_7(_ orientation: TabletOrientation) -> ViewImageConfig {
    tablet(landscape: (320, 507, 694, 1024), portrait: (320, 438, 768), orientation)
  }

  public static func iPad10_2(_ orientation: Orientation) -> ViewImageConfig {
    iPad10_2(whole(orientation))
  }

  public static func iPad10_2(_ orientation: TabletOrientation) -> ViewImageConfig {
    tablet(landscape: (320, 535, 750, 1080), portrait: (320, 480, 810), orientation)
  }

  public static func iPadPro10_5(_ orientation: Orientation) -> ViewImageConfig {
    iPadPro10_5(whole(orientation))
  }

  public static func iPadPro10_5(_ orientation: TabletOrientation) -> ViewImageConfig {
    tablet(landscape: (320, 551, 782, 1112), portrait: (320, 504, 834), orientation)
  }

  public static func iPadPro11(_ orientation: Orientation) -> ViewImageConfig {
    iPadPro11(whole(orientation))
  }

  public static func iPadPro11(_ orientation: TabletOrientation) -> ViewImageConfig {
    tablet(
      landscape: (375, 592, 809, 1194), portrait: (320, 504, 834), top: 24, bottom: 20, orientation)
  }

  public static func iPadPro12_9(_ orientation: Orientation) -> ViewImageConfig {
    iPadPro12_9(whole(orientation))
  }

  public static func iPadPro12_9(_ orientation: TabletOrientation) -> ViewImageConfig {
    tablet(landscape: (375, 678, 981, 1366), portrait: (375, 639, 1024), orientation)
  }

  private static func whole(_ orientation: Orientation) -> TabletOrientation {
    orientation == .portrait ? .portrait(splitView: .full) : .landscape(splitView: .full)
  }

  /// Takes the widths of each orientation's splits.
  private static func tablet(
    landscape: (third: CGFloat, half: CGFloat, twoThirds: CGFloat, full: CGFloat),
    portrait: (third: CGFloat, twoThirds: CGFloat, full: CGFloat), top: CGFloat = 20,
    bottom: CGFloat = 0, _ orientation: TabletOrientation
  ) -> ViewImageConfig {
    let (width, height): (CGFloat, CGFloat) =
      switch orientation {
      case .landscape(.oneThird): (landscape.third, portrait.full)
      case .landscape(.oneHalf): (landscape.half, portrait.full)
      case .landscape(.twoThirds): (landscape.twoThirds, portrait.full)
      case .landscape(.full): (landscape.full, portrait.full)
      case .portrait(.oneThird): (portrait.third, landscape.full)
      case .portrait(.twoThirds): (portrait.twoThirds, landscape.full)
      case .portrait(.full): (portrait.full, landscape.full)
      }
    var config = ViewImageConfig(
      safeArea: UIEdgeInsets(top: top, left: 0, bottom: bottom, right: 0),
      size: CGSize(width: width, height: height),
      traits: UITraitCollection {
        $0.userInterfaceIdiom = .pad
        // The narrowest regular split is half of the largest iPad.
        $0.horizontalSizeClass = width >= 678 ? .regular : .compact
        $0.verticalSizeClass = .regular
      })
    config.scale = 2
    return config
  }
}
