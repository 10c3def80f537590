import Glibc

/// Reads which types conform to a protocol from the records that the compiler leaves in every
/// executable and library, private types included. The layouts are those of Swift's stable ABI.
enum ConformanceRecords {
  struct Conformer {
    var module: String
    /// Without the module or the enclosing types.
    var name: String
    /// Nil for a generic type, which has no metadata without its arguments.
    var type: Any.Type?
  }

  private typealias Visitor = @convention(c) (UnsafeRawPointer, UnsafeMutableRawPointer) -> Bool
  private typealias Enumerator = @convention(c) (Visitor, UnsafeMutableRawPointer) -> Void
  private typealias MetadataAccessor = @convention(c) (Int) -> UnsafeRawPointer

  private static let word: Int = MemoryLayout<Int>.size

  /// In the order of loading, and within a library in that of its sources.
  ///
  /// - Parameter existential: Such as `(any Equatable).self`.
  static func conformers(to existential: Any.Type) -> [Conformer] {
    let wanted = unsafeBitCast(existential, to: UnsafeRawPointer.self)
      .load(fromByteOffset: word + 8, as: UnsafeRawPointer.self)
    var found: [Conformer] = []
    for section in sections() {
      for offset in stride(from: 0, to: section.count, by: 4) {
        guard let conformance = section.baseAddress.flatMap({ follow($0 + offset) }),
          follow(conformance) == wanted, let descriptor = typeDescriptor(of: conformance)
        else { continue }
        found.append(conformer(describedBy: descriptor))
      }
    }
    return found
  }

  private static func sections() -> [UnsafeRawBufferPointer] {
    guard let symbol = dlsym(dlopen(nil, RTLD_NOW), "swift_enumerateAllMetadataSections") else {
      return []
    }
    var sections: [UnsafeRawBufferPointer] = []
    let visit: Visitor = { image, context in
      // The conformances' start and length follow four words of header and the protocols' range.
      let fields = image.assumingMemoryBound(to: Int.self)
      context.assumingMemoryBound(to: [UnsafeRawBufferPointer].self).pointee.append(
        UnsafeRawBufferPointer(start: UnsafeRawPointer(bitPattern: fields[6]), count: fields[7]))
      return true
    }
    withUnsafeMutablePointer(to: &sections) {
      unsafeBitCast(symbol, to: Enumerator.self)(visit, $0)
    }
    return sections
  }

  private static func typeDescriptor(of conformance: UnsafeRawPointer) -> UnsafeRawPointer? {
    let isIndirect = conformance.load(fromByteOffset: 12, as: UInt32.self) >> 3 & 7 == 1
    let target = offset(conformance + 4)
    return isIndirect ? target?.load(as: UnsafeRawPointer?.self) : target
  }

  /// A descriptor holds flags, its parent, its name and, for a type, the accessor of its metadata.
  private static func conformer(describedBy descriptor: UnsafeRawPointer) -> Conformer {
    var module = descriptor
    while let parent = follow(module + 4) { module = parent }
    let isGeneric = descriptor.load(as: UInt32.self) & 0x80 != 0
    let accessor = isGeneric ? nil : offset(descriptor + 12)
    let metadata = accessor.map { unsafeBitCast($0, to: MetadataAccessor.self)(0) }
    return Conformer(
      module: name(in: module), name: name(in: descriptor),
      type: metadata.map { unsafeBitCast($0, to: Any.Type.self) })
  }

  private static func name(in descriptor: UnsafeRawPointer) -> String {
    offset(descriptor + 8).map { String(cString: $0.assumingMemoryBound(to: CChar.self)) } ?? ""
  }

  /// What a relative pointer points to.
  private static func offset(_ field: UnsafeRawPointer) -> UnsafeRawPointer? {
    let distance = Int(field.load(as: Int32.self))
    return distance == 0 ? nil : field + distance
  }

  /// The same for a pointer whose lowest bit says that it leads to another, absolute one.
  private static func follow(_ field: UnsafeRawPointer) -> UnsafeRawPointer? {
    let distance = Int(field.load(as: Int32.self))
    guard distance & 1 == 1 else { return offset(field) }
    return (field + (distance & ~1)).load(as: UnsafeRawPointer?.self)
  }
}
