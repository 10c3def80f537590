/// A value in the old, text form of property list that project.pbxproj is written in.
enum PropertyList: Equatable {
  case string(String)
  case array([PropertyList])
  case dictionary([String: PropertyList])

  struct ParseError: Error, Equatable {
    var line: Int
    var message: String
  }

  /// Xcode's own files nest 7 deep.
  static let nestingLimit: Int = 64

  init(bytes: [UInt8]) throws(ParseError) {
    var parser = PropertyListParser(bytes: bytes)
    self = try parser.document()
  }

  subscript(key: String) -> PropertyList? { dictionary[key] }

  var string: String? { if case .string(let text) = self { text } else { nil } }
  var dictionary: [String: PropertyList] {
    if case .dictionary(let table) = self { table } else { [:] }
  }

  /// An array's strings, or a string by itself.
  var strings: [String] {
    if case .array(let items) = self {
      items.compactMap(\.string)
    } else {
      string.map { [$0] } ?? []
    }
  }
}

/// Foundation reads this format too, but names no line in its errors and has no nesting limit.
private struct PropertyListParser {
  typealias Failure = PropertyList.ParseError

  let bytes: [UInt8]
  var index: Int = 0

  private var current: Unicode.Scalar? { index < bytes.count ? Unicode.Scalar(bytes[index]) : nil }

  mutating func document() throws(Failure) -> PropertyList {
    if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { index = 3 }
    let value = try value(depth: 1)
    try skipSpace()
    guard current == nil else { throw failure(expecting: "the end of the file") }
    return value
  }

  private mutating func value(depth: Int) throws(Failure) -> PropertyList {
    guard depth <= PropertyList.nestingLimit else {
      throw failure("values are nested more than \(PropertyList.nestingLimit) deep")
    }
    if try skip("{") {
      var table: [String: PropertyList] = [:]
      while try !skip("}") {
        let key = try string()
        guard try skip("=") else { throw failure(expecting: "'='") }
        table[key] = try value(depth: depth + 1)
        guard try skip(";") else { throw failure(expecting: "';'") }
      }
      return .dictionary(table)
    }
    guard try skip("(") else { return .string(try string()) }
    var items: [PropertyList] = []
    while try !skip(")") {
      items.append(try value(depth: depth + 1))
      guard try skip(",") || current == ")" else { throw failure(expecting: "',' or ')'") }
    }
    return .array(items)
  }

  private mutating func string() throws(Failure) -> String {
    try skipSpace()
    if let quote = current, quote == "\"" || quote == "'" { return try quoted(by: quote) }
    let start = index
    while index < bytes.count, Self.isWordByte[Int(bytes[index])], !startsWith("/", "*") {
      index += 1
    }
    guard index > start else { throw failure(expecting: "a value") }
    return String(decoding: bytes[start..<index], as: UTF8.self)
  }

  private static let isWordByte: [Bool] = (0...255).map {
    $0 > 32 && !"{}()=;,\"'<>".utf8.contains($0)
  }

  private mutating func quoted(by quote: Unicode.Scalar) throws(Failure) -> String {
    let start = index
    var text: [UInt8] = []
    index += 1
    while let character = current {
      index += 1
      if character == quote { return String(decoding: text, as: UTF8.self) }
      guard character == "\\", let escaped = current else {
        text.append(bytes[index - 1])
        continue
      }
      index += 1
      let digits = String(decoding: bytes[index..<min(index + 4, bytes.count)], as: UTF8.self)
      if escaped == "U", digits.utf8.count == 4, let code = UInt32(digits, radix: 16) {
        text += String(Unicode.Scalar(code) ?? "\u{FFFD}").utf8
        index += 4
      } else {
        text.append(["n": 10, "r": 13, "t": 9][escaped] ?? bytes[index - 1])
      }
    }
    index = start
    throw failure("a string has no end")
  }

  private mutating func skip(_ character: Unicode.Scalar) throws(Failure) -> Bool {
    try skipSpace()
    guard current == character else { return false }
    index += 1
    return true
  }

  private mutating func skipSpace() throws(Failure) {
    while index < bytes.count {
      if bytes[index] <= 32 {
        index += 1
      } else if startsWith("/", "/") {
        while index < bytes.count, bytes[index] != LineTable.lineFeed { index += 1 }
      } else if startsWith("/", "*") {
        let start = index
        index += 2
        while index < bytes.count, !startsWith("*", "/") { index += 1 }
        guard index < bytes.count else {
          index = start
          throw failure("a comment has no end")
        }
        index += 2
      } else {
        return
      }
    }
  }

  private func startsWith(_ first: Unicode.Scalar, _ second: Unicode.Scalar) -> Bool {
    UInt32(bytes[index]) == first.value && index + 1 < bytes.count
      && UInt32(bytes[index + 1]) == second.value
  }

  private func failure(expecting expected: String) -> Failure {
    if bytes[min(index, bytes.count)...].starts(with: "<<<<<<<".utf8) {
      return failure("there is an unresolved merge conflict")
    }
    return failure(current == nil ? "the file ends early" : "expected \(expected)")
  }

  private func failure(_ message: String) -> Failure {
    Failure(line: LineTable(bytes).line(at: index), message: message)
  }
}
