import StillsSupport

/// Short names for contents, by which the cache knows what has changed.
enum Fingerprint {
  static func of(bytes: [UInt8]) -> String {
    Digest.hex64(bytes)
  }

  static func of(_ parts: [String]) -> String {
    of(bytes: Array(parts.joined(separator: "\0").utf8))
  }
}
