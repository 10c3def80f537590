import Foundation

extension URL {
  public static var documentsDirectory: URL { userDirectory(.documentDirectory) }
  public static var cachesDirectory: URL { userDirectory(.cachesDirectory) }
  public static var applicationSupportDirectory: URL { userDirectory(.applicationSupportDirectory) }
  public static var downloadsDirectory: URL { userDirectory(.downloadsDirectory) }
  public static var picturesDirectory: URL { userDirectory(.picturesDirectory) }
  public static var libraryDirectory: URL { userDirectory(.libraryDirectory) }

  /// On iOS a literal can also be a `FilePath`, for which the result is optional.
  @_disfavoredOverload
  public init?(filePath: StaticString) { self.init(fileURLWithPath: filePath.description) }

  private static func userDirectory(_ directory: FileManager.SearchPathDirectory) -> URL {
    FileManager.default.urls(for: directory, in: .userDomainMask).first
      ?? FileManager.default.temporaryDirectory
  }

  /// Always succeeds: there is no sandbox to leave.
  public func startAccessingSecurityScopedResource() -> Bool { true }
  public func stopAccessingSecurityScopedResource() {}
}

extension FileManager {
  /// The folders of an app on iOS have no trash.
  public func trashItem(at url: URL, resultingItemURL: UnsafeMutablePointer<NSURL?>?) throws {
    throw CocoaError(.featureUnsupported)
  }

  public func containerURL(forSecurityApplicationGroupIdentifier identifier: String) -> URL? {
    let folder = URL.applicationSupportDirectory.appendingPathComponent(identifier)
    return (try? createDirectory(at: folder, withIntermediateDirectories: true)).map { folder }
  }
}

extension Data.WritingOptions {
  public static var atomicWrite: Self { .atomic }
}

extension URLResourceKey {
  public static let volumeAvailableCapacityForImportantUsageKey: Self = Self(
    rawValue: "NSURLVolumeAvailableCapacityForImportantUsageKey")
}

extension URLResourceValues {
  /// Always 64 GB, since this machine's figure would make pictures differ from run to run.
  public var volumeAvailableCapacityForImportantUsage: Int64? { 64_000_000_000 }
}
