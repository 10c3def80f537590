import CStillsHash

/// An XXH3-128 hash: fast and the same everywhere, but no defence against forgery.
package struct Digest: Hashable, Sendable {
  private let high: UInt64
  private let low: UInt64

  /// Hashes bytes that arrive in parts.
  package final class Stream {
    private let state: UnsafeMutableRawPointer = stills_hash128_begin()

    package init() {}

    deinit {
      stills_hash128_end(state)
    }

    package func add(_ part: UnsafeRawBufferPointer) {
      stills_hash128_add(state, part.baseAddress, part.count)
    }

    package var digest: Digest { Digest(hash: stills_hash128_result(state)) }
  }

  private init(hash: StillsHash128) {
    high = hash.high
    low = hash.low
  }

  package init(_ buffer: UnsafeRawBufferPointer) {
    self.init(hash: stills_hash128(buffer.baseAddress, buffer.count))
  }

  package init(_ bytes: [UInt8]) {
    self = bytes.withUnsafeBytes { Digest($0) }
  }

  package init(_ text: String) {
    self.init(Array(text.utf8))
  }

  /// The 16 bytes, most significant first.
  package var bytes: [UInt8] { high.bigEndianBytes + low.bigEndianBytes }

  /// 32 lower-case digits, as `xxhsum -H2` prints them.
  package var hex: String { Self.hex(high) + Self.hex(low) }

  /// XXH3-64.
  package static func hash64(_ bytes: [UInt8]) -> UInt64 {
    stills_hash64(bytes, bytes.count)
  }

  /// XXH3-64, as 16 lower-case digits.
  package static func hex64(_ bytes: [UInt8]) -> String {
    hex(hash64(bytes))
  }

  /// XXH3-64 of the text's UTF-8, as 16 lower-case digits.
  package static func hex64(_ text: String) -> String {
    hex(hash64(Array(text.utf8)))
  }

  private static func hex(_ value: UInt64) -> String {
    let digits = String(value, radix: 16)
    return String(repeating: "0", count: 16 - digits.utf8.count) + digits
  }
}
