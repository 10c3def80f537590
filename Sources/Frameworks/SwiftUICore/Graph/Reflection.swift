/// The layout of types, from the runtime functions that `Mirror` is built on.
package enum Reflection {
  package struct Field {
    package let name: String
    package let offset: Int
    package let type: Any.Type
    /// False for weak and unowned references, which aren't stored as their type says.
    package let isStrong: Bool
  }

  private static let structKind: Int = 0x200
  private static let enumKind: Int = 0x201
  private static let optionalKind: Int = 0x202
  private static let tupleKind: Int = 0x301
  private static let genericFlag: UInt32 = 0x80
  /// A parameter that is a type, not a pack or a value, and whose argument the metadata holds.
  private static let plainParameter: UInt8 = 0x80

  /// The stored properties of a struct or tuple; nil for any other kind of type.
  package static func fields(of type: Any.Type) -> [Field]? {
    guard [structKind, tupleKind].contains(word(0, of: type)) else { return nil }
    return (0..<fieldCount(type)).map { index in
      var info = FieldInfo()
      let fieldType = fieldType(type, index, &info)
      defer { info.free?(info.name) }
      return Field(
        name: info.name.map { String(cString: $0) } ?? "", offset: fieldOffset(type, index),
        type: fieldType, isStrong: info.isStrong)
    }
  }

  /// The types in a tuple, or the generic arguments of a struct or enum, as far as they are plain.
  static func components(of type: Any.Type) -> [Any.Type] {
    if word(0, of: type) == tupleKind { return fields(of: type)?.map(\.type) ?? [] }
    guard let descriptor = descriptor(of: type), descriptor.load(as: UInt32.self) & genericFlag != 0
    else { return [] }
    // The generic header's count of parameters, and then a byte for each.
    let count = Int(descriptor.load(fromByteOffset: 36, as: UInt16.self))
    let parameters = UnsafeRawBufferPointer(start: descriptor + 44, count: count)
    guard parameters.allSatisfy({ $0 == plainParameter }) else { return [] }
    return (0..<count).map { unsafeBitCast(word(2 + $0, of: type), to: Any.Type.self) }
  }

  /// The type's name with no module and no generic arguments.
  package static func name(of type: Any.Type) -> String {
    descriptor(of: type).map(name(in:)) ?? String(String(describing: type).prefix { $0 != "<" })
  }

  /// Read from the type's descriptor: printing a view's whole type can take milliseconds.
  package static func module(of type: Any.Type) -> String {
    guard var context = descriptor(of: type) else { return "" }
    while case let offset = Int(context.load(fromByteOffset: 4, as: Int32.self)), offset != 0 {
      let target = context + 4 + (offset & ~1)
      context = offset & 1 == 0 ? target : target.load(as: UnsafeRawPointer.self)
    }
    return name(in: context)
  }

  private static func word(_ index: Int, of type: Any.Type) -> Int {
    unsafeBitCast(type, to: UnsafePointer<Int>.self)[index]
  }

  private static func descriptor(of type: Any.Type) -> UnsafeRawPointer? {
    guard [structKind, enumKind, optionalKind].contains(word(0, of: type)) else { return nil }
    return UnsafeRawPointer(bitPattern: word(1, of: type))
  }

  private static func name(in descriptor: UnsafeRawPointer) -> String {
    let name = descriptor + 8 + Int(descriptor.load(fromByteOffset: 8, as: Int32.self))
    return String(cString: name.assumingMemoryBound(to: CChar.self))
  }
}

private struct FieldInfo {
  var name: UnsafePointer<CChar>?
  var free: (@convention(c) (UnsafePointer<CChar>?) -> Void)?
  var isStrong: Bool = false
  var isVariable: Bool = false
}

@_silgen_name("swift_reflectionMirror_recursiveCount")
private func fieldCount(_ type: Any.Type) -> Int

@_silgen_name("swift_reflectionMirror_recursiveChildOffset")
private func fieldOffset(_ type: Any.Type, _ index: Int) -> Int

@_silgen_name("swift_reflectionMirror_recursiveChildMetadata")
private func fieldType(
  _ type: Any.Type, _ index: Int, _ info: UnsafeMutablePointer<FieldInfo>
) -> Any.Type
