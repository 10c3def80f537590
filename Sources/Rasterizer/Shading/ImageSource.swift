/// Shades a bitmap under an affine map, repeating its edges.
struct ImageSource: PixelSource {
  let bitmap: Bitmap
  /// From the picture's pixels to the bitmap's.
  let inverse: Transform
  let isSmooth: Bool

  var isOpaque: Bool { false }

  func shade(_ pixels: UnsafeMutablePointer<Pixel>, x: Int, y: Int, count: Int) {
    let origin = inverse.apply(to: Point(x: 0.5, y: Double(y) + 0.5))
    let step = Point(x: inverse.a, y: inverse.b)
    let lastColumn = Double(bitmap.width - 1)
    let lastRow = Double(bitmap.height - 1)
    bitmap.pixels.withUnsafeBufferPointer { source in
      guard let base = source.baseAddress else { return }
      if let start = copyableStart(origin + step * Double(x), count: count) {
        return pixels.update(from: base + start, count: count)
      }
      let sampler = BilinearSampler(pixels: base, width: bitmap.width, height: bitmap.height)
      for index in 0..<count {
        let point = origin + step * Double(x &+ index)
        if isSmooth {
          pixels[index] = sampler.color(at: point)
        } else {
          let column = point.x.limited(0, lastColumn)
          let row = point.y.limited(0, lastRow)
          pixels[index] = base[Int(row) &* bitmap.width &+ Int(column)]
        }
      }
    }
  }

  /// Where a run starts in the bitmap, if it falls on the bitmap's pixels one for one.
  private func copyableStart(_ point: Point, count: Int) -> Int? {
    let column = (point.x - 0.5).rounded()
    let row = (point.y - 0.5).rounded()
    let drift = abs(inverse.a - 1) + abs(inverse.b)
    let error = abs(point.x - 0.5 - column) + abs(point.y - 0.5 - row) + drift * Double(count)
    guard error < 1e-4, column >= 0, column <= Double(bitmap.width - count), row >= 0,
      row < Double(bitmap.height)
    else { return nil }
    return Int(row) * bitmap.width + Int(column)
  }
}

/// Reads between pixels, repeating the edges.
struct BilinearSampler {
  let pixels: UnsafePointer<Pixel>
  let width: Int
  let height: Int

  @inline(__always)
  func color(at point: Point) -> Pixel {
    let x = Int((point.x - 0.5).limited(0, Double(width &- 1)) * 256 + 0.5)
    let y = Int((point.y - 0.5).limited(0, Double(height &- 1)) * 256 + 0.5)
    let corner = pixels + ((y >> 8) &* width &+ x >> 8)
    let right = x & 255 == 0 ? 0 : 1
    let below = y & 255 == 0 ? 0 : width
    let upper = WidePixel(corner[0]).mixed(with: WidePixel(corner[right]), by: x & 255)
    let lower = WidePixel(corner[below]).mixed(with: WidePixel(corner[below &+ right]), by: x & 255)
    return upper.mixed(with: lower, by: y & 255).pixel
  }
}

/// A pixel with 16 bits of room for each channel, so that one multiplication weighs all four.
struct WidePixel {
  private static let lanes: UInt64 = 0x00FF_00FF_00FF_00FF

  private var bits: UInt64

  init(_ pixel: Pixel) {
    bits = (UInt64(pixel) | UInt64(pixel) << 24) & WidePixel.lanes
  }

  var pixel: Pixel { Pixel(truncatingIfNeeded: bits | bits >> 24) }

  /// The weight of the other is in 256ths.
  @inline(__always)
  func mixed(with other: WidePixel, by weight: Int) -> WidePixel {
    let weight = UInt64(truncatingIfNeeded: weight)
    var result = self
    let sum: UInt64 = bits &* (256 &- weight) &+ other.bits &* weight
    result.bits = (sum &+ 0x0080_0080_0080_0080) >> 8 & WidePixel.lanes
    return result
  }
}
