// swift-format-ignore-file: AlwaysUseLowerCamelCase

import StillsSupport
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
    tablet("iPad mini 4", landscape: (320, 507, 694), portrait: (320, 438), orientation)
  }

  public static func iPad9_7(_ orientation: Orientation) -> ViewImageConfig {
    iPad9_7(whole(orientation))
  }

  public static func iPad9_7(_ orientation: TabletOrientation) -> ViewImageConfig {
    tablet("iPad (6th generation)", landscape: (320, 507, 694), portrait: (320, 438), orientation)
  }

  public static func iPad10_2(_ orientation: Orientation) -> ViewImageConfig {
    iPad10_2(whole(orientation))
  }

  public static func iPad10_2(_ orientation: TabletOrientation) -> ViewImageConfig {
    tablet("iPad (7th generation)", landscape: (320, 535, 750), portrait: (320, 480), orientation)
  }

  public static func iPadPro10_5(_ orientation: Orientation) -> ViewImageConfig {
    iPadPro10_5(whole(orientation))
  }

  public static func iPadPro10_5(_ orientation: TabletOrientation) -> ViewImageConfig {
    tablet("iPad Pro (10.5-inch)", landscape: (320, 551, 782), portrait: (320, 504), orientation)
  }

  public static func iPadPro11(_ orientation: Orientation) -> ViewImageConfig {
    iPadPro11(whole(orientation))
  }

  public static func iPadPro11(_ orientation: TabletOrientation) -> ViewImageConfig {
    tablet("iPad Pro 11", landscape: (375, 592, 809), portrait: (320, 504), orientation)
  }

  public static func iPadPro12_9(_ orientation: Orientation) -> ViewImageConfig {
    iPadPro12_9(whole(orientation))
  }

  public static func iPadPro12_9(_ orientation: TabletOrientation) -> ViewImageConfig {
    tablet(
      "iPad Pro (12.9-inch) (2nd generation)", landscape: (375, 678, 981), portrait: (375, 639),
      orientation)
  }

  private static func whole(_ orientation: Orientation) -> TabletOrientation {
    orientation == .portrait ? .portrait(splitView: .full) : .landscape(splitView: .full)
  }

  /// Takes the widths of each orientation's splits.
  private static func tablet(
    _ name: String, landscape: (third: Double, half: Double, twoThirds: Double),
    portrait: (third: Double, twoThirds: Double), _ orientation: TabletOrientation
  ) -> ViewImageConfig {
    let device = Device.preset(name)
    let screen = device.portrait
    let (width, height): (Double, Double) =
      switch orientation {
      case .landscape(.oneThird): (landscape.third, screen.width)
      case .landscape(.oneHalf): (landscape.half, screen.width)
      case .landscape(.twoThirds): (landscape.twoThirds, screen.width)
      case .landscape(.full): (screen.height, screen.width)
      case .portrait(.oneThird): (portrait.third, screen.height)
      case .portrait(.twoThirds): (portrait.twoThirds, screen.height)
      case .portrait(.full): (screen.width, screen.height)
      }
    var config = ViewImageConfig(
      safeArea: UIEdgeInsets(
        top: screen.safeArea.top, left: 0, bottom: screen.safeArea.bottom, right: 0),
      size: CGSize(width: width, height: height),
      traits: UITraitCollection {
        $0.userInterfaceIdiom = .pad
        // The narrowest regular split is half of the largest iPad.
        $0.horizontalSizeClass = width >= 678 ? .regular : .compact
        $0.verticalSizeClass = .regular
      })
    config.scale = device.scale
    return config
  }
}
