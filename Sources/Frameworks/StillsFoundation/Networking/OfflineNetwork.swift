import Foundation
import FoundationNetworking
import Synchronization

/// Makes requests fail as on a device with no connection, so that no picture depends on a server.
package enum OfflineNetwork {
  private final class Refusal: URLProtocol {
    override class func canInit(with request: URLRequest) -> Bool {
      !["file", "data"].contains(request.url?.scheme?.lowercased())
    }

    override class func canonicalRequest(for request: URLRequest) -> URLRequest { request }

    override func startLoading() {
      var details: [String: Any] = [
        NSLocalizedDescriptionKey: "The Internet connection appears to be offline."
      ]
      details[NSURLErrorFailingURLErrorKey] = request.url
      client?.urlProtocol(
        self, didFailWithError: URLError(.notConnectedToInternet, userInfo: details))
    }

    override func stopLoading() {}
  }

  private static let hasBegun: Atomic<Bool> = Atomic(false)

  /// Call it before the first use of `URLSession.shared`, which reads the registered protocols once.
  package static func begin() {
    guard !hasBegun.exchange(true, ordering: .relaxed) else { return }
    _ = URLProtocol.registerClass(Refusal.self)
  }

  fileprivate static func apply(to configuration: URLSessionConfiguration)
    -> URLSessionConfiguration
  {
    if hasBegun.load(ordering: .relaxed) {
      configuration.protocolClasses = [Refusal.self] + (configuration.protocolClasses ?? [])
    }
    return configuration
  }
}

// These hide FoundationNetworking's members from files that see it only through this module. They
// are disfavoured so that a file that imports it by name finds no ambiguity.
extension URLSessionConfiguration {
  @_disfavoredOverload
  public static var `default`: URLSessionConfiguration {
    OfflineNetwork.apply(to: URLSessionConfiguration.FoundationNetworking::default)
  }

  @_disfavoredOverload
  public static var ephemeral: URLSessionConfiguration {
    OfflineNetwork.apply(to: URLSessionConfiguration.FoundationNetworking::ephemeral)
  }
}
