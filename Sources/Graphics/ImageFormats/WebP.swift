import CStillsWebP
import StillsRasterizer

/// Reads WebP files, lossy or not. An animation gives its first frame, as it does in a `UIImage`.
enum WebP {
  static func recognizes(_ bytes: [UInt8]) -> Bool {
    bytes.starts(with: "RIFF".utf8) && bytes.dropFirst(8).starts(with: "WEBP".utf8)
  }

  static func layout(of bytes: [UInt8]) throws -> ImageFile.Layout {
    var width: Int32 = 0
    var height: Int32 = 0
    guard stills_webp_size(bytes, bytes.count, &width, &height) else {
      throw ImageError.damaged("it has no header")
    }
    try ImageFile.checkSize(width: Int(width), height: Int(height))
    return (Int(width), Int(height), chunk("EXIF", in: bytes).flatMap(ExifOrientation.init))
  }

  static func decode(_ bytes: [UInt8], warn: (String) -> Void) throws -> Bitmap {
    let (width, height, orientation) = try layout(of: bytes)
    var pixels = [UInt32](repeating: 0, count: width * height)
    guard stills_webp_decode(bytes, bytes.count, &pixels, pixels.count) else {
      throw ImageError.damaged("its pixels are cut off or garbled")
    }
    if let profile = chunk("ICCP", in: bytes) {
      ColorProfile(.profile(profile), warn: warn)?.convert(&pixels)
    }
    let stored = Bitmap(width: width, height: height, pixels: pixels.map(Alpha.premultiplied))
    return orientation?.upright(stored) ?? stored
  }

  private static func chunk(_ type: String, in bytes: [UInt8]) -> [UInt8]? {
    bytes.withUnsafeBufferPointer { file in
      var size = 0
      let data = stills_webp_chunk(file.baseAddress, file.count, type, &size)
      return data.map { Array(UnsafeBufferPointer(start: $0, count: size)) }
    }
  }
}
