import CStillsHash

/// Short names for contents, by which the cache knows what has changed.
enum Fingerprint {
  static func of(bytes: [UInt8]) -> String {
    let digits = String(stills_hash64(bytes, bytes.count), radix: 16)
    return String(repeating: "0", count: 16 - digits.count) + digits
  }

  static func of(_ parts: [String]) -> String {
    of(bytes: Array(parts.joined(separator: "\0").utf8))
  }
}
