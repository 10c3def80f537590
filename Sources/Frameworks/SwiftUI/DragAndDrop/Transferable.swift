import UniformTypeIdentifiers

/// A value that can be dragged, pasted or shared.
public protocol Transferable {
  associatedtype Representation: TransferRepresentation
  @TransferRepresentationBuilder<Self> static var transferRepresentation: Representation { get }
}

/// One of the forms in which a value is transferred.
public protocol TransferRepresentation<Item> {
  associatedtype Item: Transferable
}

/// The representations that a builder was given.
public struct _TransferRepresentations<Item: Transferable>: TransferRepresentation {
  package let elements: [Any]
}

/// Gathers the representations of a value.
@resultBuilder
public struct TransferRepresentationBuilder<Item: Transferable> {
  public static func buildExpression<R: TransferRepresentation>(_ representation: R)
    -> _TransferRepresentations<Item> where R.Item == Item
  {
    _TransferRepresentations(elements: [representation])
  }

  public static func buildBlock(_ lists: _TransferRepresentations<Item>...)
    -> _TransferRepresentations<Item>
  {
    _TransferRepresentations(elements: lists.flatMap(\.elements))
  }
}

/// Which apps may see a representation.
public enum TransferRepresentationVisibility: Hashable, Sendable {
  case all, team, group, ownProcess
}

// Nothing leaves the process, so options about the receiver change nothing.
extension TransferRepresentation {
  public func suggestedFileName(_ name: String) -> Self { self }
  public func suggestedFileName(_ name: @escaping @Sendable (Item) -> String?) -> Self { self }
  public func exportingCondition(_ condition: @escaping @Sendable (Item) -> Bool) -> Self { self }
  public func visibility(_ visibility: TransferRepresentationVisibility) -> Self { self }
}

/// Transfers a value as bytes.
public struct DataRepresentation<Item: Transferable>: TransferRepresentation {
  public typealias Export = @Sendable (Item) async throws -> Data
  public typealias Import = @Sendable (Data) async throws -> Item

  package let contentType: UTType
  package var exporting: Export?
  package var importing: Import?

  public init(contentType: UTType, exporting: @escaping Export, importing: @escaping Import) {
    self.contentType = contentType
    self.exporting = exporting
    self.importing = importing
  }

  public init(exportedContentType: UTType, exporting: @escaping Export) {
    contentType = exportedContentType
    self.exporting = exporting
  }

  public init(importedContentType: UTType, importing: @escaping Import) {
    contentType = importedContentType
    self.importing = importing
  }

}

/// A file that is being sent.
public struct SentTransferredFile: Sendable {
  public var file: URL
  public var allowAccessingOriginalFile: Bool

  public init(_ file: URL, allowAccessingOriginalFile: Bool = false) {
    self.file = file
    self.allowAccessingOriginalFile = allowAccessingOriginalFile
  }
}

/// A file that has arrived.
public struct ReceivedTransferredFile: Sendable {
  public var file: URL
  public var isOriginalFile: Bool

  public init(file: URL, isOriginalFile: Bool) {
    self.file = file
    self.isOriginalFile = isOriginalFile
  }
}

/// Transfers a value as a file.
public struct FileRepresentation<Item: Transferable>: TransferRepresentation {
  public typealias Export = @Sendable (Item) async throws -> SentTransferredFile
  public typealias Import = @Sendable (ReceivedTransferredFile) async throws -> Item

  package let contentType: UTType
  package var exporting: Export?
  package var importing: Import?

  public init(
    contentType: UTType, shouldAttemptToOpenInPlace: Bool = false, exporting: @escaping Export,
    importing: @escaping Import
  ) {
    self.contentType = contentType
    self.exporting = exporting
    self.importing = importing
  }

  public init(
    exportedContentType: UTType, shouldAllowToOpenInPlace: Bool = false, exporting: @escaping Export
  ) {
    contentType = exportedContentType
    self.exporting = exporting
  }

  public init(
    importedContentType: UTType, shouldAttemptToOpenInPlace: Bool = false,
    importing: @escaping Import
  ) {
    contentType = importedContentType
    self.importing = importing
  }

}

/// Transfers a value by encoding it.
public struct CodableRepresentation<Item: Transferable & Codable, Encoder, Decoder>:
  TransferRepresentation
{
  package let contentType: UTType
  package let encoder: Encoder
  package let decoder: Decoder

  public init(
    for type: Item.Type = Item.self, contentType: UTType, encoder: Encoder, decoder: Decoder
  ) {
    self.contentType = contentType
    self.encoder = encoder
    self.decoder = decoder
  }

  public init(for type: Item.Type = Item.self, contentType: UTType)
  where Encoder == JSONEncoder, Decoder == JSONDecoder {
    self.init(contentType: contentType, encoder: JSONEncoder(), decoder: JSONDecoder())
  }

}

/// Transfers another value in a value's place.
public struct ProxyRepresentation<Item: Transferable, Proxy: Transferable>: TransferRepresentation {
  public typealias Export = @Sendable (Item) async throws -> Proxy
  public typealias Import = @Sendable (Proxy) async throws -> Item

  package var exporting: Export?
  package var importing: Import?

  public init(exporting: @escaping @Sendable (Item) throws -> Proxy) { self.exporting = exporting }

  @_disfavoredOverload
  public init(exporting: @escaping Export) { self.exporting = exporting }

  @_disfavoredOverload
  public init(importing: @escaping Import) { self.importing = importing }

  public init(exporting: @escaping @Sendable (Item) throws -> Proxy, importing: @escaping Import) {
    self.exporting = exporting
    self.importing = importing
  }

}

/// The representation of one of the system's own types.
public struct _SystemRepresentation<Item: Transferable>: TransferRepresentation {
  package let contentType: UTType
}

extension String: Transferable {
  public static var transferRepresentation: _SystemRepresentation<Self> {
    return .init(contentType: .utf8PlainText)
  }
}

extension AttributedString: Transferable {
  public static var transferRepresentation: _SystemRepresentation<Self> {
    return .init(contentType: .rtf)
  }
}

extension Data: Transferable {
  public static var transferRepresentation: _SystemRepresentation<Self> {
    return .init(contentType: .data)
  }
}

extension URL: Transferable {
  public static var transferRepresentation: _SystemRepresentation<Self> {
    return .init(contentType: .url)
  }
}

extension Image: Transferable {
  nonisolated public static var transferRepresentation: _SystemRepresentation<Self> {
    return .init(contentType: .png)
  }
}

extension Color: Transferable {
  nonisolated public static var transferRepresentation: _SystemRepresentation<Self> {
    return .init(contentType: .data)
  }
}

extension Never: Transferable {
  public static var transferRepresentation: _SystemRepresentation<Self> {
    return .init(contentType: .item)
  }
}
