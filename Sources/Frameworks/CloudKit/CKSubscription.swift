import StillsServices

open class CKQuery: NSObject, @unchecked Sendable {
  public let recordType: CKRecord.RecordType
  public let predicate: NSPredicate

  public init(recordType: CKRecord.RecordType, predicate: NSPredicate) {
    self.recordType = recordType
    self.predicate = predicate
  }

  open var sortDescriptors: [NSSortDescriptor]?
}

open class CKSubscription: NSObject, @unchecked Sendable {
  public typealias ID = String

  open class NotificationInfo: NSObject, @unchecked Sendable {
    open var alertBody: String? = nil
    open var title: String? = nil
    open var subtitle: String? = nil
    open var titleLocalizationKey: String? = nil
    open var titleLocalizationArgs: [CKRecord.FieldKey]? = nil
    open var subtitleLocalizationKey: String? = nil
    open var subtitleLocalizationArgs: [CKRecord.FieldKey]? = nil
    open var soundName: String? = nil
    open var desiredKeys: [CKRecord.FieldKey]? = nil
    open var shouldBadge: Bool = false
    open var shouldSendContentAvailable: Bool = false
    open var shouldSendMutableContent: Bool = false
    open var category: String? = nil

    public init(
      alertBody: String? = nil, title: String? = nil, subtitle: String? = nil,
      soundName: String? = nil, desiredKeys: [CKRecord.FieldKey]? = nil, shouldBadge: Bool = false,
      shouldSendContentAvailable: Bool = false, shouldSendMutableContent: Bool = false,
      category: String? = nil
    ) {
      self.alertBody = alertBody
      self.title = title
      self.subtitle = subtitle
      self.soundName = soundName
      self.desiredKeys = desiredKeys
      self.shouldBadge = shouldBadge
      self.shouldSendContentAvailable = shouldSendContentAvailable
      self.shouldSendMutableContent = shouldSendMutableContent
      self.category = category
    }

    open var alertLocalizationKey: String?
    open var alertLocalizationArgs: [CKRecord.FieldKey]?
  }

  public let subscriptionID: ID

  public init(subscriptionID: ID) {
    self.subscriptionID = subscriptionID
  }

  open var notificationInfo: NotificationInfo?
}

open class CKDatabaseSubscription: CKSubscription, @unchecked Sendable {
  open var recordType: CKRecord.RecordType?
}

open class CKRecordZoneSubscription: CKSubscription, @unchecked Sendable {
  public let zoneID: CKRecordZone.ID
  open var recordType: CKRecord.RecordType?

  public init(zoneID: CKRecordZone.ID, subscriptionID: ID = UUID().uuidString) {
    self.zoneID = zoneID
    super.init(subscriptionID: subscriptionID)
  }
}

open class CKQuerySubscription: CKSubscription, @unchecked Sendable {
  public struct Options: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let firesOnRecordCreation: Self = Self(rawValue: 1 << 0)
    public static let firesOnRecordUpdate: Self = Self(rawValue: 1 << 1)
    public static let firesOnRecordDeletion: Self = Self(rawValue: 1 << 2)
    public static let firesOnce: Self = Self(rawValue: 1 << 3)
  }

  public let recordType: CKRecord.RecordType?
  public let predicate: NSPredicate
  open var zoneID: CKRecordZone.ID?

  public init(
    recordType: CKRecord.RecordType, predicate: NSPredicate, subscriptionID: ID = UUID().uuidString,
    options: Options = []
  ) {
    self.recordType = recordType
    self.predicate = predicate
    super.init(subscriptionID: subscriptionID)
  }
}

/// No push arrives.
open class CKNotification: NSObject, @unchecked Sendable {
  public enum NotificationType: Int, Sendable {
    case query = 1
    case recordZone
    case readNotification
    case database
  }

  public let notificationType: NotificationType = .query
  public let subscriptionID: CKSubscription.ID? = nil
  public let containerIdentifier: String? = nil

  public init?(fromRemoteNotificationDictionary dictionary: [AnyHashable: Any]) { nil }
}

open class CKQueryNotification: CKNotification, @unchecked Sendable {
  public enum Reason: Int, Sendable {
    case recordCreated = 1
    case recordUpdated
    case recordDeleted
  }

  public let queryNotificationReason: Reason = .recordCreated
  public let recordID: CKRecord.ID? = nil
  public let recordFields: [String: Any]? = nil
}

open class CKRecordZoneNotification: CKNotification, @unchecked Sendable {
  public let recordZoneID: CKRecordZone.ID? = nil
}

open class CKDatabaseNotification: CKNotification, @unchecked Sendable {
  public let databaseScope: CKDatabase.Scope = .private
}
