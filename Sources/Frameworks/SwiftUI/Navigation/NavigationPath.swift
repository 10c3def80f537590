/// The values, of any types, that a stack's pushed screens stand for.
public struct NavigationPath: Equatable {
  package var values: [AnyHashable] = []

  public init() {}

  public init<Values: Sequence>(_ elements: Values) where Values.Element: Hashable {
    values = elements.map { AnyHashable($0) }
  }

  public init(_ codable: CodableRepresentation) {
    values = codable.values
  }

  public var count: Int { values.count }
  public var isEmpty: Bool { values.isEmpty }

  /// Nil unless every value is `Codable`.
  public var codable: CodableRepresentation? {
    values.allSatisfy { $0.base is any Codable } ? CodableRepresentation(values: values) : nil
  }

  public mutating func append(_ value: some Hashable) { values.append(AnyHashable(value)) }
  public mutating func removeLast(_ count: Int = 1) { values.removeLast(count) }

  /// A path that can be stored: each value follows the name of its type.
  public struct CodableRepresentation: Codable, Equatable {
    fileprivate var values: [AnyHashable] = []

    fileprivate init(values: [AnyHashable]) {
      self.values = values
    }

    public init(from decoder: any Decoder) throws {
      var container = try decoder.unkeyedContainer()
      while !container.isAtEnd {
        let name = try container.decode(String.self)
        guard let type = _typeByName(name) as? any (Decodable & Hashable).Type else {
          throw DecodingError.dataCorruptedError(
            in: container, debugDescription: "No decodable type is named \(name)")
        }
        values.append(try Self.decode(type, from: &container))
      }
    }

    private static func decode<Value: Decodable & Hashable>(
      _ type: Value.Type, from container: inout any UnkeyedDecodingContainer
    ) throws -> AnyHashable {
      AnyHashable(try container.decode(type))
    }

    public func encode(to encoder: any Encoder) throws {
      var container = encoder.unkeyedContainer()
      for case let value as any Encodable in values.map(\.base) {
        try container.encode(_mangledTypeName(type(of: value)) ?? _typeName(type(of: value)))
        try container.encode(value)
      }
    }
  }
}
