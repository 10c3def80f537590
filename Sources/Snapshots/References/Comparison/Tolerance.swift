/// How much two pictures may differ and still match. The default allows nothing.
package struct Tolerance: Equatable, Sendable {
  /// A pixel is equal if no channel, alpha included, differs by more than this, of 255.
  package var channel: Int
  /// A pixel is also equal if its CIE94 ΔE is at most this.
  package var perceptual: Double?
  package var maxPixels: Int?
  package var maxRatio: Double?

  package init(
    channel: Int = 0, perceptual: Double? = nil, maxPixels: Int? = nil, maxRatio: Double? = nil
  ) {
    self.channel = channel
    self.perceptual = perceptual
    self.maxPixels = maxPixels
    self.maxRatio = maxRatio
  }

  package static let exact: Tolerance = Tolerance()

  /// How many of `total` pixels may be unequal: the smaller of the limits that are set.
  func allowedPixels(of total: Int) -> Int {
    // The nudge keeps 0.29 of 100 pixels from rounding down to 28.
    let share = maxRatio.map { $0 > 0 ? Int(min($0, 1) * Double(total) + 1e-7) : 0 }
    return max(0, [maxPixels, share].compactMap { $0 }.min() ?? 0)
  }
}
