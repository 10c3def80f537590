@_exported import CStillsStatuses

open class INFocusStatus: NSObject, @unchecked Sendable {
  public let isFocused: Bool?

  public init(isFocused: Bool?) {
    self.isFocused = isFocused
  }
}

/// Nobody answers the prompt, so the status is never shared.
open class INFocusStatusCenter: NSObject, @unchecked Sendable {
  public static let `default`: INFocusStatusCenter = INFocusStatusCenter()

  open var authorizationStatus: INFocusStatusAuthorizationStatus { .notDetermined }
  open var focusStatus: INFocusStatus { INFocusStatus(isFocused: nil) }

  open func requestAuthorization() async -> INFocusStatusAuthorizationStatus { authorizationStatus }

  open func requestAuthorization(
    completionHandler: ((INFocusStatusAuthorizationStatus) -> Void)? = nil
  ) {
    completionHandler?(authorizationStatus)
  }
}

open class INShareFocusStatusIntent: INIntent, @unchecked Sendable {
  public let focusStatus: INFocusStatus?

  public init(focusStatus: INFocusStatus?) {
    self.focusStatus = focusStatus
  }
}

public enum INShareFocusStatusIntentResponseCode: Int, Sendable {
  case unspecified, ready, inProgress, success, failure, failureRequiringAppLaunch
}

open class INShareFocusStatusIntentResponse: INIntentResponse, @unchecked Sendable {
  public let code: INShareFocusStatusIntentResponseCode

  public init(code: INShareFocusStatusIntentResponseCode, userActivity: NSUserActivity?) {
    self.code = code
    super.init()
    self.userActivity = userActivity
  }
}

public protocol INShareFocusStatusIntentHandling: NSObjectProtocol {
  func handle(
    intent: INShareFocusStatusIntent,
    completion: @escaping (INShareFocusStatusIntentResponse) -> Void)
}

extension INShareFocusStatusIntentHandling {
  /// A handler may have the `async` form alone. Siri calls neither here.
  public func handle(
    intent: INShareFocusStatusIntent,
    completion: @escaping (INShareFocusStatusIntentResponse) -> Void
  ) {
    completion(INShareFocusStatusIntentResponse(code: .unspecified, userActivity: nil))
  }
}
