/// How much a patch of a picture looks like a glyph that was drawn alone, in white.
struct GlyphLikeness {
  /// Pearson's correlation of two patches, with the slope of the second over the first.
  ///
  /// Each row is taken from its own mean, so that an underline or a gradient counts for little.
  private struct Fit {
    private static let leastCorrelation: Double = 0.75
    /// Of 255. Fainter text is lost on the eye.
    private static let leastContrast: Double = 8

    private var count: Double = 0
    private var spread: SIMD2<Double> = .zero
    private var shared: Double = 0
    private var rowCount: Double = 0
    private var rowSums: SIMD2<Double> = .zero

    var isFlat: Bool { spread.x <= count }

    var isClose: Bool {
      !isFlat && abs(shared) >= Self.leastCorrelation * (spread.x * spread.y).squareRoot()
        && 255 * abs(shared) >= Self.leastContrast * spread.x
    }

    mutating func add(_ expected: UInt32, _ found: UInt32) {
      let pair = SIMD2(Double(expected & 255), Double(found & 255))
      rowCount += 1
      rowSums += pair
      spread += pair * pair
      shared += pair.x * pair.y
    }

    mutating func endRow() {
      guard rowCount > 0 else { return }
      spread -= rowSums * rowSums / rowCount
      shared -= rowSums.x * rowSums.y / rowCount
      count += rowCount
      rowCount = 0
      rowSums = .zero
    }
  }

  /// The glyph's coverage against each channel of the picture.
  private var shapes: [Fit] = Array(repeating: Fit(), count: 4)
  /// An emoji's own colours against the picture's.
  private var colors: [Fit] = Array(repeating: Fit(), count: 3)
  /// Whether each solid pixel of an emoji is in the picture as it is; nil while there is none.
  private var hasExactColors: Bool?

  /// A space has nothing to recognize, and so passes.
  var isRecognizable: Bool {
    (shapes + colors).allSatisfy(\.isFlat) || (shapes + colors).contains(where: \.isClose)
      || hasExactColors == true
  }

  mutating func endRow() {
    for channel in shapes.indices { shapes[channel].endRow() }
    for channel in colors.indices { colors[channel].endRow() }
  }

  mutating func add(ink: UInt32, pixel: UInt32) {
    for channel in shapes.indices { shapes[channel].add(ink >> 24, pixel >> (8 * channel)) }
    guard ink >> 24 == 255 else { return }
    if ink != .max { hasExactColors = hasExactColors != false && ink == pixel }
    for channel in colors.indices {
      colors[channel].add(ink >> (8 * channel), pixel >> (8 * channel))
    }
  }
}
