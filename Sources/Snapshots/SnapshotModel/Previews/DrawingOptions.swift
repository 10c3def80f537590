/// How a preview is to be drawn, where its own code doesn't say.
package struct DrawingOptions: Equatable, Sendable {
  /// The device for previews that name none; nil is the default one.
  package var device: String?
  /// Pixels per point for previews that name no device; nil is the device's own.
  package var scale: Double?
  package var variant: Variant
  /// How far the clock is advanced before the picture, in seconds.
  package var delay: Double
  package var expandsScrollViews: Bool
  /// What is done once the delay has passed.
  package var steps: [Step] = []
  /// Whether the drawing is to have a `ScreenReading`.
  package var readsScreen: Bool = false

  package init(
    device: String? = nil, scale: Double? = nil, variant: Variant = .base, delay: Double = 0,
    expandsScrollViews: Bool = false
  ) {
    self.device = device
    self.scale = scale
    self.variant = variant
    self.delay = delay
    self.expandsScrollViews = expandsScrollViews
  }
}
