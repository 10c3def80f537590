// swift-format-ignore-file: AlwaysUseLowerCamelCase

@_exported import CStillsStatuses
import StillsServices

extension Notification.Name {
  public static let CKAccountChanged: Notification.Name = Notification.Name(
    "CKAccountChangedNotification")
}

/// Nobody is signed in to iCloud.
open class CKContainer: NSObject, @unchecked Sendable {
  private static let shared: CKContainer = CKContainer(
    identifier: "iCloud.\(Bundle.main.bundleIdentifier ?? "")")

  public let containerIdentifier: String?
  public let publicCloudDatabase: CKDatabase = CKDatabase(.public)
  public let privateCloudDatabase: CKDatabase = CKDatabase(.private)
  public let sharedCloudDatabase: CKDatabase = CKDatabase(.shared)

  public init(identifier: String) { containerIdentifier = identifier }
  open class func `default`() -> CKContainer { shared }

  open func database(with scope: CKDatabase.Scope) -> CKDatabase {
    switch scope {
    case .public: publicCloudDatabase
    case .private: privateCloudDatabase
    case .shared: sharedCloudDatabase
    }
  }

  open func accountStatus(completionHandler: @escaping (CKAccountStatus, (any Error)?) -> Void) {
    Reply.send { completionHandler(.noAccount, nil) }
  }

  open func accountStatus() async throws -> CKAccountStatus { .noAccount }

  open func fetchUserRecordID(completionHandler: @escaping (CKRecord.ID?, (any Error)?) -> Void) {
    Reply.send { completionHandler(nil, CKError.noAccount) }
  }

  @discardableResult open func userRecordID() async throws -> CKRecord.ID {
    throw CKError.noAccount
  }

  open func accept(
    _ metadata: CKShare.Metadata, completionHandler: @escaping (CKShare?, (any Error)?) -> Void
  ) { Reply.send { completionHandler(nil, CKError.noAccount) } }

  @discardableResult open func accept(_ metadata: CKShare.Metadata) async throws -> CKShare {
    throw CKError.noAccount
  }

  open func fetchShareMetadata(
    with url: URL, completionHandler: @escaping (CKShare.Metadata?, (any Error)?) -> Void
  ) { Reply.send { completionHandler(nil, CKError.noAccount) } }
  open func shareMetadata(for url: URL) async throws -> CKShare.Metadata { throw CKError.noAccount }
  open func add(_ operation: CKOperation) { operation.fail(with: .noAccount) }
}
