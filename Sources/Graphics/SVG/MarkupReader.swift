/// An XML element, with namespace prefixes dropped from SVG's own names.
final class MarkupElement {
  let name: String
  var attributes: [String: String] = [:]
  var children: [MarkupElement] = []
  var text: String = ""
  /// The document's root keeps every element alive.
  weak var parent: MarkupElement?

  init(name: String) {
    self.name = name
  }

  subscript(attribute: String) -> String? { attributes[attribute] }

  /// This element and all inside it, in document order.
  var subtree: [MarkupElement] { [self] + children.flatMap(\.subtree) }
}

/// Reads the XML of an SVG file. It opens no other file, and entities don't nest.
///
/// FoundationXML would do, but would load libxml2 into every process that draws a symbol.
struct MarkupReader {
  private let bytes: [UInt8]
  private var position: Int = 0
  private var entities: [String: String] = [
    "lt": "<", "gt": ">", "amp": "&", "quot": "\"", "apos": "'",
  ]
  /// How many more bytes entities may expand to.
  private var expansionBudget: Int = 16 << 20

  static func root(of data: [UInt8]) throws(SVGError) -> MarkupElement {
    var reader = MarkupReader(bytes: utf8(data))
    return try reader.readDocument()
  }

  private static func utf8(_ data: [UInt8]) -> [UInt8] {
    if data.starts(with: [0xEF, 0xBB, 0xBF]) { return Array(data.dropFirst(3)) }
    let isLittle = data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0x3C, 0])
    guard isLittle || data.starts(with: [0xFE, 0xFF]) || data.starts(with: [0, 0x3C]) else {
      return data
    }
    let units = stride(from: 0, to: data.count - 1, by: 2).map { index -> UInt16 in
      let unit = UInt16(data[index]) << 8 | UInt16(data[index + 1])
      return isLittle ? unit.byteSwapped : unit
    }
    return Array(String(decoding: units.drop { $0 == 0xFEFF }, as: UTF16.self).utf8)
  }

  private mutating func readDocument() throws(SVGError) -> MarkupElement {
    repeat { skipSpace() } while try skipDeclaration()
    guard take("<") else { throw .notSVG }
    let name = readName()
    guard name == "svg" || name.hasSuffix(":svg") else { throw .notSVG }
    return try readElement(named: name, prefix: String(name.dropLast(3)), depth: 1)
  }

  private mutating func readElement(
    named name: String, prefix: String, depth: Int
  ) throws(SVGError) -> MarkupElement {
    guard depth <= SVGImage.maximumDepth else { throw .tooDeep }
    let localName = name.hasPrefix(prefix) ? String(name.dropFirst(prefix.count)) : name
    let element = MarkupElement(name: localName)
    try readAttributes(of: element)
    if take("/>") { return element }
    guard take(">") else { throw malformed("the tag <\(name)> is not closed") }
    while !take("</") {
      guard position < bytes.count else { throw malformed("the file ends inside <\(name)>") }
      if take("<![CDATA[") {
        element.text += String(decoding: try read(through: "]]>"), as: UTF8.self)
      } else if try skipDeclaration() {
        continue
      } else if take("<") {
        let child = try readElement(named: readName(), prefix: prefix, depth: depth + 1)
        child.parent = element
        element.children.append(child)
      } else {
        element.text += try expanded(read { $0 != UInt8(ascii: "<") })
      }
    }
    let closing = readName()
    skipSpace()
    guard closing == name, take(">") else { throw malformed("</\(closing)> closes <\(name)>") }
    return element
  }

  private mutating func readAttributes(of element: MarkupElement) throws(SVGError) {
    while true {
      skipSpace()
      let name = readName()
      if name.isEmpty { return }
      skipSpace()
      guard take("="), let value = try readQuoted() else {
        throw malformed("the attribute \(name) has no quoted value")
      }
      element.attributes[name.hasSuffix(":href") ? "href" : name] = try expanded(value)
    }
  }

  /// Skips a comment, an instruction or a part of the document type, noting its entities.
  private mutating func skipDeclaration() throws(SVGError) -> Bool {
    if take("<!--") {
      _ = try read(through: "-->")
    } else if take("<?") {
      _ = try read(through: "?>")
    } else if take("<!DOCTYPE") {
      _ = read { $0 != UInt8(ascii: ">") && $0 != UInt8(ascii: "[") }
      if take("[") { try readEntities() }
      _ = try read(through: ">")
    } else {
      return false
    }
    return true
  }

  private mutating func readEntities() throws(SVGError) {
    skipSpace()
    while !take("]") {
      if take("<!ENTITY") {
        skipSpace()
        let name = readName()
        entities[name] = try readQuoted().map { String(decoding: $0, as: UTF8.self) }
      }
      _ = try read(through: take("<!--") ? "-->" : ">")
      skipSpace()
    }
  }

  private mutating func expanded(_ raw: ArraySlice<UInt8>) throws(SVGError) -> String {
    var result: [UInt8] = []
    var rest = raw
    while let start = rest.firstIndex(of: UInt8(ascii: "&")),
      let end = rest[start...].firstIndex(of: UInt8(ascii: ";"))
    {
      let name = String(decoding: rest[(start + 1)..<end], as: UTF8.self)
      let code =
        name.hasPrefix("#x") ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
      let value =
        name.hasPrefix("#") ? code.flatMap(Unicode.Scalar.init).map(String.init) : entities[name]
      expansionBudget -= value?.utf8.count ?? 0
      guard expansionBudget >= 0 else { throw malformed("its entities expand to over 16 MB") }
      result += rest[..<start]
      result += (value ?? "&\(name);").utf8
      rest = rest[(end + 1)...]
    }
    return String(decoding: result + rest, as: UTF8.self)
  }

  private mutating func readQuoted() throws(SVGError) -> ArraySlice<UInt8>? {
    skipSpace()
    if take("\"") { return try read(through: "\"") }
    return take("'") ? try read(through: "'") : nil
  }

  private mutating func readName() -> String {
    let name = read { $0 > 32 && $0 != UInt8(ascii: "/") && !(0x3C...0x3E).contains($0) }
    return String(decoding: name, as: UTF8.self)
  }

  private mutating func skipSpace() { _ = read { $0 <= 32 } }

  private mutating func read(while isWanted: (UInt8) -> Bool) -> ArraySlice<UInt8> {
    let start = position
    while position < bytes.count, isWanted(bytes[position]) { position += 1 }
    return bytes[start..<position]
  }

  /// Reads up to a terminator, and skips that.
  private mutating func read(through terminator: StaticString) throws(SVGError) -> ArraySlice<UInt8>
  {
    let start = position
    while !take(terminator) {
      guard position < bytes.count else { throw malformed("the file ends before \(terminator)") }
      position += 1
    }
    return bytes[start..<position - terminator.utf8CodeUnitCount]
  }

  private mutating func take(_ text: StaticString) -> Bool {
    let count = text.utf8CodeUnitCount
    guard position + count <= bytes.count else { return false }
    for index in 0..<count where bytes[position + index] != text.utf8Start[index] { return false }
    position += count
    return true
  }

  private func malformed(_ detail: String) -> SVGError {
    .malformed(detail, line: 1 + bytes[..<position].count { $0 == 10 })
  }
}
