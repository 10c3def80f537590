// swift-format-ignore-file: AlwaysUseLowerCamelCase

@_exported import CStillsStatuses
import StillsServices

public let NEVPNErrorDomain: String = "NEVPNErrorDomain"

public struct NEVPNError: _CodedError {
  public enum Code: Int, _ErrorCode, Sendable {
    public typealias Failure = NEVPNError

    case configurationInvalid = 1
    case configurationDisabled
    case connectionFailed
    case configurationStale
    case configurationReadWriteFailed
    case configurationUnknown
  }

  public static let errorDomain: String = NEVPNErrorDomain
  public static let configurationInvalid: Code = .configurationInvalid
  public static let configurationDisabled: Code = .configurationDisabled
  public static let connectionFailed: Code = .connectionFailed
  public static let configurationStale: Code = .configurationStale
  public static let configurationReadWriteFailed: Code = .configurationReadWriteFailed
  public static let configurationUnknown: Code = .configurationUnknown

  public let code: Code

  public init(_ code: Code) { self.code = code }
}

extension Notification.Name {
  public static let NEVPNStatusDidChange: Notification.Name = Notification.Name(
    "com.apple.networkextension.statuschanged")
  public static let NEVPNConfigurationChange: Notification.Name = Notification.Name(
    "com.apple.networkextension.app-configuration-changed")
}

open class NEVPNConnection: NSObject, @unchecked Sendable {
  open var status: NEVPNStatus { .invalid }
  open var connectedDate: Date? { nil }

  open func startVPNTunnel(options: [String: NSObject]? = nil) throws {
    throw NEVPNError(.configurationInvalid)
  }
  open func stopVPNTunnel() {}
}

open class NETunnelProviderSession: NEVPNConnection, @unchecked Sendable {
  open func startTunnel(options: [String: Any]? = nil) throws { try startVPNTunnel() }
  open func sendProviderMessage(_ data: Data, responseHandler: ((Data?) -> Void)? = nil) throws {
    throw NEVPNError(.configurationInvalid)
  }
  open func stopTunnel() {}
}

open class NEVPNProtocol: NSObject, @unchecked Sendable {
  open var serverAddress: String?
  open var username: String?
  open var passwordReference: Data?
  open var disconnectOnSleep: Bool = false
  open var includeAllNetworks: Bool = false
  open var excludeLocalNetworks: Bool = true
  open var enforceRoutes: Bool = false
}

public enum NEVPNIKEAuthenticationMethod: Int, Sendable {
  case none
  case certificate
  case sharedSecret
}

open class NEVPNProtocolIPSec: NEVPNProtocol, @unchecked Sendable {
  open var authenticationMethod: NEVPNIKEAuthenticationMethod = .none
  open var useExtendedAuthentication: Bool = false
  open var sharedSecretReference: Data?
  open var localIdentifier: String?
  open var remoteIdentifier: String?
}

open class NEVPNProtocolIKEv2: NEVPNProtocolIPSec, @unchecked Sendable {}

open class NETunnelProviderProtocol: NEVPNProtocol, @unchecked Sendable {
  open var providerBundleIdentifier: String?
  open var providerConfiguration: [String: Any]?
}

public enum NEOnDemandRuleInterfaceType: Int, Sendable {
  case any
  case wiFi = 2
  case cellular
}

open class NEOnDemandRule: NSObject, @unchecked Sendable {
  open var interfaceTypeMatch: NEOnDemandRuleInterfaceType = .any
  open var ssidMatch: [String]?
  open var dnsSearchDomainMatch: [String]?
  open var probeURL: URL?
}

open class NEOnDemandRuleConnect: NEOnDemandRule, @unchecked Sendable {}

open class NEOnDemandRuleDisconnect: NEOnDemandRule, @unchecked Sendable {}

open class NEOnDemandRuleIgnore: NEOnDemandRule, @unchecked Sendable {}

/// A simulator has no service that keeps configurations, so loading and saving fail.
open class NEVPNManager: NSObject, @unchecked Sendable {
  private static let personal: NEVPNManager = NEVPNManager()

  public let connection: NEVPNConnection = NETunnelProviderSession()
  open var localizedDescription: String?
  open var protocolConfiguration: NEVPNProtocol?
  open var isEnabled: Bool = false
  open var isOnDemandEnabled: Bool = false
  open var onDemandRules: [NEOnDemandRule]?

  open class func shared() -> NEVPNManager { personal }

  open func loadFromPreferences(completionHandler: @escaping ((any Error)?) -> Void) {
    Reply.send { completionHandler(NEVPNError(.configurationReadWriteFailed)) }
  }

  open func loadFromPreferences() async throws { throw NEVPNError(.configurationReadWriteFailed) }

  open func saveToPreferences(completionHandler: (((any Error)?) -> Void)? = nil) {
    Reply.send { completionHandler?(NEVPNError(.configurationReadWriteFailed)) }
  }

  open func saveToPreferences() async throws { throw NEVPNError(.configurationReadWriteFailed) }

  open func removeFromPreferences(completionHandler: (((any Error)?) -> Void)? = nil) {
    Reply.send { completionHandler?(NEVPNError(.configurationReadWriteFailed)) }
  }

  open func removeFromPreferences() async throws { throw NEVPNError(.configurationReadWriteFailed) }
}

open class NETunnelProviderManager: NEVPNManager, @unchecked Sendable {
  open class func loadAllFromPreferences(
    completionHandler: @escaping ([NETunnelProviderManager]?, (any Error)?) -> Void
  ) { Reply.send { completionHandler(nil, NEVPNError(.configurationReadWriteFailed)) } }

  @discardableResult open class func loadAllFromPreferences() async throws
    -> [NETunnelProviderManager]
  { throw NEVPNError(.configurationReadWriteFailed) }
}

open class NEAppPushManager: NSObject, @unchecked Sendable {
  open var matchSSIDs: [String] = []
  open var providerConfiguration: [String: Any] = [:]
  open var providerBundleIdentifier: String?
  open var localizedDescription: String?
  open var isEnabled: Bool = false
  open weak var delegate: (any NEAppPushDelegate)?
  open var isActive: Bool { false }

  open class func loadAllFromPreferences(
    completionHandler: @escaping ([NEAppPushManager]?, (any Error)?) -> Void
  ) { Reply.send { completionHandler(nil, NEVPNError(.configurationReadWriteFailed)) } }

  @discardableResult open class func loadAllFromPreferences() async throws -> [NEAppPushManager] {
    throw NEVPNError(.configurationReadWriteFailed)
  }

  open func loadFromPreferences(completionHandler: @escaping ((any Error)?) -> Void) {
    Reply.send { completionHandler(NEVPNError(.configurationReadWriteFailed)) }
  }

  open func loadFromPreferences() async throws { throw NEVPNError(.configurationReadWriteFailed) }

  open func saveToPreferences(completionHandler: @escaping ((any Error)?) -> Void) {
    Reply.send { completionHandler(NEVPNError(.configurationReadWriteFailed)) }
  }

  open func saveToPreferences() async throws { throw NEVPNError(.configurationReadWriteFailed) }

  open func removeFromPreferences(completionHandler: @escaping ((any Error)?) -> Void) {
    Reply.send { completionHandler(NEVPNError(.configurationReadWriteFailed)) }
  }

  open func removeFromPreferences() async throws { throw NEVPNError(.configurationReadWriteFailed) }
}

public protocol NEAppPushDelegate: NSObjectProtocol {
  func appPushManager(
    _ manager: NEAppPushManager, didReceiveIncomingCallWithUserInfo userInfo: [AnyHashable: Any])
}
