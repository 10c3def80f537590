import Foundation

extension Diffing where Value == String {
  /// Compares line by line.
  public static var lines: Diffing {
    Diffing(
      toData: { Data($0.utf8) }, fromData: { String(decoding: $0, as: UTF8.self) },
      diff: { $0 == $1 ? nil : (LineDiff(from: $0, to: $1).description, []) })
  }
}

extension Snapshotting where Value == String, Format == String {
  /// The string itself.
  public static var lines: Snapshotting { Snapshotting(pathExtension: "txt", diffing: .lines) }
}

extension Snapshotting where Format == String {
  /// What `String(describing:)` gives.
  public static var description: Snapshotting { text("txt") { String(describing: $0) } }

  /// The value's tree of fields, sorted and free of addresses.
  public static var dump: Snapshotting { text("txt") { ValueDump.text(of: $0) } }

  /// A JSON object or array, with sorted keys.
  public static var json: Snapshotting {
    encoded("json") { value in
      guard JSONSerialization.isValidJSONObject(value) else {
        throw SnapshotFailure("\(type(of: value)) can't be written as JSON. Make it Encodable.")
      }
      let options: JSONSerialization.WritingOptions = [.prettyPrinted, .sortedKeys]
      return try JSONSerialization.data(withJSONObject: value, options: options)
    }
  }

  fileprivate static func encoded(
    _ pathExtension: String, _ encode: @escaping (Value) throws -> Data
  ) -> Snapshotting {
    text(pathExtension) { String(decoding: try encode($0), as: UTF8.self) }
  }

  private static func text(
    _ pathExtension: String, _ describe: @escaping (Value) throws -> String
  ) -> Snapshotting {
    Snapshotting(
      pathExtension: pathExtension, diffing: .lines,
      asyncSnapshot: { value in .catching { try describe(value) } })
  }
}

extension Snapshotting where Value: Encodable, Format == String {
  /// The value's JSON, indented and with sorted keys.
  public static var json: Snapshotting {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.prettyPrinted, .sortedKeys]
    return json(encoder)
  }

  public static func json(_ encoder: JSONEncoder) -> Snapshotting {
    encoded("json") { try encoder.encode($0) }
  }

  /// The value as an XML property list.
  public static var plist: Snapshotting {
    let encoder = PropertyListEncoder()
    encoder.outputFormat = .xml
    return plist(encoder)
  }

  public static func plist(_ encoder: PropertyListEncoder) -> Snapshotting {
    encoded("plist") { try encoder.encode($0) }
  }
}

extension Snapshotting where Value: CaseIterable, Format == String {
  /// A table of what a function gives for every case.
  public static func `func`<Output>(
    into witness: Snapshotting<Output, Format>
  ) -> Snapshotting<(Value) -> Output, Format> {
    Snapshotting<(Value) -> Output, Format>(
      pathExtension: "csv", diffing: .lines,
      asyncSnapshot: { function in
        .catching {
          try Value.allCases.map { input in
            let output = try Waiting.value(of: witness.snapshot(function(input)), timeout: 5)
            return "\"\(input)\",\"\(output)\""
          }.joined(separator: "\n")
        }
      })
  }
}

extension Snapshotting where Value == Data, Format == Data {
  /// The bytes themselves, in a file with no extension.
  public static var data: Snapshotting {
    let diffing = Diffing<Data>(
      toData: { $0 }, fromData: { $0 },
      diff: { old, new in
        guard old != new else { return nil }
        let offset = zip(old, new).prefix { $0 == $1 }.count
        return (
          "Expected \(old.count) bytes and got \(new.count), differing from byte \(offset).", []
        )
      })
    return Snapshotting(pathExtension: nil, diffing: diffing)
  }
}
