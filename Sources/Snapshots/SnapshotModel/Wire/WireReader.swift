import StillsImageFormats
import StillsRasterizer

/// Why bytes could not be read back.
package enum WireError: Error, Equatable, CustomStringConvertible {
  case damaged
  case nestedTooDeeply

  package var description: String {
    switch self {
    case .damaged: "Its answer was cut off or damaged."
    case .nestedTooDeeply:
      "It has more than \(WireReader.deepestNesting) effects inside one another, the limit."
    }
  }
}

/// Reads what a `WireWriter` wrote, checking every length against the bytes that are there.
package struct WireReader {
  /// Bounds the stack that reading and rasterizing a display list need.
  package static let deepestNesting: Int = 2_000

  private let bytes: [UInt8]
  private var offset: Int = 0
  private var bitmaps: [Bitmap] = []
  /// Those that came encoded.
  private(set) var pictures: [DeferredPicture] = []
  private var depth: Int = 0

  package init(_ bytes: [UInt8]) {
    self.bytes = bytes
  }

  package mutating func read<Value: WireValue>() throws(WireError) -> Value {
    try Value(from: &self)
  }

  package mutating func readPlain<Plain>() throws(WireError) -> Plain {
    let range = try take(MemoryLayout<Plain>.size)
    return bytes.withUnsafeBytes {
      $0.loadUnaligned(fromByteOffset: range.lowerBound, as: Plain.self)
    }
  }

  package mutating func readPlainArray<Plain>() throws(WireError) -> [Plain] {
    let count = try readCount()
    let range = try take(count * MemoryLayout<Plain>.stride)
    return Array(unsafeUninitializedCapacity: count) { buffer, initialized in
      bytes.withUnsafeBytes {
        UnsafeMutableRawBufferPointer(buffer).copyMemory(from: .init(rebasing: $0[range]))
      }
      initialized = count
    }
  }

  package mutating func readTag() throws(WireError) -> UInt8 {
    try readPlain()
  }

  /// A number of things to come, each of which takes at least a byte.
  mutating func readCount() throws(WireError) -> Int {
    let count: Int = try readPlain()
    guard count >= 0, count <= bytes.count - offset else { throw .damaged }
    return count
  }

  mutating func readString() throws(WireError) -> String {
    String(decoding: bytes[try take(readCount())], as: UTF8.self)
  }

  mutating func readSharedBitmap() throws(WireError) -> Bitmap {
    let isEncoded: Bool = try read()
    return try isEncoded ? readPicture().bitmap : readPixels()
  }

  private mutating func readPicture() throws(WireError) -> DeferredPicture {
    let index: Int = try readPlain()
    if pictures.indices.contains(index) { return pictures[index] }
    let name = try readString()
    let file: [UInt8] = try readPlainArray()
    guard index == pictures.count, let picture = try? DeferredPicture.shared(file, name: name)
    else { throw .damaged }
    pictures.append(picture)
    return picture
  }

  private mutating func readPixels() throws(WireError) -> Bitmap {
    let index: Int = try readPlain()
    if bitmaps.indices.contains(index) { return bitmaps[index] }
    let width: Int = try readPlain()
    let height: Int = try readPlain()
    let pixels: [UInt32] = try readPlainArray()
    guard index == bitmaps.count, width >= 0, height >= 0,
      width.multipliedReportingOverflow(by: height) == (pixels.count, false)
    else { throw .damaged }
    bitmaps.append(Bitmap(width: width, height: height, pixels: pixels))
    return bitmaps[index]
  }

  mutating func readNestedItems() throws(WireError) -> [DisplayItem] {
    guard depth < Self.deepestNesting else { throw .nestedTooDeeply }
    depth += 1
    defer { depth -= 1 }
    return try read()
  }

  private mutating func take(_ count: Int) throws(WireError) -> Range<Int> {
    guard count <= bytes.count - offset else { throw .damaged }
    defer { offset += count }
    return offset..<offset + count
  }
}
