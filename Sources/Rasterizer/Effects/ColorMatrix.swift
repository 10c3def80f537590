/// A linear map of colours that aren't premultiplied.
struct ColorMatrix {
  /// What red, green, blue and alpha each add to the result, and then the constant.
  private let columns: [SIMD4<Double>]

  /// Takes four rows of five; nil for any other count.
  init?(rows values: [Double]) {
    guard values.count == 20 else { return nil }
    columns = (0..<5).map { SIMD4(values[$0], values[$0 + 5], values[$0 + 10], values[$0 + 15]) }
  }

  init(saturation: Double) {
    let luminance: [Double] = [0.2126, 0.7152, 0.0722]
    let colors: [SIMD4<Double>] = luminance.enumerated().map { channel, weight in
      var column = SIMD4<Double>(1, 1, 1, 0) * (weight * (1 - saturation))
      column[channel] += saturation
      return column
    }
    columns = colors + [SIMD4(0, 0, 0, 1), .zero]
  }

  /// Transparent pixels stay so, which keeps the effect within what was drawn.
  func apply(to layer: Surface) {
    let red = columns[0]
    let green = columns[1]
    let blue = columns[2]
    let alpha = columns[3]
    let constant = columns[4]
    layer.map { pixel in
      guard pixel.alpha > 0 else { return 0 }
      let input = pixel.components
      var sum: SIMD4<Double> = red * input.x
      sum += green * input.y
      sum += blue * input.z
      sum /= input.w
      sum += alpha * input.w
      sum += constant
      return Pixel(RGBA(red: sum.x, green: sum.y, blue: sum.z, alpha: sum.w))
    }
  }
}
