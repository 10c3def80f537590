/// Premultiplied 8-bit sRGB pixels in rows from the top, with no padding.
///
/// A pixel holds red in its lowest byte and alpha in its highest: R, G, B, A in memory.
package struct Bitmap: Equatable, Sendable {
  package let width: Int
  package let height: Int
  package var pixels: [UInt32]

  package init(width: Int, height: Int, pixels: [UInt32]) {
    precondition(pixels.count == width * height, "A bitmap needs width × height pixels")
    self.width = width
    self.height = height
    self.pixels = pixels
  }

  package init(width: Int, height: Int, fill: UInt32 = 0) {
    self.init(width: width, height: height, pixels: Array(repeating: fill, count: width * height))
  }

  package subscript(x: Int, y: Int) -> UInt32 {
    get { pixels[y * width + x] }
    set { pixels[y * width + x] = newValue }
  }
}
