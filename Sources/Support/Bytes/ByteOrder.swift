extension FixedWidthInteger {
  /// The bytes of this number, most significant first.
  package var bigEndianBytes: [UInt8] {
    withUnsafeBytes(of: bigEndian) { Array($0) }
  }
}

extension Array where Element == UInt8 {
  /// The unsigned number stored in `size` bytes, or nil if they run past the end.
  package func integer(at offset: Int, size: Int, isBigEndian: Bool = true) -> Int? {
    guard offset >= 0, offset + size <= count else { return nil }
    return (0..<size).reduce(0) { value, index in
      value << 8 | Int(self[offset + (isBigEndian ? index : size - 1 - index)])
    }
  }
}
