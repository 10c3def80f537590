import StillsSupport
import SwiftUI

/// A screen to draw on: its size, safe area and traits.
public struct ViewImageConfig: Sendable {
  public enum Orientation: Sendable { case landscape, portrait }

  /// An iPad's orientation, and how much of its width the app has.
  public enum TabletOrientation: Sendable {
    public enum PortraitSplits: Sendable { case oneThird, twoThirds, full }
    public enum LandscapeSplits: Sendable { case oneThird, oneHalf, twoThirds, full }

    case landscape(splitView: LandscapeSplits)
    case portrait(splitView: PortraitSplits)
  }

  public var safeArea: UIEdgeInsets
  public var size: CGSize?
  public var traits: UITraitCollection
  /// The device's own pixels per point, which a `displayScale` trait overrides.
  var scale: CGFloat = 3

  public init(
    safeArea: UIEdgeInsets = .zero, size: CGSize? = nil,
    traits: UITraitCollection = UITraitCollection()
  ) {
    self.safeArea = safeArea
    self.size = size
    self.traits = traits
  }

  public static var tv: ViewImageConfig { television(factor: 1) }
  public static var tv4K: ViewImageConfig { television(factor: 2) }

  private static func television(factor: CGFloat) -> ViewImageConfig {
    let vertical = 60 * factor
    let horizontal = 90 * factor
    var config = ViewImageConfig(
      safeArea: UIEdgeInsets(top: vertical, left: horizontal, bottom: vertical, right: horizontal),
      size: CGSize(width: 1920 * factor, height: 1080 * factor))
    config.scale = 1
    return config
  }
}

/// How large a view's picture is.
public enum SwiftUISnapshotLayout: Sendable {
  /// The config's screen, with the view centred in its safe area.
  case device(config: ViewImageConfig)
  /// This size, with the view centred.
  case fixed(width: CGFloat, height: CGFloat)
  /// The view's ideal size.
  case sizeThatFits
}

extension Device {
  /// The device behind one of `ViewImageConfig`'s presets.
  static func preset(_ name: String) -> Device {
    guard let device = named(name) else { preconditionFailure("\(name) is not in the catalog") }
    return device
  }
}
