// swift-format-ignore-file: AlwaysUseLowerCamelCase

@_exported import CStillsStatuses
import StillsServices

public let HKErrorDomain: String = "com.apple.healthkit"

public struct HKError: _CodedError {
  public enum Code: Int, _ErrorCode, Sendable {
    public typealias Failure = HKError

    case unknownError
    case errorHealthDataUnavailable
    case errorHealthDataRestricted
    case errorInvalidArgument
    case errorAuthorizationDenied
    case errorAuthorizationNotDetermined
    case errorDatabaseInaccessible
    case errorUserCanceled
    case errorAnotherWorkoutSessionStarted
    case errorUserExitedWorkoutSession
    case errorRequiredAuthorizationDenied
    case errorNoData
    case errorWorkoutActivityNotAllowed
    case errorDataSizeExceeded
    case errorBackgroundWorkoutSessionNotAllowed
    case errorNotPermissibleForGuestUserMode
  }

  public static let errorDomain: String = HKErrorDomain
  public static let unknownError: Code = .unknownError
  public static let errorHealthDataUnavailable: Code = .errorHealthDataUnavailable
  public static let errorHealthDataRestricted: Code = .errorHealthDataRestricted
  public static let errorInvalidArgument: Code = .errorInvalidArgument
  public static let errorAuthorizationDenied: Code = .errorAuthorizationDenied
  public static let errorAuthorizationNotDetermined: Code = .errorAuthorizationNotDetermined
  public static let errorDatabaseInaccessible: Code = .errorDatabaseInaccessible
  public static let errorUserCanceled: Code = .errorUserCanceled
  public static let errorAnotherWorkoutSessionStarted: Code = .errorAnotherWorkoutSessionStarted
  public static let errorUserExitedWorkoutSession: Code = .errorUserExitedWorkoutSession
  public static let errorRequiredAuthorizationDenied: Code = .errorRequiredAuthorizationDenied
  public static let errorNoData: Code = .errorNoData
  public static let errorWorkoutActivityNotAllowed: Code = .errorWorkoutActivityNotAllowed
  public static let errorDataSizeExceeded: Code = .errorDataSizeExceeded
  public static let errorBackgroundWorkoutSessionNotAllowed: Code =
    .errorBackgroundWorkoutSessionNotAllowed
  public static let errorNotPermissibleForGuestUserMode: Code = .errorNotPermissibleForGuestUserMode

  public let code: Code

  public init(_ code: Code) { self.code = code }
}

extension HKError {
  static let notAsked: HKError = HKError(.errorAuthorizationNotDetermined)
}

public enum HKUpdateFrequency: Int, Sendable {
  case immediate = 1
  case hourly
  case daily
  case weekly
}

public enum HKBiologicalSex: Int, Sendable {
  case notSet
  case female
  case male
  case other
}

public enum HKBloodType: Int, Sendable {
  case notSet
  case aPositive
  case aNegative
  case bPositive
  case bNegative
  case abPositive
  case abNegative
  case oPositive
  case oNegative
}

open class HKBiologicalSexObject: NSObject, @unchecked Sendable {
  public let biologicalSex: HKBiologicalSex = .notSet
}

open class HKBloodTypeObject: NSObject, @unchecked Sendable {
  public let bloodType: HKBloodType = .notSet
}

/// A store for which permission hasn't been given, so that reading and writing fail.
open class HKHealthStore: NSObject, @unchecked Sendable {
  open class func isHealthDataAvailable() -> Bool { true }
  open func supportsHealthRecords() -> Bool { false }
  open func authorizationStatus(for type: HKObjectType) -> HKAuthorizationStatus { .notDetermined }

  open func requestAuthorization(
    toShare shared: Set<HKSampleType>?, read: Set<HKObjectType>?,
    completion: @escaping (Bool, (any Error)?) -> Void
  ) {}

  open func requestAuthorization(toShare shared: Set<HKSampleType>?, read: Set<HKObjectType>?)
    async throws
  { await Permission.unanswered() as Void }

