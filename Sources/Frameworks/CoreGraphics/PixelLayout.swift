import StillsRasterizer

/// How a bitmap context's pixels lie in memory.
struct PixelLayout {
  let bytesPerRow: Int
  let isGray: Bool
  let hasAlpha: Bool
  private let isAlphaFirst: Bool
  private let isReversed: Bool

  /// Premultiplied RGBA, as `Bitmap` has it.
  init(width: Int) {
    bytesPerRow = width * 4
    isGray = false
    hasAlpha = true
    isAlphaFirst = false
    isReversed = false
  }

  /// Nil for a combination that Core Graphics refuses too.
  init?(width: Int, bytesPerRow: Int, space: CGColorSpace, info: UInt32) {
    let alpha = CGImageAlphaInfo(rawValue: info & CGBitmapInfo.alphaInfoMask.rawValue)
    isGray = space.model == .monochrome
    let allowed: [CGImageAlphaInfo?] =
      isGray
      ? [CGImageAlphaInfo.none]
      : [.premultipliedLast, .premultipliedFirst, .noneSkipLast, .noneSkipFirst]
    let needed = width * (isGray ? 1 : 4)
    guard allowed.contains(alpha), bytesPerRow == 0 || (needed...(1 << 30)) ~= bytesPerRow else {
      return nil
    }
    self.bytesPerRow = max(bytesPerRow, needed)
    hasAlpha = alpha == .premultipliedLast || alpha == .premultipliedFirst
    isAlphaFirst = alpha == .premultipliedFirst || alpha == .noneSkipFirst
    isReversed = CGBitmapInfo(rawValue: info).intersection(.byteOrderMask) == .byteOrder32Little
  }

  func read(_ memory: UnsafeRawPointer, width: Int, height: Int) -> Bitmap {
    var bitmap = Bitmap(width: width, height: height)
    for y in 0..<height {
      let row = memory + y * bytesPerRow
      for x in 0..<width {
        var pixel: UInt32 =
          isGray
          ? UInt32(row.load(fromByteOffset: x, as: UInt8.self)) * 0x010101
          : row.loadUnaligned(fromByteOffset: x * 4, as: UInt32.self)
        if isReversed, !isGray { pixel = pixel.byteSwapped }
        if isAlphaFirst { pixel = (pixel >> 8) | (pixel << 24) }
        bitmap[x, y] = hasAlpha ? pixel : pixel | 0xFF00_0000
      }
    }
    return bitmap
  }

  func write(_ bitmap: Bitmap, to memory: UnsafeMutableRawPointer) {
    for y in 0..<bitmap.height {
      let row = memory + y * bytesPerRow
      for x in 0..<bitmap.width {
        var pixel: UInt32 = bitmap[x, y]
        if isGray {
          row.storeBytes(of: Self.gray(pixel), toByteOffset: x, as: UInt8.self)
          continue
        }
        if isAlphaFirst { pixel = (pixel << 8) | (pixel >> 24) }
        row.storeBytes(
          of: isReversed ? pixel.byteSwapped : pixel, toByteOffset: x * 4, as: UInt32.self)
      }
    }
  }

  /// Rec. 709 weights, in 256ths.
  private static func gray(_ pixel: UInt32) -> UInt8 {
    let red: UInt32 = (pixel & 0xFF) * 54
    let green: UInt32 = ((pixel >> 8) & 0xFF) * 183
    let blue: UInt32 = ((pixel >> 16) & 0xFF) * 19
    return UInt8((red + green + blue) >> 8)
  }
}
