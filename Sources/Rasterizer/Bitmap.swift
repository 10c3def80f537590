/// Makes a bitmap's pixels when they are first read.
package protocol PixelSupplier: AnyObject, Sendable {
  var pixels: [UInt32] { get }
}

/// Premultiplied 8-bit sRGB pixels in rows from the top, with no padding.
///
/// A pixel holds red in its lowest byte and alpha in its highest: R, G, B, A in memory.
package struct Bitmap: Sendable {
  package let width: Int
  package let height: Int
  /// Where the pixels come from, until one is changed.
  package private(set) var supplier: (any PixelSupplier)?
  private var ownPixels: [UInt32] = []

  package init(width: Int, height: Int, pixels: [UInt32]) {
    precondition(pixels.count == width * height, "A bitmap needs width × height pixels")
    self.width = width
    self.height = height
    ownPixels = pixels
  }

  package init(width: Int, height: Int, fill: UInt32 = 0) {
    self.init(width: width, height: height, pixels: Array(repeating: fill, count: width * height))
  }

  package init(width: Int, height: Int, supplier: any PixelSupplier) {
    self.width = width
    self.height = height
    self.supplier = supplier
  }

  package var pixels: [UInt32] {
    get { supplier?.pixels ?? ownPixels }
    _modify {
      if let supplier {
        ownPixels = supplier.pixels
        self.supplier = nil
      }
      yield &ownPixels
    }
  }

  package subscript(x: Int, y: Int) -> UInt32 {
    get { pixels[y * width + x] }
    set { pixels[y * width + x] = newValue }
  }
}

extension Bitmap: Equatable {
  package static func == (first: Bitmap, second: Bitmap) -> Bool {
    guard first.width == second.width, first.height == second.height else { return false }
    return (first.supplier != nil && first.supplier === second.supplier)
      || first.pixels == second.pixels
  }
}
