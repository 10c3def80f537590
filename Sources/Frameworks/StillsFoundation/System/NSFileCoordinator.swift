import Foundation
import StillsSupport

public protocol NSFilePresenter: NSObjectProtocol {
  var presentedItemURL: URL? { get }
  var presentedItemOperationQueue: OperationQueue { get }
}

/// A preview is the only process with its files, so access is granted at once.
open class NSFileCoordinator: NSObject {
  public struct ReadingOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let withoutChanges: Self = Self(rawValue: 1)
    public static let resolvesSymbolicLink: Self = Self(rawValue: 2)
    public static let immediatelyAvailableMetadataOnly: Self = Self(rawValue: 4)
    public static let forUploading: Self = Self(rawValue: 8)
  }

  public struct WritingOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let forDeleting: Self = Self(rawValue: 1)
    public static let forMoving: Self = Self(rawValue: 2)
    public static let forMerging: Self = Self(rawValue: 4)
    public static let forReplacing: Self = Self(rawValue: 8)
  }

  public init(filePresenter: (any NSFilePresenter)? = nil) {}

  open class func addFilePresenter(_ presenter: any NSFilePresenter) {}
  open class func removeFilePresenter(_ presenter: any NSFilePresenter) {}

  open func coordinate(
    readingItemAt url: URL, options: ReadingOptions = [], error: UnsafeMutablePointer<NSError?>?,
    byAccessor reader: (URL) -> Void
  ) {
    // iOS would hand over a ZIP archive of the folder.
    guard !options.contains(.forUploading) || !url.hasDirectoryPath else {
      error?.pointee = NSError(domain: NSCocoaErrorDomain, code: NSFeatureUnsupportedError)
      return Diagnostics.warn("NSFileCoordinator makes no archive of a folder here")
    }
    reader(url)
  }

  open func coordinate(
    writingItemAt url: URL, options: WritingOptions = [], error: UnsafeMutablePointer<NSError?>?,
    byAccessor writer: (URL) -> Void
  ) {
    writer(url)
  }
}
