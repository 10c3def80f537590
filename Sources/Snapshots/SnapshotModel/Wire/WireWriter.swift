import StillsImageFormats
import StillsRasterizer

/// A value that can be sent between two processes of one build, on one machine.
package protocol WireValue {
  func write(to writer: inout WireWriter)
  init(from reader: inout WireReader) throws(WireError)
}

/// Turns values into bytes. Plain data is copied as it lies in memory, which is why it is fast.
package struct WireWriter {
  /// All but the bitmaps' pixels.
  private var bytes: [UInt8] = []
  /// With where their pixels belong. Holding them keeps their addresses from being used again.
  private var bitmaps: [(bitmap: Bitmap, offset: Int)] = []
  private var bitmapIndices: [UnsafeRawPointer?: Int] = [:]
  private var pictures: [DeferredPicture] = []

  package init() {
    bytes.reserveCapacity(4096)
  }

  /// Pixels can be hundreds of megabytes, so they are copied once, when their sum is known.
  package var message: [UInt8] {
    guard !bitmaps.isEmpty else { return bytes }
    var message = [UInt8]()
    var start = 0
    message.reserveCapacity(bitmaps.reduce(bytes.count) { $0 + $1.bitmap.pixels.count * 4 })
    for (bitmap, offset) in bitmaps {
      message += bytes[start..<offset]
      bitmap.pixels.withUnsafeBytes { message.append(contentsOf: $0) }
      start = offset
    }
    message += bytes[start...]
    return message
  }

  package mutating func write(_ value: some WireValue) {
    value.write(to: &self)
  }

  package mutating func write<Plain>(plain value: Plain) {
    precondition(_isPOD(Plain.self), "Only values without references can be copied as bytes")
    withUnsafeBytes(of: value) { bytes.append(contentsOf: $0) }
  }

  package mutating func write<Plain>(plainArray values: [Plain]) {
    precondition(_isPOD(Plain.self), "Only values without references can be copied as bytes")
    write(plain: values.count)
    values.withUnsafeBytes { bytes.append(contentsOf: $0) }
  }

  /// A bitmap that is drawn many times is written once, and then named by its number.
  mutating func write(sharing bitmap: Bitmap) {
    let picture = bitmap.supplier as? DeferredPicture
    write(picture != nil)
    if let picture { write(sharing: picture) } else { write(pixelsOf: bitmap) }
  }

  private mutating func write(sharing picture: DeferredPicture) {
    if let index = pictures.firstIndex(where: { $0 === picture }) { return write(plain: index) }
    write(plain: pictures.count)
    write(picture.name)
    write(plainArray: picture.bytes)
    pictures.append(picture)
  }

  private mutating func write(pixelsOf bitmap: Bitmap) {
    let address = bitmap.pixels.withUnsafeBytes { $0.baseAddress }
    if let index = bitmapIndices[address], bitmaps[index].bitmap == bitmap {
      return write(plain: index)
    }
    bitmapIndices[address] = bitmaps.count
    write(plain: bitmaps.count)
    write(plain: bitmap.width)
    write(plain: bitmap.height)
    write(plain: bitmap.pixels.count)
    bitmaps.append((bitmap, bytes.count))
  }
}
