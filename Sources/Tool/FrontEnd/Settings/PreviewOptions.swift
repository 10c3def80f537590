import Foundation
import StillsReferences
import StillsSnapshotModel

/// The options that can differ from one preview to the next. What is nil is left to a weaker layer.
package struct PreviewOptions: Equatable, Sendable {
  var device: String?
  var scale: Double?
  package var variants: [Variant]?
  package var date: Date?
  var delay: Double?
  var expandsScrollViews: Bool?
  package var tolerance: Int?
  var perceptual: Double?
  var maxPixels: Int?
  var maxRatio: Double?
  package var timeout: Double?
  package var isIgnored: Bool?
  package var crops: Bool?
  /// Each adds a picture, under its name.
  package var steps: [String: [Step]] = [:]

  /// These options, with the gaps filled from weaker ones.
  package func over(_ weaker: PreviewOptions) -> PreviewOptions {
    PreviewOptions(
      device: device ?? weaker.device, scale: scale ?? weaker.scale,
      variants: variants ?? weaker.variants, date: date ?? weaker.date,
      delay: delay ?? weaker.delay,
      expandsScrollViews: expandsScrollViews ?? weaker.expandsScrollViews,
      tolerance: tolerance ?? weaker.tolerance, perceptual: perceptual ?? weaker.perceptual,
      maxPixels: maxPixels ?? weaker.maxPixels, maxRatio: maxRatio ?? weaker.maxRatio,
      timeout: timeout ?? weaker.timeout, isIgnored: isIgnored ?? weaker.isIgnored,
      crops: crops ?? weaker.crops, steps: steps.merging(weaker.steps) { own, _ in own })
  }

  package var isEmpty: Bool { self == PreviewOptions() }

  package var comparisonTolerance: Tolerance {
    Tolerance(
      channel: tolerance ?? 0, perceptual: perceptual, maxPixels: maxPixels, maxRatio: maxRatio)
  }

  package func drawingOptions(for variant: Variant) -> DrawingOptions {
    DrawingOptions(
      device: device, scale: scale, variant: variant, delay: delay ?? 0,
      expandsScrollViews: expandsScrollViews ?? false)
  }
}
