@_exported import Foundation

/// A kind of data, such as PNG or plain text.
public struct UTType: Hashable, Sendable, Codable, CustomStringConvertible {
  public let identifier: String
  public let preferredFilenameExtension: String?
  public let preferredMIMEType: String?
  private let parents: [UTType]

  init(
    _ identifier: String, _ parents: [UTType], _ pathExtension: String? = nil,
    _ mimeType: String? = nil
  ) {
    self.identifier = identifier
    self.parents = parents
    preferredFilenameExtension = pathExtension
    preferredMIMEType = mimeType
  }

  public init?(_ identifier: String) {
    let matches = { (type: UTType) in type.identifier == identifier }
    let type =
      Self.declared.first(where: matches)
      ?? Self.declared(in: Bundle.main.infoDictionary ?? [:]).first(where: matches)
    guard let type else { return nil }
    self = type
  }

  /// The types that an app's Info.plist exports or imports.
  package static func declared(in info: [String: Any]) -> [UTType] {
    let entries = ["UTExportedTypeDeclarations", "UTImportedTypeDeclarations"].flatMap {
      info[$0] as? [[String: Any]] ?? []
    }
    return entries.compactMap { entry in
      let parents = entry["UTTypeConformsTo"] as? [String] ?? []
      let endings = (entry["UTTypeTagSpecification"] as? [String: Any])?[
        "public.filename-extension"]
      return (entry["UTTypeIdentifier"] as? String).map {
        UTType(
          $0, declared.filter { parents.contains($0.identifier) }, (endings as? [String])?.first)
      }
    }
  }

  public init(exportedAs identifier: String, conformingTo parent: UTType? = nil) {
    self = UTType(identifier) ?? UTType(identifier, [parent ?? .data])
  }

  public init(importedAs identifier: String, conformingTo parent: UTType? = nil) {
    self.init(exportedAs: identifier, conformingTo: parent)
  }

  public init?(filenameExtension: String, conformingTo parent: UTType = .data) {
    guard !filenameExtension.isEmpty else { return nil }
    let aliases: [String: String] = ["jpg": "jpeg", "tif": "tiff", "htm": "html", "yaml": "yml"]
    let name = aliases[filenameExtension.lowercased()] ?? filenameExtension.lowercased()
    self =
      Self.declared.first { $0.preferredFilenameExtension == name }
      ?? UTType("dyn." + name, [parent], name)
  }

  public init?(mimeType: String, conformingTo parent: UTType = .data) {
    guard !mimeType.isEmpty else { return nil }
    let name = mimeType.lowercased()
    self =
      Self.declared.first { $0.preferredMIMEType == name }
      ?? UTType("dyn." + name, [parent], nil, name)
  }

  public var description: String { identifier }
  public var localizedDescription: String? { preferredFilenameExtension?.uppercased() }
  public var isDynamic: Bool { identifier.hasPrefix("dyn.") }
  public var isDeclared: Bool { !isDynamic }
  public var isPublic: Bool { identifier.hasPrefix("public.") }
  public var supertypes: Set<UTType> { Set(parents + parents.flatMap(\.supertypes)) }

  public func conforms(to type: UTType) -> Bool { self == type || isSubtype(of: type) }
  public func isSubtype(of type: UTType) -> Bool { supertypes.contains(type) }
  public func isSupertype(of type: UTType) -> Bool { type.isSubtype(of: self) }

  public static func == (left: UTType, right: UTType) -> Bool {
    left.identifier == right.identifier
  }
  public func hash(into hasher: inout Hasher) { hasher.combine(identifier) }
}

extension URL {
  public func appendingPathExtension(for type: UTType) -> URL {
    guard let name = type.preferredFilenameExtension,
      UTType(filenameExtension: pathExtension) != type
    else { return self }
    return appendingPathExtension(name)
  }

  public func appendingPathComponent(_ name: String, conformingTo type: UTType) -> URL {
    appendingPathComponent(name).appendingPathExtension(for: type)
  }
}
