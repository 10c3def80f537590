import StillsRasterizer

/// Reads a picture whose format is known only from its contents.
package enum ImageFile {
  package static let maximumMegapixels: Int = 100

  /// The pixels of a PNG or JPEG file, the right way up.
  package static func decode(_ bytes: [UInt8]) throws -> Bitmap {
    if bytes.starts(with: PNG.signature) { return try PNG.decode(bytes) }
    if bytes.starts(with: JPEG.signature) { return try JPEG.decode(bytes) }
    throw ImageError.wrongFormat(expected: "PNG or JPEG")
  }

  /// Refuses a size that is empty or over the limit, before anything is allocated for it.
  package static func checkSize(width: Int, height: Int) throws {
    guard width > 0, height > 0 else { throw ImageError.noPixels(width: width, height: height) }
    guard width <= maximumMegapixels * 1_000_000 / height else {
      throw ImageError.tooLarge(width: width, height: height)
    }
  }
}
