import StillsRasterizer

extension PNG {
  /// The picture as iOS shows it: in sRGB and upright, also if Apple's tools have crushed the file.
  static func decodeAsShown(_ bytes: [UInt8], warn: (String) -> Void) throws -> Bitmap {
    let chunks = try chunks(in: bytes)
    func data(ofChunk type: String) -> [UInt8]? {
      chunks.first { $0.type == type }.flatMap { intactData(of: $0, in: bytes) }
    }
    let isCrushed = chunks.first?.type == CrushedPNG.chunkType
    let space = ColorSpace.named(by: data(ofChunk:))
    var bitmap: Bitmap
    if space == nil, !isCrushed {
      bitmap = try decode(bytes)
    } else if let space, !isCrushed, try header(of: bytes).bitDepth == 16 {
      bitmap = try decode(bytes)
      if let profile = ColorProfile(space, isExact: true, warn: warn) {
        bitmap.pixels = profile.convert(wide: try PNGReader.wideSamples(of: bytes)).pixels
      }
    } else {
      bitmap =
        try isCrushed
        ? CrushedPNG.straightPixels(of: bytes, chunks: chunks) : PNGReader.straightPixels(of: bytes)
      space.flatMap { ColorProfile($0, warn: warn) }?.convert(&bitmap.pixels)
      bitmap.pixels = bitmap.pixels.map(Alpha.premultiplied)
    }
    return orientation(among: chunks, in: bytes)?.upright(bitmap) ?? bitmap
  }

  static func layout(of bytes: [UInt8]) throws -> ImageFile.Layout {
    let header = try header(of: bytes)
    return try (header.width, header.height, orientation(among: chunks(in: bytes), in: bytes))
  }

  private static func orientation(among chunks: [Chunk], in bytes: [UInt8]) -> ExifOrientation? {
    let exif = chunks.first { $0.type == "eXIf" }.flatMap { intactData(of: $0, in: bytes) }
    return exif.flatMap(ExifOrientation.init)
  }
}
