// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

// As on a device that isn't signed in to iCloud.

public let NSMetadataItemFSNameKey: String = "kMDItemFSName"
public let NSMetadataItemPathKey: String = "kMDItemPath"
public let NSMetadataItemURLKey: String = "kMDItemURL"
public let NSMetadataQueryUbiquitousDataScope: String = "NSMetadataQueryUbiquitousDataScope"
public let NSMetadataQueryUbiquitousDocumentsScope: String =
  "NSMetadataQueryUbiquitousDocumentsScope"
public let NSMetadataUbiquitousItemDownloadingStatusKey: String =
  "NSMetadataUbiquitousItemDownloadingStatusKey"
public let NSMetadataUbiquitousItemDownloadingStatusCurrent: String =
  "NSMetadataUbiquitousItemDownloadingStatusCurrent"
public let NSMetadataUbiquitousItemDownloadingStatusDownloaded: String =
  "NSMetadataUbiquitousItemDownloadingStatusDownloaded"

extension Notification.Name {
  public static let NSUbiquityIdentityDidChange: Self = Self(
    "NSUbiquityIdentityDidChangeNotification")
  public static let NSMetadataQueryDidUpdate: Self = Self("NSMetadataQueryDidUpdateNotification")
  public static let NSMetadataQueryDidStartGathering: Self = Self(
    "NSMetadataQueryDidStartGatheringNotification")
  public static let NSMetadataQueryDidFinishGathering: Self = Self(
    "NSMetadataQueryDidFinishGatheringNotification")
}

extension FileManager {
  public var ubiquityIdentityToken: (any NSCoding & NSCopying & NSObjectProtocol)? { nil }

  public func url(forUbiquityContainerIdentifier identifier: String?) -> URL? { nil }
  public func isUbiquitousItem(at url: URL) -> Bool { false }
  public func startDownloadingUbiquitousItem(at url: URL) throws {
    throw CocoaError(.ubiquitousFileUnavailable)
  }
  public func evictUbiquitousItem(at url: URL) throws {
    throw CocoaError(.ubiquitousFileUnavailable)
  }
}

extension URL {
  public func checkPromisedItemIsReachable() throws -> Bool { try checkResourceIsReachable() }
}

public struct URLUbiquitousItemDownloadingStatus: RawRepresentable, Hashable, Sendable {
  public let rawValue: String

  public init(rawValue: String) { self.rawValue = rawValue }

  public static let current: Self = Self(rawValue: "NSURLUbiquitousItemDownloadingStatusCurrent")
  public static let downloaded: Self = Self(
    rawValue: "NSURLUbiquitousItemDownloadingStatusDownloaded")
  public static let notDownloaded: Self = Self(
    rawValue: "NSURLUbiquitousItemDownloadingStatusNotDownloaded")
}

extension URLResourceValues {
  public var ubiquitousItemDownloadingStatus: URLUbiquitousItemDownloadingStatus? { nil }
}

open class NSMetadataItem: NSObject {
  open func value(forAttribute key: String) -> Any? { nil }
}

open class NSMetadataQuery: NSObject {
  open var predicate: NSPredicate?
  open var searchScopes: [Any] = []
  open var sortDescriptors: [NSSortDescriptor] = []
  open var operationQueue: OperationQueue?
  open var notificationBatchingInterval: TimeInterval = 1

  open var results: [Any] { [] }
  open var resultCount: Int { 0 }

  @discardableResult open func start() -> Bool { false }
  open func stop() {}
  open func enableUpdates() {}
  open func disableUpdates() {}
}
