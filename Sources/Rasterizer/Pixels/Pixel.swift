/// Premultiplied red, green, blue and alpha, from the lowest byte to the highest.
typealias Pixel = UInt32

extension Pixel {
  init(_ color: RGBA) {
    self.init(premultiplied: color.premultiplied)
  }

  /// A pixel from components that run to 1, forced into range.
  @inline(__always)
  init(premultiplied color: SIMD4<Double>) {
    let alpha = color.w.limited(0, 1)
    func byte(_ value: Double) -> Pixel { Pixel(Int32(value.limited(0, alpha) * 255 + 0.5)) }
    let low = byte(color.x) | byte(color.y) << 8
    self = low | byte(color.z) << 16 | byte(alpha) << 24
  }

  @inline(__always)
  var components: SIMD4<Double> {
    SIMD4(Double(self & 255), Double(self >> 8 & 255), Double(self >> 16 & 255), Double(self >> 24))
      / 255
  }

  var alpha: UInt8 { UInt8(truncatingIfNeeded: self >> 24) }

  /// Each channel × level / 255, rounded to nearest.
  @inline(__always)
  func scaled(by level: UInt8) -> Pixel {
    func scale(_ pair: UInt32) -> UInt32 {
      let product = (pair & 0x00FF_00FF) &* UInt32(level) &+ 0x0080_0080
      return (product &+ (product >> 8 & 0x00FF_00FF)) >> 8 & 0x00FF_00FF
    }
    return scale(self) | scale(self >> 8) << 8
  }

  @inline(__always)
  func over(_ target: Pixel) -> Pixel { self &+ target.scaled(by: ~alpha) }

  /// This pixel at level 0 and the other at level 255.
  @inline(__always)
  func mixed(with other: Pixel, by level: UInt8) -> Pixel {
    scaled(by: ~level) &+ other.scaled(by: level)
  }
}

extension RGBA {
  var premultiplied: SIMD4<Double> {
    SIMD4(red.limited(0, 1), green.limited(0, 1), blue.limited(0, 1), 1) * alpha.limited(0, 1)
  }
}

extension UInt8 {
  init(opacity: Double) {
    self.init(opacity.limited(0, 1) * 255 + 0.5)
  }
}
