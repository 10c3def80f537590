import Foundation

/// A value of a JSON or property list file. Members are decoded only when asked for, because a
/// picture needs a few strings of a catalog that holds thousands.
enum Document: Decodable {
  case object(KeyedDecodingContainer<Key>)
  case array([Document])
  case string(String)
  case number(Double)
  case flag(Bool)
  case nothing

  struct Key: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }
  }

  /// Deeper than anything that Xcode writes; it bounds every walk over a document.
  private static let maximumDepth: Int = 32

  init(from decoder: any Decoder) throws {
    guard decoder.codingPath.count <= Self.maximumDepth else {
      throw ResourceError("it is nested more than \(Self.maximumDepth) levels deep")
    }
    if let members = try? decoder.container(keyedBy: Key.self) {
      self = .object(members)
      return
    }
    let value = try decoder.singleValueContainer()
    if let string = try? value.decode(String.self) {
      self = .string(string)
    } else if let number = try? value.decode(Double.self) {
      self = .number(number)
    } else if let flag = try? value.decode(Bool.self) {
      self = .flag(flag)
    } else {
      self = (try? value.decode([Document].self)).map(Document.array) ?? .nothing
    }
  }

  init(json data: Data) throws {
    let text = try Self.validText(data)
    self = try Self.explainingErrors("JSON") { try JSONDecoder().decode(Document.self, from: text) }
  }

  /// Reads XML and binary property lists, and the `"key" = "value";` lines of a strings file.
  init(propertyList data: Data) throws {
    var text = data.starts(with: "bplist".utf8) ? data : try Self.validText(data)
    // The declaration may name the encoding that the text no longer has.
    if text.starts(with: "<?xml".utf8), let end = text.firstIndex(of: UInt8(ascii: ">")) {
      text = Data(#"<?xml version="1.0"?>"#.utf8) + text[(end + 1)...]
    }
    self = try Self.explainingErrors("property list syntax") {
      try PropertyListDecoder().decode(Document.self, from: text)
    }
  }

  private static func validText(_ data: Data) throws -> Data {
    let text = try data.normalizedText()
    guard String(data: text, encoding: .utf8) != nil else {
      throw ResourceError("it is neither UTF-8 nor UTF-16; save it as UTF-8")
    }
    return text
  }

  private static func explainingErrors(_ format: String, _ read: () throws -> Self) throws -> Self {
    do {
      return try read()
    } catch DecodingError.dataCorrupted(let context) {
      let cause = (context.underlyingError as? CocoaError)?.userInfo[NSDebugDescriptionErrorKey]
      let detail = cause as? String ?? context.debugDescription
      throw ResourceError("it is not valid \(format) (\(detail))")
    }
  }

  subscript(key: String) -> Document {
    guard case .object(let members) = self else { return .nothing }
    return (try? members.decodeIfPresent(Document.self, forKey: Key(stringValue: key))) ?? .nothing
  }

  var keys: [String] {
    if case .object(let members) = self { members.allKeys.map(\.stringValue).sorted() } else { [] }
  }

  var elements: [Document] { if case .array(let elements) = self { elements } else { [] } }
  var string: String? { if case .string(let string) = self { string } else { nil } }
  var number: Double? { if case .number(let number) = self { number } else { nil } }
  var isTrue: Bool { if case .flag(let flag) = self { flag } else { false } }
  var exists: Bool { if case .nothing = self { false } else { true } }
}
