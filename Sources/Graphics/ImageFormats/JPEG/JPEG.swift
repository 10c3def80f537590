import CStillsJPEG
import StillsRasterizer
import StillsSupport

/// Reads JPEG files: baseline or progressive; grey, colour or CMYK.
enum JPEG {
  static let signature: [UInt8] = [0xFF, 0xD8, 0xFF]

  /// The pixels in sRGB, turned as the file's Exif data asks.
  static func decode(_ bytes: [UInt8], warn: (String) -> Void) throws -> Bitmap {
    let header = try read(bytes, into: nil, keepsInks: false)
    try ImageFile.checkSize(width: header.width, height: header.height)
    let profile = profile(in: bytes).flatMap {
      ColorProfile(.profile($0), hasInks: header.has_inks, warn: warn)
    }
    let count = header.width * header.height
    var pixels = try [UInt32](unsafeUninitializedCapacity: count) { buffer, initialized in
      _ = try read(bytes, into: buffer.baseAddress, keepsInks: profile != nil)
      initialized = count
    }
    profile?.convert(&pixels)
    if header.has_inks { pixels = pixels.map { $0 | 0xFF00_0000 } }
    let stored = Bitmap(width: header.width, height: header.height, pixels: pixels)
    return orientation(in: bytes)?.upright(stored) ?? stored
  }

  static func layout(of bytes: [UInt8]) throws -> ImageFile.Layout {
    let header = try read(bytes, into: nil, keepsInks: false)
    try ImageFile.checkSize(width: header.width, height: header.height)
    return (header.width, header.height, orientation(in: bytes))
  }

  private static func orientation(in bytes: [UInt8]) -> ExifOrientation? {
    let exif = segments(ofKind: 0xFFE1, startingWith: "Exif\0\0", in: bytes).first
    return exif.flatMap { ExifOrientation(Array($0)) }
  }

  private static func read(
    _ bytes: [UInt8], into pixels: UnsafeMutablePointer<UInt32>?, keepsInks: Bool
  ) throws -> StillsJPEGResult {
    var result = StillsJPEGResult()
    if stills_jpeg_decode(bytes, bytes.count, pixels, keepsInks, &result) { return result }
    let message = withUnsafeBytes(of: result.error) { Array($0.prefix { $0 != 0 }) }
    throw ImageError.damaged(String(decoding: message, as: UTF8.self))
  }

  /// A profile comes in parts, each of which starts with its number and their count.
  private static func profile(in bytes: [UInt8]) -> [UInt8]? {
    let parts = segments(ofKind: 0xFFE2, startingWith: "ICC_PROFILE\0", in: bytes)
    guard !parts.isEmpty else { return nil }
    return parts.sorted { $0.first ?? 0 < $1.first ?? 0 }.flatMap { $0.dropFirst(2) }
  }

  /// What follows a name in the segments of one kind before the pixels.
  private static func segments(ofKind wanted: Int, startingWith name: String, in bytes: [UInt8])
    -> [ArraySlice<UInt8>]
  {
    let startOfScan = 0xFFDA
    var found: [ArraySlice<UInt8>] = []
    var offset = 2
    while let kind = bytes.integer(at: offset, size: 2), kind != startOfScan,
      let length = bytes.integer(at: offset + 2, size: 2)
    {
      let segment = bytes[offset...].prefix(2 + length).dropFirst(4)
      if kind == wanted, segment.starts(with: name.utf8) {
        found.append(segment.dropFirst(name.utf8.count))
      }
      offset += 2 + length
    }
    return found
  }
}
