// swift-format-ignore-file: AlwaysUseLowerCamelCase

@_exported import CStillsStatuses
@_exported import StillsServices

public enum CNEntityType: Int, Sendable {
  case contacts
}

public enum CNContactSortOrder: Int, Sendable {
  case none
  case userDefault
  case givenName
  case familyName
}

public let CNErrorDomain: String = "CNErrorDomain"

public struct CNError: _CodedError {
  public enum Code: Int, _ErrorCode, Sendable {
    public typealias Failure = CNError

    case communicationError = 1
    case dataAccessError
    case authorizationDenied = 100
    case recordDoesNotExist = 200
    case insertedRecordAlreadyExists
  }

  public static let errorDomain: String = CNErrorDomain
  public static let communicationError: Code = .communicationError
  public static let dataAccessError: Code = .dataAccessError
  public static let authorizationDenied: Code = .authorizationDenied
  public static let recordDoesNotExist: Code = .recordDoesNotExist
  public static let insertedRecordAlreadyExists: Code = .insertedRecordAlreadyExists

  public let code: Code

  public init(_ code: Code) { self.code = code }
}

extension Notification.Name {
  public static let CNContactStoreDidChange: Notification.Name = Notification.Name(
    "CNContactStoreDidChangeNotification")
}

open class CNContactFetchRequest: NSObject, @unchecked Sendable {
  open var keysToFetch: [any CNKeyDescriptor]

  public init(keysToFetch: [any CNKeyDescriptor]) {
    self.keysToFetch = keysToFetch
  }

  open var predicate: NSPredicate?
  open var sortOrder: CNContactSortOrder = .none
  open var unifyResults: Bool = true
  open var mutableObjects: Bool = false
}

open class CNSaveRequest: NSObject, @unchecked Sendable {
  open func add(_ contact: CNMutableContact, toContainerWithIdentifier identifier: String?) {}
  open func update(_ contact: CNMutableContact) {}
  open func delete(_ contact: CNMutableContact) {}
}

open class CNGroup: NSObject, @unchecked Sendable {
  public let identifier: String = ""
  public let name: String = ""
}

open class CNContainer: NSObject, @unchecked Sendable {
  public let identifier: String = ""
  public let name: String = ""
}

/// A store for which permission hasn't been given, so that reading and writing fail.
open class CNContactStore: NSObject, @unchecked Sendable {
  open class func authorizationStatus(for type: CNEntityType) -> CNAuthorizationStatus {
    .notDetermined
  }

  open func requestAccess(
    for type: CNEntityType, completionHandler: @escaping (Bool, (any Error)?) -> Void
  ) {}

  @discardableResult open func requestAccess(for type: CNEntityType) async throws -> Bool {
    await Permission.unanswered()
  }

  open func unifiedContacts(matching predicate: NSPredicate, keysToFetch: [any CNKeyDescriptor])
    throws -> [CNContact]
  { throw refusal }
  open func unifiedContact(withIdentifier identifier: String, keysToFetch: [any CNKeyDescriptor])
    throws -> CNContact
  { throw refusal }
  open func enumerateContacts(
    with request: CNContactFetchRequest,
    usingBlock block: (CNContact, UnsafeMutablePointer<ObjCBool>) -> Void
  ) throws { throw refusal }
  open func groups(matching predicate: NSPredicate?) throws -> [CNGroup] { throw refusal }
  open func containers(matching predicate: NSPredicate?) throws -> [CNContainer] { throw refusal }
  open func execute(_ request: CNSaveRequest) throws { throw refusal }
  open func defaultContainerIdentifier() -> String { "" }

  private var refusal: CNError { CNError(.authorizationDenied) }
}
