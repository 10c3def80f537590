import StillsRasterizer
import StillsSupport
import Synchronization

/// A large picture that stays encoded until its pixels are read.
///
/// Layout needs only its size. So a preview's process passes the file on, and the command decodes
/// it once for all the previews that show it.
package final class DeferredPicture: PixelSupplier {
  private struct Decoded {
    var pixels: [UInt32]
    var warnings: [String]
  }

  /// Below this, decoding takes less time than the rest of a preview.
  private static let leastPixels: Int = 500_000
  /// The pictures that were used last are kept, up to this many pixels: a gigabyte.
  private static let keptPixels: Int = 250_000_000
  private static let recent: Mutex<[DeferredPicture]> = Mutex([])
  private static let isWanted: Atomic<Bool> = Atomic(false)

  package let bytes: [UInt8]
  /// What warnings call it.
  package let name: String
  private let size: (width: Int, height: Int)
  private let decoded: Mutex<Decoded?> = Mutex(nil)

  private init(_ bytes: [UInt8], name: String, size: (width: Int, height: Int)) {
    self.bytes = bytes
    self.name = name
    self.size = size
  }

  /// For a process whose drawings are rasterized by another.
  package static func deferFromNowOn() { isWanted.store(true, ordering: .relaxed) }

  /// The picture in a file, which is decoded at once unless it is worth deferring.
  package static func bitmap(of bytes: [UInt8], name: String, warn: (String) -> Void) throws
    -> Bitmap
  {
    guard isWanted.load(ordering: .relaxed), let size = try? ImageFile.size(of: bytes),
      size.width * size.height >= leastPixels
    else { return try ImageFile.decode(bytes) { warn("\(name): \($0)") } }
    return try shared(bytes, name: name).bitmap
  }

  /// The same object for the same file, as long as there is room to keep it.
  package static func shared(_ bytes: [UInt8], name: String) throws -> DeferredPicture {
    try recent.withLock { recent in
      let known = recent.firstIndex { $0.name == name && $0.bytes == bytes }
      let picture =
        try known.map { recent.remove(at: $0) }
        ?? DeferredPicture(bytes, name: name, size: ImageFile.size(of: bytes))
      recent.insert(picture, at: 0)
      while recent.map(\.count).reduce(0, +) > keptPixels { recent.removeLast() }
      return picture
    }
  }

  package var bitmap: Bitmap { Bitmap(width: size.width, height: size.height, supplier: self) }

  /// What decoding has to say, for the snapshots that show the picture.
  package var warnings: [String] { decoding.warnings }

  /// Only a preview's own code reads pixels where warnings are collected.
  package var pixels: [UInt32] {
    let decoding = decoding
    if Self.isWanted.load(ordering: .relaxed) { decoding.warnings.forEach(Diagnostics.warn) }
    return decoding.pixels
  }

  private var count: Int { size.width * size.height }

  private var decoding: Decoded {
    decoded.withLock { decoded in
      let result = decoded ?? decode()
      decoded = result
      return result
    }
  }

  /// As on iOS, a file whose header is whole keeps its size, whatever is wrong further on.
  private func decode() -> Decoded {
    var warnings: [String] = []
    do {
      let bitmap = try ImageFile.decode(bytes) { warnings.append("\(name): \($0)") }
      return Decoded(pixels: bitmap.pixels, warnings: warnings)
    } catch {
      let clear = [UInt32](repeating: 0, count: count)
      return Decoded(pixels: clear, warnings: ["\(name) is left out: \(error)"])
    }
  }
}
