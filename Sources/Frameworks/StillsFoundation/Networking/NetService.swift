import Foundation

public protocol NetServiceDelegate: NSObjectProtocol {}
public protocol NetServiceBrowserDelegate: NSObjectProtocol {}

/// A Bonjour service. With no network, none is published or resolved.
open class NetService: NSObject {
  public enum ErrorCode: Int, Sendable {
    case unknownError = -72000
    case collisionError = -72001
    case notFoundError = -72002
    case activityInProgress = -72003
    case badArgumentError = -72004
    case cancelledError = -72005
    case invalidError = -72006
    case timeoutError = -72007
    case missingRequiredConfigurationError = -72008
  }

  public static let errorCode: String = "NSNetServicesErrorCode"
  public static let errorDomain: String = "NSNetServicesErrorDomain"

  public let domain: String
  public let type: String
  public let name: String
  public let port: Int
  open weak var delegate: (any NetServiceDelegate)?
  open var includesPeerToPeer: Bool = false

  public init(domain: String, type: String, name: String, port: Int32 = -1) {
    self.domain = domain
    self.type = type
    self.name = name
    self.port = Int(port)
  }

  open var hostName: String? { nil }
  open var addresses: [Data]? { [] }

  /// Each entry is a length and then `key=value`.
  open class func dictionary(fromTXTRecord record: Data) -> [String: Data] {
    var entries: [String: Data] = [:]
    var rest = record
    while let length = rest.popFirst() {
      let entry = rest.prefix(Int(length))
      let key = entry.prefix { $0 != UInt8(ascii: "=") }
      entries[String(decoding: key, as: UTF8.self)] = Data(entry.dropFirst(key.count + 1))
      rest = rest.dropFirst(entry.count)
    }
    return entries
  }

  open func txtRecordData() -> Data? { nil }
  open func publish() {}
  open func resolve(withTimeout timeout: TimeInterval) {}
  open func stop() {}
  open func schedule(in loop: RunLoop, forMode mode: RunLoop.Mode) {}
}

/// With no network, it finds nothing.
open class NetServiceBrowser: NSObject {
  open weak var delegate: (any NetServiceBrowserDelegate)?
  open var includesPeerToPeer: Bool = false

  open func searchForServices(ofType type: String, inDomain domain: String) {}
  open func stop() {}
  open func schedule(in loop: RunLoop, forMode mode: RunLoop.Mode) {}
}
