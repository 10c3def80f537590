import Glibc

/// A colour in CIE L*a*b* under D65, where distances follow what the eye notices.
struct LabColor {
  private static let linearLight: [Double] = (0...255).map { (level: Int) in
    let value = Double(level) / 255
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4)
  }

  var lightness: Double
  var a: Double
  var b: Double

  /// CIE94 between premultiplied pixels: the larger of those seen over black and over white.
  static func distance(from reference: UInt32, to actual: UInt32) -> Double {
    func distance(over level: UInt32) -> Double {
      LabColor(reference, over: level).distance(to: LabColor(actual, over: level))
    }
    let areOpaque = (reference & actual) >> 24 == 255
    return areOpaque ? distance(over: 0) : max(distance(over: 0), distance(over: 255))
  }

  /// CIE94 with the weights for graphic arts, and this colour as the standard.
  func distance(to other: LabColor) -> Double {
    let chroma = hypot(a, b)
    let chromaChange = chroma - hypot(other.a, other.b)
    let shift = hypot(a - other.a, b - other.b)
    let hueChange = max(0, shift * shift - chromaChange * chromaChange).squareRoot()
    let colorChange = hypot(chromaChange / (1 + 0.045 * chroma), hueChange / (1 + 0.015 * chroma))
    return hypot(lightness - other.lightness, colorChange)
  }
}

extension LabColor {
  /// A premultiplied sRGB pixel on a grey of the given level.
  init(_ pixel: UInt32, over level: UInt32) {
    let backdrop = level * (255 - pixel >> 24) / 255
    func light(_ shift: UInt32) -> Double {
      Self.linearLight[Int(min(255, (pixel >> shift & 255) + backdrop))]
    }
    let red = light(0)
    let green = light(8)
    let blue = light(16)
    func response(_ r: Double, _ g: Double, _ b: Double) -> Double {
      let relative: Double = (r * red + g * green + b * blue) / (r + g + b)
      return relative > 216.0 / 24389 ? cbrt(relative) : (24389.0 / 27 * relative + 16) / 116
    }
    let x = response(0.4124564, 0.3575761, 0.1804375)
    let y = response(0.2126729, 0.7151522, 0.0721750)
    let z = response(0.0193339, 0.1191920, 0.9503041)
    self.init(lightness: 116 * y - 16, a: 500 * (x - y), b: 200 * (y - z))
  }
}
