import CStillsColor
import StillsImageFormats
import StillsRasterizer

/// A file's picture in sRGB.
struct ConvertedPicture {
  /// Rounding an sRGB colour to 8 bits of a wider space can take it this far out.
  private static let gamutSlack: Float = 0.05

  private(set) var bitmap: Bitmap
  /// The name of the file's own colour space; nil for sRGB.
  private(set) var origin: String?
  /// The pixels that sRGB has no colour for, and so can't be equal to any of its own.
  private(set) var pixelsOutOfGamut: Int = 0

  init(_ bitmap: Bitmap) {
    self.bitmap = bitmap
  }

  /// Throws `PictureFileError`.
  init(_ file: PictureFile) throws {
    let profile: OpaquePointer?
    switch file.colorSpace {
    case nil:
      bitmap = try file.decoding { try PNG.decode(file.bytes) }
      return
    case .unconvertible(let name):
      throw PictureFileError(path: file.path, problem: .colorSpace(name))
    case .profile(let bytes):
      profile = stills_profile_open(bytes, bytes.count)
      origin = profile.map(Self.name)
    case .described(let name, let points, let curve):
      profile = stills_profile_make(points, curve)
      origin = name
    }
    defer { profile.map(stills_profile_close) }
    guard let transform = profile.flatMap(stills_transform_open) else {
      throw PictureFileError(
        path: file.path, problem: .colorSpace(origin ?? "a damaged colour profile"))
    }
    defer { stills_transform_close(transform) }
    bitmap = Bitmap(width: file.size.width, height: file.size.height)
    try fill(from: file.decoding { try PNGReader.wideSamples(of: file.bytes) }, through: transform)
  }

  private static func name(of profile: OpaquePointer) -> String {
    var name = [UInt8](repeating: 0, count: 80)
    stills_profile_name(profile, &name, name.count)
    return "the colour profile "
      + Wording.quoted(String(decoding: name.prefix { $0 != 0 }, as: UTF8.self))
  }

  private mutating func fill(from samples: [UInt16], through transform: OpaquePointer) {
    var last: (samples: ArraySlice<UInt16>, pixel: UInt32, isOutside: Bool) = ([], 0, false)
    var color: [Float] = [0, 0, 0]
    for index in bitmap.pixels.indices {
      let own = samples[4 * index..<4 * index + 4]
      // Screens are runs of one colour, and converting is costly.
      if own != last.samples {
        own.withUnsafeBufferPointer { stills_transform_apply(transform, $0.baseAddress, &color, 1) }
        let alpha = (UInt32(own[4 * index + 3]) + 128) / 257
        let pixel = color.reversed().reduce(alpha) {
          $0 << 8 | UInt32(($1 > 0 ? min($1, 1) * 255 : 0).rounded())
        }
        let isOutside = alpha > 0 && color.contains { abs($0 - 0.5) > 0.5 + Self.gamutSlack }
        last = (own, Alpha.premultiplied(pixel), isOutside)
      }
      bitmap.pixels[index] = last.pixel
      if last.isOutside { pixelsOutOfGamut += 1 }
    }
  }
}
