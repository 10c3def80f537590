public struct UTTagClass: RawRepresentable, Hashable, Sendable {
  public let rawValue: String

  public init(rawValue: String) { self.rawValue = rawValue }

  public static let filenameExtension: Self = Self(rawValue: "public.filename-extension")
  public static let mimeType: Self = Self(rawValue: "public.mime-type")
}

extension UTType {
  public init?(tag: String, tagClass: UTTagClass, conformingTo parent: UTType?) {
    if tagClass == .mimeType {
      self.init(mimeType: tag, conformingTo: parent ?? .data)
    } else {
      self.init(filenameExtension: tag, conformingTo: parent ?? .data)
    }
  }

  public static func types(tag: String, tagClass: UTTagClass, conformingTo parent: UTType?)
    -> [UTType]
  {
    UTType(tag: tag, tagClass: tagClass, conformingTo: parent).map { [$0] } ?? []
  }

  /// Only the preferred tag of each class.
  public var tags: [UTTagClass: [String]] {
    let preferred: [UTTagClass: String?] = [
      .filenameExtension: preferredFilenameExtension, .mimeType: preferredMIMEType,
    ]
    return preferred.compactMapValues { $0.map { [$0] } }
  }
}
