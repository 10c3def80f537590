import StillsPreviews
import StillsSupport
import SwiftUI

extension Snapshotting where Value == UIViewController, Format == UIImage {
  /// A picture of a controller, at its view's size or else the default screen's.
  public static var image: Snapshotting { image() }

  public static func image(
    drawHierarchyInKeyWindow: Bool = false, precision: Float = 1, perceptualPrecision: Float = 1,
    size: CGSize? = nil, traits: UITraitCollection = UITraitCollection()
  ) -> Snapshotting {
    image(
      on: ViewImageConfig(), precision: precision, perceptualPrecision: perceptualPrecision,
      size: size, traits: traits)
  }

  /// A picture of a controller on a device. `size` replaces the device's.
  public static func image(
    on config: ViewImageConfig, drawHierarchyInKeyWindow: Bool = false, precision: Float = 1,
    perceptualPrecision: Float = 1, size: CGSize? = nil,
    traits: UITraitCollection = UITraitCollection()
  ) -> Snapshotting {
    picture(precision, perceptualPrecision, isOpaque: false) {
      $0.staged(on: config, size: size, traits: traits)
    }
  }
}

extension Snapshotting where Value == UIViewController, Format == String {
  /// The tree of its views with their frames, as UIKit describes it.
  public static var recursiveDescription: Snapshotting { recursiveDescription() }
  /// The tree of controllers, each with its state.
  public static var hierarchy: Snapshotting {
    text(on: ViewImageConfig(), nil, UITraitCollection()) {
      $0.shownView?.enclosingController?.treeDescription ?? ""
    }
  }
  public static var layout: Snapshotting { layout() }
  public static var accessibility: Snapshotting { accessibility() }

  public static func recursiveDescription(
    on config: ViewImageConfig = ViewImageConfig(), size: CGSize? = nil,
    traits: UITraitCollection = UITraitCollection()
  ) -> Snapshotting {
    text(on: config, size, traits) { $0.shownView?.treeDescription ?? "" }
  }

  /// The tree of laid-out views with their frames on the screen, SwiftUI's among them.
  public static func layout(
    on config: ViewImageConfig = ViewImageConfig(), traits: UITraitCollection = UITraitCollection()
  ) -> Snapshotting {
    text(on: config, nil, traits, read: LayoutText.text)
  }

  /// What VoiceOver would read, in order.
  public static func accessibility(
    on config: ViewImageConfig = ViewImageConfig(), traits: UITraitCollection = UITraitCollection()
  ) -> Snapshotting {
    text(on: config, nil, traits, read: Screen.spokenText(of:))
  }

  private static func text(
    on config: ViewImageConfig, _ size: CGSize?, _ traits: UITraitCollection,
    read: @escaping @MainActor (ViewHost) -> String
  ) -> Snapshotting {
    staged(
      "txt", .headedLines, { $0.staged(on: config, size: size, traits: traits) },
      read: SystemHeading.before(read))
  }
}

extension Snapshotting where Value == UIView, Format == UIImage {
  /// A picture of a view, at its frame's size or else its ideal size.
  public static var image: Snapshotting { image() }

  public static func image(
    drawHierarchyInKeyWindow: Bool = false, precision: Float = 1, perceptualPrecision: Float = 1,
    size: CGSize? = nil, traits: UITraitCollection = UITraitCollection()
  ) -> Snapshotting {
    picture(precision, perceptualPrecision, isOpaque: false) {
      $0.staged(size: size, traits: traits)
    }
  }
}

extension Snapshotting where Value == UIView, Format == String {
  /// The tree of views with their frames, as UIKit describes it.
  public static var recursiveDescription: Snapshotting { recursiveDescription() }
  public static var layout: Snapshotting {
    staged(
      "txt", .headedLines, { $0.staged(size: nil, traits: UITraitCollection()) },
      read: SystemHeading.before(LayoutText.text))
  }
  public static var accessibility: Snapshotting {
    staged(
      "txt", .headedLines, { $0.staged(size: nil, traits: UITraitCollection()) },
      read: SystemHeading.before(Screen.spokenText(of:)))
  }

  public static func recursiveDescription(
    size: CGSize? = nil, traits: UITraitCollection = UITraitCollection()
  ) -> Snapshotting {
    staged(
      "txt", .headedLines, { $0.staged(size: size, traits: traits) },
      read: SystemHeading.before { $0.shownView?.treeDescription ?? "" })
  }
}

extension Snapshotting where Value == CALayer, Format == UIImage {
  /// A picture of a layer's bounds.
  public static var image: Snapshotting { image() }

  public static func image(
    precision: Float = 1, perceptualPrecision: Float = 1,
    traits: UITraitCollection = UITraitCollection()
  ) -> Snapshotting {
    picture(precision, perceptualPrecision, isOpaque: false) { layer in
      let holder = UIView(frame: CGRect(origin: .zero, size: layer.bounds.size))
      holder.borrowedLayer = layer
      return holder.staged(size: nil, traits: traits)
    }
  }
}

extension UIViewController {
  fileprivate func staged(on given: ViewImageConfig, size: CGSize?, traits: UITraitCollection) -> (
    view: any View, stage: Stage
  ) {
    let screen = Device.standard.portrait
    var config = given
    config.size =
      size ?? config.size ?? viewIfLoaded?.givenSize
      ?? CGSize(width: screen.width, height: screen.height)
    return (UIKitPicture(self, sizing: .filling), Stage(config: config, traits: traits))
  }
}

extension UIView {
  fileprivate var givenSize: CGSize? { bounds.isEmpty ? nil : bounds.size }

  fileprivate func staged(size: CGSize?, traits: UITraitCollection) -> (
    view: any View, stage: Stage
  ) {
    (
      UIKitPicture(self, sizing: .filling),
      Stage(config: ViewImageConfig(size: size ?? givenSize), traits: traits)
    )
  }
}

extension ViewHost {
  fileprivate var shownView: UIView? {
    placed?.first { $0.representedView != nil }?.representedView
  }
}
