// swift-format-ignore-file: AlwaysUseLowerCamelCase

@_exported import CStillsStatuses
@_exported import CoreLocation
@_exported import StillsServices

public enum EKEntityType: UInt, Sendable {
  case event
  case reminder
}

public enum EKSpan: Int, Sendable {
  case thisEvent
  case futureEvents
}

extension EKAuthorizationStatus {
  public static let authorized: Self = .fullAccess
}

public let EKErrorDomain: String = "EKErrorDomain"

public struct EKError: _CodedError {
  public enum Code: Int, _ErrorCode, Sendable {
    public typealias Failure = EKError

    case eventNotMutable
    case noCalendar
    case noStartDate
    case noEndDate
    case datesInverted
    case internalFailure
    case calendarReadOnly
    case eventStoreNotAuthorized = 29
  }

  public static let errorDomain: String = EKErrorDomain
  public static let eventNotMutable: Code = .eventNotMutable
  public static let noCalendar: Code = .noCalendar
  public static let noStartDate: Code = .noStartDate
  public static let noEndDate: Code = .noEndDate
  public static let datesInverted: Code = .datesInverted
  public static let internalFailure: Code = .internalFailure
  public static let calendarReadOnly: Code = .calendarReadOnly
  public static let eventStoreNotAuthorized: Code = .eventStoreNotAuthorized

  public let code: Code

  public init(_ code: Code) { self.code = code }
}

extension Notification.Name {
  public static let EKEventStoreChanged: Notification.Name = Notification.Name(
    "EKEventStoreChangedNotification")
}

/// A store for which permission hasn't been given: it shows nothing, and saves nothing.
open class EKEventStore: NSObject, @unchecked Sendable {
  open var sources: [EKSource] { [] }
  open var defaultCalendarForNewEvents: EKCalendar? { nil }

  open class func authorizationStatus(for type: EKEntityType) -> EKAuthorizationStatus {
    .notDetermined
  }

  open func requestAccess(to type: EKEntityType, completion: @escaping (Bool, (any Error)?) -> Void)
  {}

  @discardableResult open func requestAccess(to type: EKEntityType) async throws -> Bool {
    await Permission.unanswered()
  }

  open func requestFullAccessToEvents(completion: @escaping (Bool, (any Error)?) -> Void) {}

  @discardableResult open func requestFullAccessToEvents() async throws -> Bool {
    await Permission.unanswered()
  }

  open func requestWriteOnlyAccessToEvents(completion: @escaping (Bool, (any Error)?) -> Void) {}

  @discardableResult open func requestWriteOnlyAccessToEvents() async throws -> Bool {
    await Permission.unanswered()
  }

  open func requestFullAccessToReminders(completion: @escaping (Bool, (any Error)?) -> Void) {}

  @discardableResult open func requestFullAccessToReminders() async throws -> Bool {
    await Permission.unanswered()
  }

  open func calendars(for type: EKEntityType) -> [EKCalendar] { [] }
  open func calendar(withIdentifier identifier: String) -> EKCalendar? { nil }
  open func defaultCalendarForNewReminders() -> EKCalendar? { nil }
  open func event(withIdentifier identifier: String) -> EKEvent? { nil }
  open func calendarItem(withIdentifier identifier: String) -> EKCalendarItem? { nil }
  open func calendarItems(withExternalIdentifier identifier: String) -> [EKCalendarItem] { [] }
  open func events(matching predicate: NSPredicate) -> [EKEvent] { [] }

  @discardableResult open func fetchReminders(
    matching predicate: NSPredicate, completion: @escaping ([EKReminder]?) -> Void
  ) -> Any {
    Reply.send { completion([]) }
    return NSObject()
  }

  // These predicates are for the store alone, in which nothing can match.
  open func predicateForEvents(withStart start: Date, end: Date, calendars: [EKCalendar]?)
    -> NSPredicate
  { NSPredicate(value: false) }
  open func predicateForReminders(in calendars: [EKCalendar]?) -> NSPredicate {
    NSPredicate(value: false)
  }
  open func predicateForIncompleteReminders(
    withDueDateStarting start: Date?, ending: Date?, calendars: [EKCalendar]?
  ) -> NSPredicate { NSPredicate(value: false) }
  open func predicateForCompletedReminders(
    withCompletionDateStarting start: Date?, ending: Date?, calendars: [EKCalendar]?
  ) -> NSPredicate { NSPredicate(value: false) }
  open func save(_ event: EKEvent, span: EKSpan, commit: Bool = true) throws { throw refusal }
  open func remove(_ event: EKEvent, span: EKSpan, commit: Bool = true) throws { throw refusal }
  open func save(_ reminder: EKReminder, commit: Bool) throws { throw refusal }
  open func remove(_ reminder: EKReminder, commit: Bool) throws { throw refusal }
  open func saveCalendar(_ calendar: EKCalendar, commit: Bool) throws { throw refusal }
  open func removeCalendar(_ calendar: EKCalendar, commit: Bool) throws { throw refusal }
  open func commit() throws {}
  open func reset() {}
  open func refreshSourcesIfNecessary() {}
  open func cancelFetchRequest(_ request: Any) {}
  open func enumerateEvents(
    matching predicate: NSPredicate,
    using block: @escaping (EKEvent, UnsafeMutablePointer<ObjCBool>) -> Void
  ) {}

  private var refusal: EKError { EKError(.eventStoreNotAuthorized) }
}
