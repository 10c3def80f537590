import CStillsPNG
import Glibc

/// Whole-buffer compression in the zlib format.
package enum Zlib {
  package static func compress(_ bytes: [UInt8]) throws -> [UInt8] {
    guard let compressed = stills_zlib_compress(bytes, bytes.count).take() else {
      throw ImageError.outOfMemory
    }
    return compressed
  }

  /// Nil if the data is damaged or holds more than `limit` bytes.
  package static func expand(_ bytes: [UInt8], limit: Int) -> [UInt8]? {
    stills_zlib_expand(bytes, bytes.count, limit).take()
  }
}

extension StillsBuffer {
  /// Copies the bytes out and frees them.
  func take() -> [UInt8]? {
    guard let bytes else { return nil }
    defer { free(bytes) }
    return Array(UnsafeBufferPointer(start: bytes, count: count))
  }
}
