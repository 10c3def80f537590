/// Borrowed pixels that stand for a box of the picture.
struct Surface {
  let pixels: UnsafeMutablePointer<Pixel>
  let box: PixelBox

  @inline(__always)
  func address(x: Int, y: Int) -> UnsafeMutablePointer<Pixel> {
    pixels + ((y &- box.minY) &* box.width &+ (x &- box.minX))
  }

  func copy(_ area: PixelBox, from source: Surface) {
    for y in area.rows {
      address(x: area.minX, y: y).update(
        from: source.address(x: area.minX, y: y), count: area.width)
    }
  }

  /// Replaces each pixel by a function of it, which is asked once for a run of equal pixels.
  @inline(__always)
  func map(_ transform: (Pixel) -> Pixel) {
    var input = Pixel(0)
    var output = transform(0)
    for index in 0..<box.area {
      if pixels[index] != input {
        input = pixels[index]
        output = transform(pixels[index])
      }
      pixels[index] = output
    }
  }

  var alphas: Plane {
    let levels = [UInt8](unsafeUninitializedCapacity: box.area) { levels, count in
      count = box.area
      for index in 0..<count { levels[index] = pixels[index].alpha }
    }
    return Plane(box: box, levels: levels)
  }
}

/// Lends scratch surfaces, and keeps their memory because fresh pages cost more than drawing.
final class LayerPool {
  /// Pixels kept between pictures: about three phone screens.
  private static let budget: Int = 10_000_000

  private var spare: [UnsafeMutableBufferPointer<Pixel>] = []

  deinit {
    for buffer in spare { buffer.deallocate() }
  }

  /// Calls `body` with a transparent surface.
  func withLayer<Result>(_ box: PixelBox, _ body: (Surface) -> Result) -> Result {
    withScratch(box) { layer in
      layer.pixels.initialize(repeating: 0, count: box.area)
      return body(layer)
    }
  }

  /// Calls `body` with a surface that holds whatever was left there.
  func withScratch<Result>(_ box: PixelBox, _ body: (Surface) -> Result) -> Result {
    let fitting = spare.firstIndex { $0.count >= box.area }
    let buffer = fitting.map { spare.remove(at: $0) } ?? .allocate(capacity: max(box.area, 4096))
    defer { keep(buffer) }
    guard let pixels = buffer.baseAddress else { preconditionFailure("A layer is never empty") }
    return body(Surface(pixels: pixels, box: box))
  }

  private func keep(_ buffer: UnsafeMutableBufferPointer<Pixel>) {
    spare.insert(buffer, at: spare.firstIndex { $0.count >= buffer.count } ?? spare.count)
    while spare.reduce(0, { $0 + $1.count }) > LayerPool.budget { spare.removeFirst().deallocate() }
  }
}
