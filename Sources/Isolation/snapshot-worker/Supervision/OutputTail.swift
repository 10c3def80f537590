import Glibc

/// The last things written to a descriptor, however much came before them.
struct OutputTail {
  private static let capacity: Int = 16_384

  let descriptor: Int32
  private var bytes: [UInt8] = []

  init(descriptor: Int32) {
    self.descriptor = descriptor
    _ = fcntl(descriptor, F_SETFL, O_NONBLOCK)
  }

  var text: String { String(decoding: bytes, as: UTF8.self) }

  /// Takes in what is there. False if there was nothing.
  mutating func readMore() -> Bool {
    var buffer = [UInt8](repeating: 0, count: Self.capacity)
    let count = read(descriptor, &buffer, buffer.count)
    guard count > 0 else { return false }
    bytes = Array(bytes.suffix(Self.capacity - count)) + buffer.prefix(count)
    return true
  }
}
