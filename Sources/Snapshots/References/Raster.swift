import Glibc
import StillsRasterizer
import StillsSupport

/// A drawn picture's pixels, or only what is known of them until they are asked for.
///
/// An unchanged picture is judged by its digest, and so never has to be in memory as a whole.
package struct Raster: Sendable {
  package let size: Comparison.Size
  /// The same as the bitmap's.
  package let digest: Digest
  /// The one value of all pixels, if they have one.
  private let evenPixel: UInt32?
  private let makeBitmap: @Sendable () -> Bitmap

  package init(_ bitmap: Bitmap) {
    self.init(size: bitmap.size, bands: { bitmap.pixels.withUnsafeBytes($0) }, bitmap: { bitmap })
  }

  /// Draws the list without keeping its pixels. `bitmap` draws it again when they are needed.
  package init(_ list: DisplayList, renderer: Renderer, bitmap: @escaping @Sendable () -> Bitmap) {
    let size = Comparison.Size(width: max(list.width, 0), height: max(list.height, 0))
    self.init(size: size, bands: { renderer.scan(list, band: $0) }, bitmap: bitmap)
  }

  private init(
    size: Comparison.Size, bands: ((UnsafeRawBufferPointer) -> Void) -> Void,
    bitmap: @escaping @Sendable () -> Bitmap
  ) {
    var first: UInt32? = nil
    var isEven: Bool = true
    let contents = Digest.Stream()
    bands { band in
      contents.add(band)
      guard isEven, let start = band.baseAddress, !band.isEmpty else { return }
      let pixel = start.load(as: UInt32.self)
      // Pixels are all equal if they equal themselves moved by one.
      isEven = pixel == first ?? pixel && memcmp(start, start + 4, band.count - 4) == 0
      first = pixel
    }
    self.size = size
    evenPixel = isEven ? first : nil
    makeBitmap = bitmap
    digest = Digest(
      UInt32(size.width).bigEndianBytes + UInt32(size.height).bigEndianBytes + contents.digest.bytes
    )
  }

  package var bitmap: Bitmap { makeBitmap() }

  /// Whether every pixel is this opaque colour.
  package func isFilled(with color: RGBA) -> Bool { evenPixel == color.opaquePixel }
}

extension RGBA {
  var opaquePixel: UInt32 {
    [1, blue, green, red].reduce(0) { $0 << 8 | UInt32(($1 * 255).rounded()) }
  }
}

extension Bitmap {
  /// A hash of the size and the pixels.
  package var digest: Digest { Raster(self).digest }
}
