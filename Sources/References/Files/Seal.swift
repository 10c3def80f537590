import StillsImageFormats
import StillsRasterizer

/// The chunk that lets an unchanged picture be judged without decoding its reference.
///
/// It hashes every earlier byte of the file together with the pixels. A digest of the pixels alone
/// would be unsound, since an editor can paint on a file and keep its chunks.
enum Seal {
  static let chunkType: String = "stSL"
  private static let version: UInt8 = 1

  static func data(binding earlierBytes: ArraySlice<UInt8>, to picture: Digest) -> [UInt8] {
    let file = earlierBytes.withUnsafeBytes { Digest($0) }
    return [version] + Digest(file.bytes + picture.bytes).bytes
  }
}

extension Bitmap {
  /// A hash of the size and the pixels.
  package var digest: Digest { digest(ofContents: pixels.withUnsafeBytes { Digest($0) }) }

  fileprivate func digest(ofContents contents: Digest) -> Digest {
    Digest(UInt32(width).bigEndianBytes + UInt32(height).bigEndianBytes + contents.bytes)
  }
}

extension Renderer {
  /// Renders, and returns the bitmap's digest, which is quicker to take on the way.
  package func renderAndDigest(_ list: DisplayList, into bitmap: inout Bitmap) -> Digest {
    let contents = Digest(streaming: { render(list, into: &bitmap, finished: $0) })
    return bitmap.digest(ofContents: contents)
  }
}
