extension RGBA {
  /// The nearest sRGB colour to one whose components are in Display P3.
  package init(displayP3 color: RGBA) {
    let r = Self.decoded(color.red)
    let g = Self.decoded(color.green)
    let b = Self.decoded(color.blue)
    let red: Double = 1.2249402 * r - 0.2249402 * g
    let green: Double = 1.0420570 * g - 0.0420570 * r
    let blue: Double = 1.0982736 * b - 0.0196376 * r - 0.0786360 * g
    self.init(linear: RGBA(red: red, green: green, blue: blue, alpha: color.alpha))
  }

  /// The colour whose components are proportional to light.
  package init(linear color: RGBA) {
    let color = color.clampedToGamut
    self.init(
      red: Self.encoded(color.red), green: Self.encoded(color.green),
      blue: Self.encoded(color.blue), alpha: color.alpha)
  }

  /// A colour from components that all run from 0 to 1.
  package init(hue: Double, saturation: Double, brightness: Double, alpha: Double) {
    let sector: Double = hue.isFinite ? (hue - hue.rounded(.down)) * 6 : 0
    func channel(_ offset: Double) -> Double {
      let position = (offset + sector).truncatingRemainder(dividingBy: 6)
      return brightness * (1 - saturation * max(0, min(position, 4 - position, 1)))
    }
    self.init(red: channel(5), green: channel(3), blue: channel(1), alpha: alpha)
  }

  package var hueSaturationBrightness: (hue: Double, saturation: Double, brightness: Double) {
    let high = max(red, green, blue)
    let range = high - min(red, green, blue)
    guard range > 0 else { return (0, 0, high) }
    let sector: Double =
      switch high {
      case red: (green - blue) / range
      case green: (blue - red) / range + 2
      default: (red - green) / range + 4
      }
    return (sector < 0 ? sector / 6 + 1 : sector / 6, range / high, high)
  }

  /// The grey of the same luminance.
  package var grayLevel: Double {
    guard red != green || green != blue else { return red }
    let r = Self.decoded(red)
    let g = Self.decoded(green)
    let b = Self.decoded(blue)
    return Self.encoded(0.2126 * r + 0.7152 * g + 0.0722 * b)
  }

  /// Every component brought between 0 and 1; one that is not a number becomes 0.
  package var clampedToGamut: RGBA {
    func clamp(_ value: Double) -> Double { value > 0 ? min(value, 1) : 0 }
    return RGBA(red: clamp(red), green: clamp(green), blue: clamp(blue), alpha: clamp(alpha))
  }

  private static func decoded(_ value: Double) -> Double {
    value <= 0.04045 ? value / 12.92 : ExactMath.pow((value + 0.055) / 1.055, 2.4)
  }

  private static func encoded(_ value: Double) -> Double {
    guard value < 1 else { return 1 }
    return value <= 0.0031308 ? value * 12.92 : 1.055 * ExactMath.pow(value, 1 / 2.4) - 0.055
  }
}
