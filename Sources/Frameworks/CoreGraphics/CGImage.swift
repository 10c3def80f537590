import StillsRasterizer

/// Where a pixel keeps its alpha, and whether its colours are multiplied by it.
public enum CGImageAlphaInfo: UInt32, Sendable {
  case none, premultipliedLast, premultipliedFirst, last, first
  case noneSkipLast, noneSkipFirst, alphaOnly
}

/// The layout of a bitmap's pixels.
public struct CGBitmapInfo: OptionSet, Sendable {
  public let rawValue: UInt32

  public init(rawValue: UInt32) { self.rawValue = rawValue }

  public static let alphaInfoMask: CGBitmapInfo = CGBitmapInfo(rawValue: 0x1F)
  public static let byteOrderMask: CGBitmapInfo = CGBitmapInfo(rawValue: 0x7000)
  public static let byteOrder32Little: CGBitmapInfo = CGBitmapInfo(rawValue: 0x2000)
  public static let byteOrder32Big: CGBitmapInfo = CGBitmapInfo(rawValue: 0x4000)
}

/// A bitmap, always held as premultiplied 8-bit RGBA.
public final class CGImage: Hashable, Sendable {
  package let bitmap: Bitmap

  package init(_ bitmap: Bitmap) { self.bitmap = bitmap }

  public var width: Int { bitmap.width }
  public var height: Int { bitmap.height }
  public var bitsPerComponent: Int { 8 }
  public var bitsPerPixel: Int { 32 }
  public var bytesPerRow: Int { width * 4 }
  public var colorSpace: CGColorSpace? { .standardRGB }
  public var alphaInfo: CGImageAlphaInfo { .premultipliedLast }
  public var bitmapInfo: CGBitmapInfo { CGBitmapInfo(rawValue: alphaInfo.rawValue) }

  public func copy() -> CGImage? { self }

  public func cropping(to rect: CGRect) -> CGImage? {
    let kept = rect.integral.intersection(CGRect(x: 0, y: 0, width: width, height: height))
    guard kept.width >= 1, kept.height >= 1, kept.minX >= 0, kept.minY >= 0 else { return nil }
    let pixels = (Int(kept.minY)..<Int(kept.maxY)).flatMap { row in
      bitmap.pixels[(row * width + Int(kept.minX))..<(row * width + Int(kept.maxX))]
    }
    return CGImage(Bitmap(width: Int(kept.width), height: Int(kept.height), pixels: pixels))
  }

  public static func == (a: CGImage, b: CGImage) -> Bool { a === b }
  public func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
