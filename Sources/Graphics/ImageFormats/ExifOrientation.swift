import StillsRasterizer
import StillsSupport

/// How a camera says that its stored pixels must be turned or mirrored.
struct ExifOrientation {
  private static let marker: [UInt8] = Array("Exif\0\0".utf8)
  private static let tag: Int = 0x0112

  /// From 2 to 8; 1 is upright already.
  private let value: Int

  /// Nil if the Exif data says upright, or nothing readable. Some files repeat its name before it.
  init?(_ exif: [UInt8]) {
    let tiff = exif.starts(with: Self.marker) ? Array(exif.dropFirst(Self.marker.count)) : exif
    guard let value = Self.value(inTIFF: tiff), (2...8).contains(value)
    else { return nil }
    self.value = value
  }

  var swapsAxes: Bool { value >= 5 }

  func upright(_ stored: Bitmap) -> Bitmap {
    let reversesColumns = [2, 3, 7, 8].contains(value)
    let reversesRows = [3, 4, 6, 7].contains(value)
    var result = Bitmap(
      width: swapsAxes ? stored.height : stored.width,
      height: swapsAxes ? stored.width : stored.height)
    for y in 0..<result.height {
      for x in 0..<result.width {
        let (column, row) = swapsAxes ? (y, x) : (x, y)
        result[x, y] =
          stored[
            reversesColumns ? stored.width - 1 - column : column,
            reversesRows ? stored.height - 1 - row : row]
      }
    }
    return result
  }

  private static func value(inTIFF tiff: [UInt8]) -> Int? {
    let isBigEndian = tiff.first == UInt8(ascii: "M")
    func integer(at offset: Int, size: Int = 2) -> Int? {
      tiff.integer(at: offset, size: size, isBigEndian: isBigEndian)
    }
    guard let directory = integer(at: 4, size: 4), let count = integer(at: directory) else {
      return nil
    }
    let entries = (0..<count).lazy.map { directory + 2 + 12 * $0 }
    return entries.first { integer(at: $0) == tag }.flatMap { integer(at: $0 + 8) }
  }
}
