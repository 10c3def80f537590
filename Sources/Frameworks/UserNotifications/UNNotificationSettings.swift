// swift-format-ignore-file: AlwaysUseLowerCamelCase

@_exported import CStillsStatuses
import StillsServices

public enum UNNotificationSetting: Int, Sendable {
  case notSupported
  case disabled
  case enabled
}

public enum UNAlertStyle: Int, Sendable {
  case none
  case banner
  case alert
}

public enum UNShowPreviewsSetting: Int, Sendable {
  case always
  case whenAuthenticated
  case never
}

public struct UNAuthorizationOptions: OptionSet, Hashable, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let badge: Self = Self(rawValue: 1 << 0)
  public static let sound: Self = Self(rawValue: 1 << 1)
  public static let alert: Self = Self(rawValue: 1 << 2)
  public static let carPlay: Self = Self(rawValue: 1 << 3)
  public static let criticalAlert: Self = Self(rawValue: 1 << 4)
  public static let providesAppNotificationSettings: Self = Self(rawValue: 1 << 5)
  public static let provisional: Self = Self(rawValue: 1 << 6)
  public static let announcement: Self = Self(rawValue: 1 << 7)
  public static let timeSensitive: Self = Self(rawValue: 1 << 8)
}

public struct UNNotificationPresentationOptions: OptionSet, Hashable, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let badge: Self = Self(rawValue: 1 << 0)
  public static let sound: Self = Self(rawValue: 1 << 1)
  public static let alert: Self = Self(rawValue: 1 << 2)
  public static let list: Self = Self(rawValue: 1 << 3)
  public static let banner: Self = Self(rawValue: 1 << 4)
}

public let UNErrorDomain: String = "UNErrorDomain"

public struct UNError: _CodedError {
  public enum Code: Int, _ErrorCode, Sendable {
    public typealias Failure = UNError

    case notificationsNotAllowed = 1
    case attachmentInvalidURL = 100
    case attachmentUnrecognizedType
    case attachmentInvalidFileSize
    case attachmentNotInDataStore
    case attachmentMoveIntoDataStoreFailed
    case attachmentCorrupt
    case notificationInvalidNoDate = 1400
    case notificationInvalidNoContent
    case contentProvidingObjectNotAllowed = 1500
    case contentProvidingInvalid
    case badgeInputInvalid = 1600
  }

  public static let errorDomain: String = UNErrorDomain
  public static let notificationsNotAllowed: Code = .notificationsNotAllowed
  public static let attachmentInvalidURL: Code = .attachmentInvalidURL
  public static let attachmentUnrecognizedType: Code = .attachmentUnrecognizedType
  public static let attachmentInvalidFileSize: Code = .attachmentInvalidFileSize
  public static let attachmentNotInDataStore: Code = .attachmentNotInDataStore
  public static let attachmentMoveIntoDataStoreFailed: Code = .attachmentMoveIntoDataStoreFailed
  public static let attachmentCorrupt: Code = .attachmentCorrupt
  public static let notificationInvalidNoDate: Code = .notificationInvalidNoDate
  public static let notificationInvalidNoContent: Code = .notificationInvalidNoContent
  public static let contentProvidingObjectNotAllowed: Code = .contentProvidingObjectNotAllowed
  public static let contentProvidingInvalid: Code = .contentProvidingInvalid
  public static let badgeInputInvalid: Code = .badgeInputInvalid

  public let code: Code

  public init(_ code: Code) { self.code = code }
}

open class UNNotificationSettings: NSObject, @unchecked Sendable {
  public let authorizationStatus: UNAuthorizationStatus

  public init(authorizationStatus: UNAuthorizationStatus) {
    self.authorizationStatus = authorizationStatus
  }

  open var soundSetting: UNNotificationSetting { .notSupported }
  open var badgeSetting: UNNotificationSetting { .notSupported }
  open var alertSetting: UNNotificationSetting { .notSupported }
  open var lockScreenSetting: UNNotificationSetting { .notSupported }
  open var carPlaySetting: UNNotificationSetting { .notSupported }
  open var criticalAlertSetting: UNNotificationSetting { .notSupported }
  open var announcementSetting: UNNotificationSetting { .notSupported }
  open var timeSensitiveSetting: UNNotificationSetting { .notSupported }
  open var scheduledDeliverySetting: UNNotificationSetting { .notSupported }
  open var directMessagesSetting: UNNotificationSetting { .notSupported }
  open var alertStyle: UNAlertStyle { .none }
  open var showPreviewsSetting: UNShowPreviewsSetting { .always }
  open var providesAppNotificationSettings: Bool { false }

  open var notificationCenterSetting: UNNotificationSetting {
    authorizationStatus == .provisional ? .enabled : .notSupported
  }
}