  open func getRequestStatusForAuthorization(
    toShare shared: Set<HKSampleType>, read: Set<HKObjectType>,
    completion: @escaping (HKAuthorizationRequestStatus, (any Error)?) -> Void
  ) { Reply.send { completion(.shouldRequest, nil) } }

  open func statusForAuthorizationRequest(
    toShare shared: Set<HKSampleType>, read: Set<HKObjectType>
  ) async throws -> HKAuthorizationRequestStatus { .shouldRequest }

  open func execute(_ query: HKQuery) { Reply.send { query.fail(query) } }
  open func stop(_ query: HKQuery) {}

  open func save(_ object: HKObject, withCompletion handler: @escaping (Bool, (any Error)?) -> Void)
  { Reply.send { handler(false, HKError.notAsked) } }

  open func save(_ object: HKObject) async throws { throw HKError.notAsked }

  open func save(
    _ objects: [HKObject], withCompletion handler: @escaping (Bool, (any Error)?) -> Void
  ) { Reply.send { handler(false, HKError.notAsked) } }

  open func save(_ objects: [HKObject]) async throws { throw HKError.notAsked }

  open func delete(
    _ object: HKObject, withCompletion handler: @escaping (Bool, (any Error)?) -> Void
  ) { Reply.send { handler(false, HKError.notAsked) } }

  open func delete(_ object: HKObject) async throws { throw HKError.notAsked }

  open func delete(
    _ objects: [HKObject], withCompletion handler: @escaping (Bool, (any Error)?) -> Void
  ) { Reply.send { handler(false, HKError.notAsked) } }

  open func delete(_ objects: [HKObject]) async throws { throw HKError.notAsked }

  open func enableBackgroundDelivery(
    for type: HKObjectType, frequency: HKUpdateFrequency,
    withCompletion handler: @escaping (Bool, (any Error)?) -> Void
  ) { Reply.send { handler(false, HKError.notAsked) } }

  open func enableBackgroundDelivery(for type: HKObjectType, frequency: HKUpdateFrequency)
    async throws
  { throw HKError.notAsked }

  open func disableBackgroundDelivery(
    for type: HKObjectType, withCompletion handler: @escaping (Bool, (any Error)?) -> Void
  ) { Reply.send { handler(true, nil) } }

  open func disableBackgroundDelivery(for type: HKObjectType) async throws {}

  open func disableAllBackgroundDelivery(completion: @escaping (Bool, (any Error)?) -> Void) {
    Reply.send { completion(true, nil) }
  }

  open func disableAllBackgroundDelivery() async throws {}

  open func startWatchApp(
    with configuration: HKWorkoutConfiguration, completion: @escaping (Bool, (any Error)?) -> Void
  ) { Reply.send { completion(false, HKError(.unknownError)) } }

  open func startWatchApp(with configuration: HKWorkoutConfiguration) async throws {
    throw HKError(.unknownError)
  }

  open func deleteObjects(
    of type: HKObjectType, predicate: NSPredicate,
    withCompletion handler: @escaping (Bool, Int, (any Error)?) -> Void
  ) {
    Reply.send { handler(false, 0, HKError.notAsked) }
  }

  @discardableResult open func deleteObjects(of type: HKObjectType, predicate: NSPredicate)
    async throws -> Int
  { throw HKError.notAsked }

  open func preferredUnits(
    for types: Set<HKQuantityType>,
    completion: @escaping ([HKQuantityType: HKUnit], (any Error)?) -> Void
  ) {
    Reply.send { completion([:], HKError.notAsked) }
  }

  open func preferredUnits(for types: Set<HKQuantityType>) async throws -> [HKQuantityType: HKUnit]
  { throw HKError.notAsked }
  open func dateOfBirthComponents() throws -> DateComponents { throw HKError.notAsked }
  open func biologicalSex() throws -> HKBiologicalSexObject { throw HKError.notAsked }
  open func bloodType() throws -> HKBloodTypeObject { throw HKError.notAsked }
}
