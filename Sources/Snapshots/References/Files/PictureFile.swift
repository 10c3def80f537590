import StillsImageFormats
import StillsRasterizer
import StillsSnapshotModel
import StillsSupport

/// A PNG file that is whole and within the size limit, with whatever Stills noted in it.
///
/// Everything here throws `PictureFileError`.
package struct PictureFile: Sendable {
  package let path: String
  package let bytes: [UInt8]
  package let header: PNG.Header
  private let chunks: [PNG.Chunk]

  /// Nil if there is no file at the path.
  package static func read(at path: String) throws -> PictureFile? {
    let bytes: [UInt8]?
    do {
      bytes = try FileStorage.read(path)
    } catch let error as FileStorage.Failure {
      throw PictureFileError(path: path, problem: .unreadable(error.reason))
    }
    return try bytes.map { try PictureFile(bytes: $0, path: path) }
  }

  package init(bytes: [UInt8], path: String = "") throws {
    self.bytes = bytes
    self.path = path
    do {
      chunks = try PNG.chunks(in: bytes)
      header = try PNG.header(of: bytes)
    } catch let error as ImageError {
      throw PictureFileError(path: path, bytes: bytes, error: error)
    }
  }

  package var size: Comparison.Size { Comparison.Size(width: header.width, height: header.height) }

  /// The digest of the file's bytes, which a report calls `referenceDigest`.
  package var digest: String { Digest(bytes).hex }

  /// False for another tool's picture, and for one of ours that lost its chunks in re-saving.
  package var isWrittenByStills: Bool { chunks.contains { $0.type == PictureNotes.chunkType } }

  package var notes: PictureNotes? {
    data(ofChunk: PictureNotes.chunkType).flatMap(PictureNotes.init(chunkData:))
  }

  /// What was drawn, if the file still says.
  package var elements: [DrawnElement]? {
    data(ofChunk: ElementList.chunkType).flatMap(ElementList.decode)
  }

  var colorSpace: ColorSpace? { ColorSpace.named(by: data(ofChunk:)) }

  /// In sRGB.
  package func decode() throws -> Bitmap {
    try ConvertedPicture(self).bitmap
  }

  /// True only if this file is, byte for byte, one that Stills wrote for the bitmap with this digest.
  func isSealed(around picture: Digest) -> Bool {
    guard let seal = chunks.dropLast().last, seal.type == Seal.chunkType else { return false }
    return bytes[seal.data].elementsEqual(Seal.data(binding: bytes[..<seal.start], to: picture))
  }

  /// Runs a step of decoding, and names this file in its error.
  func decoding<Result>(_ step: () throws -> Result) throws -> Result {
    do {
      return try step()
    } catch let error as ImageError {
      throw PictureFileError(path: path, bytes: bytes, error: error)
    }
  }

  private func data(ofChunk type: String) -> [UInt8]? {
    chunks.first { $0.type == type }.flatMap { PNG.intactData(of: $0, in: bytes) }
  }
}
