import StillsPreviews
import SwiftUI

extension Snapshotting where Value: View, Format == UIImage {
  /// A picture of the view at its ideal size.
  public static var image: Snapshotting { image() }

  /// A picture of the view. There is only one way to draw, so `drawHierarchyInKeyWindow` is unused.
  public static func image(
    drawHierarchyInKeyWindow: Bool = false, precision: Float = 1, perceptualPrecision: Float = 1,
    layout: SwiftUISnapshotLayout = .sizeThatFits, traits: UITraitCollection = UITraitCollection()
  ) -> Snapshotting {
    picture(precision, perceptualPrecision) { ($0, Stage(layout: layout, traits: traits)) }
  }
}

extension Snapshotting where Value: View, Format == String {
  /// The tree of laid-out views with their frames, at the view's ideal size.
  public static var layout: Snapshotting { layout(layout: .sizeThatFits) }

  /// The view's tree with its frames, as text, at the view's ideal size.
  public static func layout(
    layout: SwiftUISnapshotLayout = .sizeThatFits, traits: UITraitCollection = UITraitCollection()
  ) -> Snapshotting {
    staged(
      "txt", .headedLines, { ($0, Stage(layout: layout, traits: traits)) },
      read: SystemHeading.before(LayoutText.text))
  }

  /// What VoiceOver would read, in order, at the view's ideal size.
  public static var accessibility: Snapshotting { accessibility(layout: .sizeThatFits) }

  /// The view's accessible elements in reading order, as text, at the view's ideal size.
  public static func accessibility(
    layout: SwiftUISnapshotLayout = .sizeThatFits, traits: UITraitCollection = UITraitCollection()
  ) -> Snapshotting {
    staged(
      "txt", .headedLines, { ($0, Stage(layout: layout, traits: traits)) },
      read: SystemHeading.before(Screen.spokenText(of:)))
  }
}

extension Snapshotting where Format == UIImage {
  static func picture(
    _ precision: Float, _ perceptualPrecision: Float, isOpaque: Bool = true,
    _ staging: @escaping @MainActor (Value) throws -> (view: any View, stage: Stage)
  ) -> Snapshotting {
    staged(
      "png", .image(precision: precision, perceptualPrecision: perceptualPrecision), staging,
      read: { try UIImage.rendering($0.draw(isOpaque: isOpaque)) })
  }
}

extension Snapshotting {
  /// A strategy that mounts a view and reads its format from the host.
  static func staged(
    _ pathExtension: String, _ diffing: Diffing<Format>,
    _ staging: @escaping @MainActor (Value) throws -> (view: any View, stage: Stage),
    read: @escaping @MainActor (ViewHost) throws -> Format
  ) -> Snapshotting {
    Snapshotting(
      pathExtension: pathExtension, diffing: diffing,
      delayedSnapshot: { value, delay in
        .catching {
          // The caller is blocked for as long as the main actor has the value.
          nonisolated(unsafe) let value = value
          let (view, stage) = try MainThread.sync { try staging(value) }
          return try stage.capture(view, after: delay, read: read)
        }
      })
  }
}
