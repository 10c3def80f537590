import Foundation

/// Any JSON, so that unknown keys and wrong types can be named.
enum JSONValue: Decodable, Equatable {
  case null
  case bool(Bool)
  case number(Double)
  case string(String)
  case array([JSONValue])
  case object([String: JSONValue])

  init(from decoder: any Decoder) throws {
    let container = try decoder.singleValueContainer()
    if container.decodeNil() {
      self = .null
    } else if let value = try? container.decode(Bool.self) {
      self = .bool(value)
    } else if let value = try? container.decode(Double.self) {
      self = .number(value)
    } else if let value = try? container.decode(String.self) {
      self = .string(value)
    } else if (try? decoder.unkeyedContainer()) != nil {
      self = .array(try container.decode([JSONValue].self))
    } else {
      self = .object(try container.decode([String: JSONValue].self))
    }
  }

  /// Reads a file as people save it: any Unicode encoding, comments, trailing commas.
  init(parsing data: Data) throws {
    let decoder = JSONDecoder()
    decoder.allowsJSON5 = true
    do {
      self = try decoder.decode(JSONValue.self, from: data)
    } catch {
      let place = Self.lineOfFault(in: data).map { "on line \($0), or just before" }
      throw UsageError("It is not valid JSON. Check the punctuation \(place ?? "at its end").")
    }
  }

  /// The decoder doesn't say where it gave up. The older parser does, but knows no comments.
  private static func lineOfFault(in data: Data) -> Int? {
    let stringOrComment = #/"(?:[^"\\\n]|\\.)*"|//.*|(?s:/\*.*?\*/)|\u{FEFF}/#
    let text = String(decoding: data, as: UTF8.self).replacing(stringOrComment) { match in
      match.output.first == "\"" ? String(match.output) : match.output.filter(\.isNewline)
    }
    do {
      _ = try JSONSerialization.jsonObject(with: Data(text.utf8))
      return nil
    } catch {
      let detail = (error as NSError).userInfo[NSDebugDescriptionErrorKey] as? String
      return detail?.firstMatch(of: #/character (\d+)/#).flatMap { Int($0.1) }.map { offset in
        1 + text.utf8.prefix(offset).count { $0 == UInt8(ascii: "\n") }
      }
    }
  }

  var kindName: String {
    switch self {
    case .null: "null"
    case .bool(let value): "\(value)"
    case .number: "a number"
    case .string(let text): "the string \"\(text)\""
    case .array: "an array"
    case .object: "an object"
    }
  }
}
