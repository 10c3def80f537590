import CStillsPNG
import StillsRasterizer
import StillsSupport

/// PNG files to bitmaps and back. Samples are taken as sRGB, whatever profile a file names.
package enum PNG {
  package static let signature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]

  package static func decode(_ bytes: [UInt8]) throws -> Bitmap {
    let reader = try PNGReader(bytes)
    let count = reader.width * reader.height
    let pixels = try [UInt32](unsafeUninitializedCapacity: count) { buffer, initialized in
      try reader.read(rows: reader.height, into: buffer)
      initialized = count
    }
    return Bitmap(width: reader.width, height: reader.height, pixels: pixels)
  }

  /// A whole file: RGB if the bitmap is opaque, else RGBA.
  package static func encode(_ bitmap: Bitmap) throws -> [UInt8] {
    var file = try encodeWithoutEnd(bitmap)
    appendChunk(endType, [], to: &file)
    return file
  }

  /// A file that is open for more chunks, the last of which must be of `endType`.
  package static func encodeWithoutEnd(_ bitmap: Bitmap) throws -> [UInt8] {
    try ImageFile.checkSize(width: bitmap.width, height: bitmap.height)
    let hasAlpha = bitmap.pixels.withUnsafeBufferPointer { $0.reduce(UInt32.max, &) } >> 24 != 255
    let pixels = hasAlpha ? bitmap.pixels.map(Alpha.unpremultiplied) : bitmap.pixels
    let deflated = stills_png_deflate_pixels(pixels, bitmap.width, bitmap.height, hasAlpha)
    guard let data = deflated.take() else { throw ImageError.outOfMemory }

    let size = UInt32(bitmap.width).bigEndianBytes + UInt32(bitmap.height).bigEndianBytes
    let bitDepth: UInt8 = 8
    let colorType: UInt8 = hasAlpha ? 6 : 2
    var file = signature
    appendChunk("IHDR", size + [bitDepth, colorType, 0, 0, 0], to: &file)
    appendChunk("IDAT", data, to: &file)
    return file
  }
}
