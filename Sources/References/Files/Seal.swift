import StillsImageFormats
import StillsRasterizer

/// The chunk that lets an unchanged picture be judged without decoding its reference.
///
/// It hashes every earlier byte of the file together with the pixels. A digest of the pixels alone
/// would be unsound, since an editor can paint on a file and keep its chunks.
enum Seal {
  static let chunkType: String = "stSL"
  private static let version: UInt8 = 1

  static func data(binding earlierBytes: ArraySlice<UInt8>, to bitmap: Bitmap) -> [UInt8] {
    let file = earlierBytes.withUnsafeBytes { Digest($0) }
    return [version] + Digest(file.bytes + bitmap.digest.bytes).bytes
  }
}

extension Bitmap {
  /// A hash of the size and the pixels.
  package var digest: Digest {
    let contents = pixels.withUnsafeBytes { Digest($0) }
    return Digest(UInt32(width).bigEndianBytes + UInt32(height).bigEndianBytes + contents.bytes)
  }
}
