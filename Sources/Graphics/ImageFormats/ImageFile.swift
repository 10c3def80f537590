import StillsRasterizer
import StillsSupport

/// Reads a picture whose format is known only from its contents.
package enum ImageFile {
  package static let maximumMegapixels: Int = 100

  /// How a file stores its pixels.
  typealias Layout = (width: Int, height: Int, orientation: ExifOrientation?)

  /// Formats that iOS reads and Stills doesn't, by their first bytes.
  private static let unread: [(format: String, signature: [UInt8])] = [
    ("TIFF", [0x49, 0x49, 42, 0]), ("TIFF", [0x4D, 0x4D, 0, 42]), ("BMP", [0x42, 0x4D]),
    ("ICO", [0, 0, 1, 0]), ("JPEG XL", [0xFF, 0x0A]), ("JPEG XL", [0, 0, 0, 12, 0x4A, 0x58]),
    ("JPEG 2000", [0, 0, 0, 12, 0x6A, 0x50]),
  ]

  /// The pixels of a PNG, JPEG or WebP file, in sRGB and the right way up.
  /// `warn` gets a clause that can follow the file's name and a colon.
  package static func decode(_ bytes: [UInt8], warn: (String) -> Void = Diagnostics.warn) throws
    -> Bitmap
  {
    if bytes.starts(with: PNG.signature) { return try PNG.decodeAsShown(bytes, warn: warn) }
    if bytes.starts(with: JPEG.signature) { return try JPEG.decode(bytes, warn: warn) }
    if WebP.recognizes(bytes) { return try WebP.decode(bytes, warn: warn) }
    if let known = unread.first(where: { bytes.starts(with: $0.signature) }) {
      throw ImageError.unsupported(format: known.format)
    }
    throw ImageError.wrongFormat(expected: "PNG, JPEG or WebP")
  }

  /// The size of what `decode` gives, from the file's header alone.
  package static func size(of bytes: [UInt8]) throws -> (width: Int, height: Int) {
    let layout =
      try bytes.starts(with: PNG.signature)
      ? PNG.layout(of: bytes)
      : bytes.starts(with: JPEG.signature) ? JPEG.layout(of: bytes) : WebP.layout(of: bytes)
    let isTurned = layout.orientation?.swapsAxes == true
    return isTurned ? (layout.height, layout.width) : (layout.width, layout.height)
  }

  /// Refuses a size that is empty or over the limit, before anything is allocated for it.
  package static func checkSize(width: Int, height: Int) throws {
    guard width > 0, height > 0 else { throw ImageError.noPixels(width: width, height: height) }
    guard width <= maximumMegapixels * 1_000_000 / height else {
      throw ImageError.tooLarge(width: width, height: height)
    }
  }
}
