import Foundation
import StillsDrawing
import StillsReferences

/// The options that can differ from one preview to the next. What is nil is left to a weaker layer.
struct PreviewOptions: Equatable, Sendable {
  var device: String?
  var scale: Double?
  var variants: [Variant]?
  var date: Date?
  var delay: Double?
  var expandsScrollViews: Bool?
  var tolerance: Int?
  var perceptual: Double?
  var maxPixels: Int?
  var maxRatio: Double?
  var timeout: Double?
  var isIgnored: Bool?

  /// These options, with the gaps filled from weaker ones.
  func over(_ weaker: PreviewOptions) -> PreviewOptions {
    PreviewOptions(
      device: device ?? weaker.device, scale: scale ?? weaker.scale,
      variants: variants ?? weaker.variants, date: date ?? weaker.date,
      delay: delay ?? weaker.delay,
      expandsScrollViews: expandsScrollViews ?? weaker.expandsScrollViews,
      tolerance: tolerance ?? weaker.tolerance, perceptual: perceptual ?? weaker.perceptual,
      maxPixels: maxPixels ?? weaker.maxPixels, maxRatio: maxRatio ?? weaker.maxRatio,
      timeout: timeout ?? weaker.timeout, isIgnored: isIgnored ?? weaker.isIgnored)
  }

  var comparisonTolerance: Tolerance {
    Tolerance(
      channel: tolerance ?? 0, perceptual: perceptual, maxPixels: maxPixels, maxRatio: maxRatio)
  }

  func drawingOptions(for variant: Variant) -> DrawingOptions {
    DrawingOptions(
      device: device, scale: scale, variant: variant, delay: delay ?? 0,
      expandsScrollViews: expandsScrollViews ?? false)
  }
}
