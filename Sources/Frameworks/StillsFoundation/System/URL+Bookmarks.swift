import Foundation

/// A bookmark is the address itself, so it doesn't follow a file that moves.
extension URL {
  public struct BookmarkCreationOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let minimalBookmark: Self = Self(rawValue: 1 << 9)
    public static let suitableForBookmarkFile: Self = Self(rawValue: 1 << 10)
    public static let withoutImplicitSecurityScope: Self = Self(rawValue: 1 << 29)
  }

  public struct BookmarkResolutionOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let withoutUI: Self = Self(rawValue: 1 << 8)
    public static let withoutMounting: Self = Self(rawValue: 1 << 9)
    public static let withoutImplicitStartAccessing: Self = Self(rawValue: 1 << 15)
  }

  public init(
    resolvingBookmarkData data: Data, options: BookmarkResolutionOptions = [],
    relativeTo base: URL? = nil, bookmarkDataIsStale: inout Bool
  ) throws {
    guard let url = URL(string: String(decoding: data, as: UTF8.self)), url.isFileURL else {
      throw CocoaError(.fileReadCorruptFile)
    }
    bookmarkDataIsStale = false
    self = url
  }

  public func bookmarkData(
    options: BookmarkCreationOptions = [],
    includingResourceValuesForKeys keys: Set<URLResourceKey>? = nil,
    relativeTo base: URL? = nil
  ) throws -> Data {
    _ = try checkResourceIsReachable()
    return Data(absoluteString.utf8)
  }
}
