import StillsSupport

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
