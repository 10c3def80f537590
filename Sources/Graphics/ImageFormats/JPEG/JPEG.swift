import CStillsJPEG
import StillsRasterizer

/// Reads JPEG files: baseline or progressive; grey, colour or CMYK.
package enum JPEG {
  package static let signature: [UInt8] = [0xFF, 0xD8, 0xFF]

  /// The pixels, turned as the file's Exif data asks.
  package static func decode(_ bytes: [UInt8]) throws -> Bitmap {
    guard bytes.starts(with: signature) else { throw ImageError.wrongFormat(expected: "JPEG") }
    let (width, height) = try read(bytes, into: nil)
    try ImageFile.checkSize(width: width, height: height)
    let pixels = try [UInt32](unsafeUninitializedCapacity: width * height) { buffer, initialized in
      _ = try read(bytes, into: buffer.baseAddress)
      initialized = width * height
    }
    let stored = Bitmap(width: width, height: height, pixels: pixels)
    return ExifOrientation(jpeg: bytes)?.upright(stored) ?? stored
  }

  private static func read(
    _ bytes: [UInt8], into pixels: UnsafeMutablePointer<UInt32>?
  ) throws -> (width: Int, height: Int) {
    var result = StillsJPEGResult()
    if stills_jpeg_decode(bytes, bytes.count, pixels, &result) {
      return (result.width, result.height)
    }
    let message = withUnsafeBytes(of: result.error) { Array($0.prefix { $0 != 0 }) }
    throw ImageError.damaged(String(decoding: message, as: UTF8.self))
  }
}
