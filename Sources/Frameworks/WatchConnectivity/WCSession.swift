// swift-format-ignore-file: AlwaysUseLowerCamelCase

@_exported import CStillsStatuses
@_exported import StillsServices

public let WCErrorDomain: String = "WCErrorDomain"

public struct WCError: _CodedError {
  public enum Code: Int, _ErrorCode, Sendable {
    public typealias Failure = WCError

    case genericError = 7001
    case sessionNotSupported
    case sessionMissingDelegate
    case sessionNotActivated
    case deviceNotPaired
    case watchAppNotInstalled
    case notReachable
    case invalidParameter
    case payloadTooLarge
    case payloadUnsupportedTypes
    case messageReplyFailed
    case messageReplyTimedOut
    case fileAccessDenied
    case deliveryFailed
    case insufficientSpace
    case sessionInactive
    case transferTimedOut
    case companionAppNotInstalled
    case watchOnlyApp
  }

  public static let errorDomain: String = WCErrorDomain
  public static let genericError: Code = .genericError
  public static let sessionNotSupported: Code = .sessionNotSupported
  public static let sessionMissingDelegate: Code = .sessionMissingDelegate
  public static let sessionNotActivated: Code = .sessionNotActivated
  public static let deviceNotPaired: Code = .deviceNotPaired
  public static let watchAppNotInstalled: Code = .watchAppNotInstalled
  public static let notReachable: Code = .notReachable
  public static let invalidParameter: Code = .invalidParameter
  public static let payloadTooLarge: Code = .payloadTooLarge
  public static let payloadUnsupportedTypes: Code = .payloadUnsupportedTypes
  public static let messageReplyFailed: Code = .messageReplyFailed
  public static let messageReplyTimedOut: Code = .messageReplyTimedOut
  public static let fileAccessDenied: Code = .fileAccessDenied
  public static let deliveryFailed: Code = .deliveryFailed
  public static let insufficientSpace: Code = .insufficientSpace
  public static let sessionInactive: Code = .sessionInactive
  public static let transferTimedOut: Code = .transferTimedOut
  public static let companionAppNotInstalled: Code = .companionAppNotInstalled
  public static let watchOnlyApp: Code = .watchOnlyApp

  public let code: Code

  public init(_ code: Code) { self.code = code }
}

public protocol WCSessionDelegate: NSObjectProtocol {
  func session(
    _ session: WCSession, activationDidCompleteWith activationState: WCSessionActivationState,
    error: (any Error)?)
  func sessionDidBecomeInactive(_ session: WCSession)
  func sessionDidDeactivate(_ session: WCSession)
  func session(
    _ session: WCSession, didFinish userInfoTransfer: WCSessionUserInfoTransfer, error: (any Error)?
  )
  func session(
    _ session: WCSession, didFinish fileTransfer: WCSessionFileTransfer, error: (any Error)?)
}

extension WCSessionDelegate {
  public func session(
    _ session: WCSession, didFinish userInfoTransfer: WCSessionUserInfoTransfer, error: (any Error)?
  ) {}
  public func session(
    _ session: WCSession, didFinish fileTransfer: WCSessionFileTransfer, error: (any Error)?
  ) {}
}

open class WCSessionFile: NSObject, @unchecked Sendable {
  public let fileURL: URL
  public let metadata: [String: Any]?

  public init(fileURL: URL, metadata: [String: Any]?) {
    self.fileURL = fileURL
    self.metadata = metadata
  }

}

open class WCSessionFileTransfer: NSObject, @unchecked Sendable {
  public let file: WCSessionFile

  public init(file: WCSessionFile) {
    self.file = file
  }

  public let progress: Progress = Progress(totalUnitCount: 0)
  public let isTransferring: Bool = false
  open func cancel() {}
}

open class WCSessionUserInfoTransfer: NSObject, @unchecked Sendable {
  public let userInfo: [String: Any]
  public let isCurrentComplicationInfo: Bool

  public init(userInfo: [String: Any], isCurrentComplicationInfo: Bool) {
    self.userInfo = userInfo
    self.isCurrentComplicationInfo = isCurrentComplicationInfo
  }

  public let isTransferring: Bool = false
  open func cancel() {}
}

/// Activates, and finds that no watch is paired.
open class WCSession: NSObject, @unchecked Sendable {
  public static let `default`: WCSession = WCSession()

  open weak var delegate: (any WCSessionDelegate)?
  public private(set) var activationState: WCSessionActivationState = .notActivated
  open var isPaired: Bool { false }
  open var isWatchAppInstalled: Bool { false }
  open var isComplicationEnabled: Bool { false }
  open var isReachable: Bool { false }
  open var hasContentPending: Bool { false }
  open var remainingComplicationUserInfoTransfers: Int { 0 }
  open var watchDirectoryURL: URL? { nil }
  open var applicationContext: [String: Any] { [:] }
  open var receivedApplicationContext: [String: Any] { [:] }
  open var outstandingUserInfoTransfers: [WCSessionUserInfoTransfer] { [] }
  open var outstandingFileTransfers: [WCSessionFileTransfer] { [] }
  private var failure: WCError {
    WCError(activationState == .activated ? .deviceNotPaired : .sessionNotActivated)
  }

  open class func isSupported() -> Bool { true }

  open func activate() {
    guard delegate != nil else { return }
    Reply.send { [self] in
      activationState = .activated
      delegate?.session(self, activationDidCompleteWith: .activated, error: nil)
    }
  }

  open func sendMessage(
    _ message: [String: Any], replyHandler: (([String: Any]) -> Void)?,
    errorHandler: ((any Error) -> Void)? = nil
  ) {
    Reply.send { errorHandler?(self.failure) }
  }

  open func sendMessageData(
    _ data: Data, replyHandler: ((Data) -> Void)?, errorHandler: ((any Error) -> Void)? = nil
  ) {
    Reply.send { errorHandler?(self.failure) }
  }

  open func updateApplicationContext(_ context: [String: Any]) throws { throw failure }

  @discardableResult open func transferUserInfo(_ userInfo: [String: Any] = [:])
    -> WCSessionUserInfoTransfer
  {
    failing(WCSessionUserInfoTransfer(userInfo: userInfo, isCurrentComplicationInfo: false))
  }

  @discardableResult open func transferCurrentComplicationUserInfo(_ userInfo: [String: Any] = [:])
    -> WCSessionUserInfoTransfer
  {
    failing(WCSessionUserInfoTransfer(userInfo: userInfo, isCurrentComplicationInfo: true))
  }

  @discardableResult open func transferFile(_ file: URL, metadata: [String: Any]?)
    -> WCSessionFileTransfer
  {
    let transfer = WCSessionFileTransfer(file: WCSessionFile(fileURL: file, metadata: metadata))
    Reply.send { [self] in delegate?.session(self, didFinish: transfer, error: failure) }
    return transfer
  }

  private func failing(_ transfer: WCSessionUserInfoTransfer) -> WCSessionUserInfoTransfer {
    Reply.send { [self] in delegate?.session(self, didFinish: transfer, error: failure) }
    return transfer
  }
}
