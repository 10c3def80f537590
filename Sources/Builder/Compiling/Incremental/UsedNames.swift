import Foundation

/// The names that the compiler looked up while it compiled a file, found or not.
struct UsedNames {
  /// One on each line, so that `strstr` can search them.
  let text: [UInt8]

  init(text: [UInt8]) {
    self.text = text
  }

  /// Reads the table of identifiers in a `.swiftdeps` file, which begins with the file's own path.
  ///
  /// The file is an LLVM bitstream. An identifier is a 32-bit word, with a code in 8 bits and then
  /// a length in groups of 6, and its bytes up to the next word. Nil for any other format.
  /// `known` has the names in each identifier of earlier files, which are mostly the same.
  init?(dependencies data: Data, writtenTo path: String, known: inout [String: [String]]) {
    guard let first = data.range(of: Data(path.utf8))?.lowerBound, first >= 4 else { return nil }
    let bytes = [UInt8](data)
    let code = bytes[first - 4]
    var names: Set<String> = []
    var hasReachedModules = false
    var offset = first - 4
    while offset + 4 <= bytes.count, bytes[offset] == code {
      let end = offset + 4 + Self.length(in: bytes, at: offset)
      guard end <= bytes.count else { return nil }
      let identifier = String(decoding: bytes[(offset + 4)..<end], as: UTF8.self)
      if identifier.hasSuffix(".swiftmodule") {
        hasReachedModules = true
      } else {
        let found = known[identifier] ?? Self.names(in: identifier)
        known[identifier] = found
        for name in found { names.insert(name) }
      }
      offset = (end + 3) & ~3
    }
    guard hasReachedModules else { return nil }
    text = Array("\n\(names.joined(separator: "\n"))\n".utf8)
  }

  func holdsAny(of names: [String]) -> Bool {
    names.contains { text.holds("\n\($0)\n") }
  }

  private static func length(in bytes: [UInt8], at offset: Int) -> Int {
    var bits = bytes.withUnsafeBytes { $0.loadUnaligned(fromByteOffset: offset, as: UInt32.self) }
    bits = bits.littleEndian >> 8
    var length = 0
    var shift = 0
    while true {
      length |= Int(bits & 31) << shift
      guard bits & 32 != 0 else { return length }
      bits >>= 6
      shift += 5
    }
  }

  /// A type in which a member was looked up is written as its mangled name.
  private static func names(in identifier: String) -> [String] {
    let plain = ModuleInterface.key(for: identifier)
    let words = ("$s" + identifier).demangled?.utf8.split(whereSeparator: ".:()<>".utf8.contains)
    return [plain]
      + (words ?? []).map { word in
        // A private type is written `(Name in _discriminator)`.
        let name = String(Substring(word)).components(separatedBy: " in _")[0]
        return ModuleInterface.key(for: name.replacingOccurrences(of: "`", with: ""))
      }
  }
}
