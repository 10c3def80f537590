import Glibc

/// One end of a socket that carries whole messages, each preceded by its length.
package struct Channel: Sendable {
  package static let headerSize: Int = MemoryLayout<UInt32>.size

  package let descriptor: Int32

  package init(descriptor: Int32) {
    self.descriptor = descriptor
  }

  /// False if the other end is gone, which never raises `SIGPIPE`.
  @discardableResult
  package func send(_ message: [UInt8]) -> Bool {
    guard let length = UInt32(exactly: message.count) else { return false }
    let header = withUnsafeBytes(of: length) { Array($0) }
    // One write wakes the reader once, but isn't worth copying a large message for.
    return message.count < 1 << 20 ? write(header + message) : write(header) && write(message)
  }

  private func write(_ part: [UInt8]) -> Bool {
    part.withUnsafeBytes { bytes in
      Self.transfer(bytes.count) {
        Glibc.send(descriptor, bytes.baseAddress?.advanced(by: $0), $1, Int32(MSG_NOSIGNAL))
      }
    }
  }

  /// Waits for the next message; nil if the other end is gone.
  package func receive() -> [UInt8]? {
    guard let header = receive(count: Self.headerSize) else { return nil }
    return receive(count: Self.length(in: header))
  }

  /// The length of the message that `bytes`, which hold at least a header, begin.
  package static func length(in bytes: [UInt8]) -> Int {
    Int(bytes.withUnsafeBytes { $0.loadUnaligned(as: UInt32.self) })
  }

  private func receive(count: Int) -> [UInt8]? {
    let bytes = [UInt8](unsafeUninitializedCapacity: count) { buffer, initialized in
      let start = buffer.baseAddress
      let isWhole = Self.transfer(count) { read(descriptor, start?.advanced(by: $0), $1) }
      initialized = isWhole ? count : 0
    }
    return bytes.count == count ? bytes : nil
  }

  private static func transfer(_ count: Int, step: (_ done: Int, _ left: Int) -> Int) -> Bool {
    var done = 0
    while done < count {
      let moved = step(done, count - done)
      if moved < 0, errno == EINTR { continue }
      guard moved > 0 else { return false }
      done += moved
    }
    return true
  }
}
