import StillsPreviews
import SwiftUI

extension Snapshotting where Value: _HostedContent, Format == UIImage {
  /// A picture of an inspected view in the state that it is in now, at its ideal size.
  public static var image: Snapshotting { image() }

  public static func image(
    precision: Float = 1, perceptualPrecision: Float = 1,
    layout: SwiftUISnapshotLayout = .sizeThatFits, traits: UITraitCollection = UITraitCollection()
  ) -> Snapshotting {
    live(
      "png", .image(precision: precision, perceptualPrecision: perceptualPrecision),
      on: Stage(layout: layout, traits: traits), read: { try UIImage.rendering($0.draw()) })
  }
}

extension Snapshotting where Value: _HostedContent, Format == String {
  /// The tree of an inspected view with its frames, in the state that it is in now.
  public static var layout: Snapshotting {
    live("txt", .headedLines, on: Stage(), read: SystemHeading.before(LayoutText.text))
  }

  /// What VoiceOver would read of an inspected view, in the state that it is in now.
  public static var accessibility: Snapshotting {
    live("txt", .headedLines, on: Stage(), read: SystemHeading.before(Screen.spokenText(of:)))
  }
}

extension Snapshotting where Value: _HostedContent {
  private static func live(
    _ pathExtension: String, _ diffing: Diffing<Format>, on stage: Stage,
    read: @escaping @MainActor (ViewHost) throws -> Format
  ) -> Snapshotting {
    Snapshotting(
      pathExtension: pathExtension, diffing: diffing,
      delayedSnapshot: { content, delay in
        .catching {
          guard let host = content._host as? ViewHost else {
            throw SnapshotFailure("\(Value.self) holds no view. Snapshot what `inspect()` returns.")
          }
          if delay > 0 { Waiting.letPassForView(delay) }
          return try stage.borrow(host, read: read)
        }
      })
  }
}
