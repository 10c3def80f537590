import StillsRasterizer
import StillsSnapshotModel
import SwiftUICore

// Stills' own modifiers, which Apple's SwiftUI lacks.
extension View {
  /// Takes extra pictures of this preview. Each variant is written as for `--variants`.
  public func snapshotVariants(_ variants: String...) -> some View {
    snapshotSetting { $0.variants = variants }
  }

  /// Compares this preview as the options of the same names would.
  public func snapshotTolerance(
    _ tolerance: Int? = nil, perceptual: Double? = nil, maxPixels: Int? = nil,
    maxRatio: Double? = nil
  ) -> some View {
    snapshotSetting {
      $0.tolerance = SourceTolerance(
        channel: tolerance, perceptual: perceptual, maxPixels: maxPixels, maxRatio: maxRatio)
    }
  }

  /// Advances the clock by some seconds before the picture, which takes no real time.
  public func snapshot(delay: TimeInterval) -> some View {
    snapshotSetting { $0.delay = delay }
  }

  /// Takes no picture of this preview, and keeps any reference that it has.
  public func snapshotIgnored(_ isIgnored: Bool = true) -> some View {
    snapshotSetting { $0.isIgnored = isIgnored }
  }

  /// Grows the picture until its first scroll view or list shows all of its content.
  public func snapshotExpanded(_ isExpanded: Bool = true) -> some View {
    snapshotSetting { $0.expandsScrollViews = isExpanded }
  }

  /// Leaves this view's frame out of the comparison.
  public func snapshotMasked() -> some View {
    modifier(MaskedRegionModifier())
  }

  /// A trait is known without drawing but stops at a container, so a preference goes with it.
  package func snapshotSetting(_ edit: (inout PreviewSettings) -> Void) -> some View {
    let settings = PreviewSettings(edit)
    return transformPreference(PreviewSettings.self) { $0.fill(from: settings) }
      .modifier(PreviewSettingsModifier(settings: settings))
  }
}

private struct MaskedRegionModifier: PaintModifier {
  var masksContent: Bool { true }

  func paint(_ items: [DisplayItem], of placed: PlacedElement, with painter: Painter)
    -> [DisplayItem]
  {
    painter.mask(placed)
    return items
  }
}
