import StillsSupport
import SwiftUI

extension Snapshotting where Value == UIViewController, Format == UIImage {
  /// A picture of a hosting controller, at its view's size or else the default screen's.
  public static var image: Snapshotting { image() }

  public static func image(
    drawHierarchyInKeyWindow: Bool = false, precision: Float = 1, perceptualPrecision: Float = 1,
    size: CGSize? = nil, traits: UITraitCollection = UITraitCollection()
  ) -> Snapshotting {
    image(
      on: ViewImageConfig(), precision: precision, perceptualPrecision: perceptualPrecision,
      size: size, traits: traits)
  }

  /// A picture of a hosting controller on a device. `size` replaces the device's.
  public static func image(
    on config: ViewImageConfig, drawHierarchyInKeyWindow: Bool = false, precision: Float = 1,
    perceptualPrecision: Float = 1, size: CGSize? = nil,
    traits: UITraitCollection = UITraitCollection()
  ) -> Snapshotting {
    picture(precision, perceptualPrecision) { controller in
      guard let content = controller.hostedView else {
        throw SnapshotFailure(notHosting: controller)
      }
      let screen = Device.standard.portrait
      var config = config
      config.size =
        size ?? config.size ?? controller.view.givenSize
        ?? CGSize(width: screen.width, height: screen.height)
      return (content, Stage(config: config, traits: traits))
    }
  }
}

extension Snapshotting where Value == UIView, Format == UIImage {
  /// A picture of a hosting controller's view, at its frame's size or else its ideal size.
  public static var image: Snapshotting { image() }

  public static func image(
    drawHierarchyInKeyWindow: Bool = false, precision: Float = 1, perceptualPrecision: Float = 1,
    size: CGSize? = nil, traits: UITraitCollection = UITraitCollection()
  ) -> Snapshotting {
    picture(precision, perceptualPrecision) { view in
      guard let content = view.hostedView else { throw SnapshotFailure(notHosting: view) }
      return (content, Stage(config: ViewImageConfig(size: size ?? view.givenSize), traits: traits))
    }
  }
}

extension UIView {
  fileprivate var givenSize: CGSize? { frame.size == .zero ? nil : frame.size }
}

extension SnapshotFailure {
  fileprivate init(notHosting object: AnyObject) {
    self.init(
      "\(type(of: object)) is made of UIKit views, and Stills draws only SwiftUI."
        + " Snapshot a SwiftUI view or a UIHostingController, and keep this test for iOS.")
  }
}
