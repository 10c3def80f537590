import Foundation

extension URL {
  public static var documentsDirectory: URL { userDirectory(.documentDirectory) }
  public static var cachesDirectory: URL { userDirectory(.cachesDirectory) }
  public static var applicationSupportDirectory: URL { userDirectory(.applicationSupportDirectory) }
  public static var downloadsDirectory: URL { userDirectory(.downloadsDirectory) }
  public static var picturesDirectory: URL { userDirectory(.picturesDirectory) }
  public static var libraryDirectory: URL { userDirectory(.libraryDirectory) }

  private static func userDirectory(_ directory: FileManager.SearchPathDirectory) -> URL {
    FileManager.default.urls(for: directory, in: .userDomainMask).first
      ?? FileManager.default.temporaryDirectory
  }

  /// Always succeeds: there is no sandbox to leave.
  public func startAccessingSecurityScopedResource() -> Bool { true }
  public func stopAccessingSecurityScopedResource() {}
}

extension FileManager {
  /// Nil, as on a device that isn't signed in to iCloud.
  public var ubiquityIdentityToken: (any NSCoding & NSCopying & NSObjectProtocol)? { nil }
  public func url(forUbiquityContainerIdentifier identifier: String?) -> URL? { nil }

  public func containerURL(forSecurityApplicationGroupIdentifier identifier: String) -> URL? {
    let folder = URL.applicationSupportDirectory.appendingPathComponent(identifier)
    return (try? createDirectory(at: folder, withIntermediateDirectories: true)).map { folder }
  }
}

extension Data.WritingOptions {
  public static var atomicWrite: Self { .atomic }
}
