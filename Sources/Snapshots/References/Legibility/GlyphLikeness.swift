/// How much a patch of a picture looks like a glyph that was drawn alone, in white.
struct GlyphLikeness {
  private typealias Channels = SIMD4<Float>

  /// Pearson's correlation of two patches in each channel, and the slope of the second.
  ///
  /// Each row is taken from its own mean, so that an underline or a gradient counts for little.
  private struct Fit {
    private static let leastCorrelation: Float = 0.75
    /// Of 255. Fainter text is lost on the eye.
    private static let leastContrast: Float = 8

    private var count: Float = 0
    private var expectedSpread: Channels = .zero
    private var foundSpread: Channels = .zero
    private var shared: Channels = .zero
    private var rowCount: Float = 0
    private var expectedSum: Channels = .zero
    private var foundSum: Channels = .zero

    var isFlat: Bool { all(expectedSpread .<= count) }

    var isClose: Bool {
      let size = pointwiseMax(shared, -shared)
      let isAlike = size .>= Self.leastCorrelation * (expectedSpread * foundSpread).squareRoot()
      let isClear = 255 * size .>= Self.leastContrast * expectedSpread
      return any(isAlike .& isClear .& (expectedSpread .> count))
    }

    mutating func add(_ expected: Channels, _ found: Channels) {
      rowCount += 1
      expectedSum += expected
      foundSum += found
      expectedSpread += expected * expected
      foundSpread += found * found
      shared += expected * found
    }

    mutating func endRow() {
      guard rowCount > 0 else { return }
      expectedSpread -= expectedSum * expectedSum / rowCount
      foundSpread -= foundSum * foundSum / rowCount
      shared -= expectedSum * foundSum / rowCount
      count += rowCount
      rowCount = 0
      expectedSum = .zero
      foundSum = .zero
    }
  }

  /// The glyph's coverage against the picture.
  private var shape: Fit = Fit()
  /// An emoji's own colours against the picture's.
  private var colors: Fit = Fit()
  /// Whether each solid pixel of an emoji is in the picture as it is; nil while there is none.
  private var hasExactColors: Bool?

  /// A space has nothing to recognize, and so passes.
  var isRecognizable: Bool {
    (shape.isFlat && colors.isFlat) || shape.isClose || colors.isClose || hasExactColors == true
  }

  mutating func add(ink: UInt32, pixel: UInt32) {
    shape.add(Channels(repeating: Float(ink >> 24)), Self.channels(of: pixel))
    guard ink >> 24 == 255, ink != .max else { return }
    hasExactColors = hasExactColors != false && ink == pixel
    colors.add(Self.channels(of: ink), Self.channels(of: pixel))
  }

  mutating func endRow() {
    shape.endRow()
    colors.endRow()
  }

  private static func channels(of pixel: UInt32) -> Channels {
    Channels(
      Float(pixel & 255), Float(pixel >> 8 & 255), Float(pixel >> 16 & 255), Float(pixel >> 24))
  }
}
