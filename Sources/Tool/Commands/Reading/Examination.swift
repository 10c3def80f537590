import StillsBuilder
import StillsRasterizer
import StillsReferences
import StillsSnapshotModel
import StillsSupport

/// What a command wants to know of each picture, besides its pixels.
struct Examination: Sendable {
  /// The audit's large type size. It is the first at which body text is twice as large.
  static let largeType: String = "accessibility3"

  let outlines: Bool
  let audits: Bool
  let system: SystemVersion
  let index: SourceIndex

  var readsScreen: Bool { outlines || audits }

  /// `enlarged` reads the same preview at the large type size.
  func examine(
    _ drawing: Drawing, picture: () -> Bitmap, of item: Plan.Item, on lane: WorkerPool.Lane,
    enlarged: () -> ScreenReading?, result: inout SnapshotResult
  ) {
    guard let reading = drawing.reading else { return }
    let places = ViewPlaces(reading, index: index, preview: item.declaration)
    let palette = SystemPalette(of: system)
    if outlines { result.tree = Outline(places, palette: palette).text }
    guard audits else { return }
    let pixels = TextPixels(of: drawing.displayList, picture: picture(), render: lane.render)
    // Whether a font grows is the same in every variant, but steps lead to other screens.
    var plain = item.variant
    plain.steps = nil
    let audit = ScreenAudit(
      places: places, pixels: pixels, palette: palette, enlarged: plain == .base ? enlarged() : nil)
    result.findings = audit.findings
    result.readingOrder = reading.stops
    result.scale = drawing.displayList.scale
  }
}
