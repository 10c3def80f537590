import Foundation
import FoundationNetworking

// These steer a transfer, and with no network there is none. So they are not kept.

extension URLRequest {
  public var allowsConstrainedNetworkAccess: Bool {
    get { true }
    set {}
  }

  public var allowsExpensiveNetworkAccess: Bool {
    get { true }
    set {}
  }
}

extension URLSessionConfiguration {
  public var allowsConstrainedNetworkAccess: Bool {
    get { true }
    set {}
  }

  public var allowsExpensiveNetworkAccess: Bool {
    get { true }
    set {}
  }

  public var sessionSendsLaunchEvents: Bool {
    get { true }
    set {}
  }

  public var sharedContainerIdentifier: String? {
    get { nil }
    set {}
  }
}

extension URLError {
  public enum NetworkUnavailableReason: Int, Sendable { case cellular, expensive, constrained }

  public var networkUnavailableReason: NetworkUnavailableReason? { nil }
}

extension URLSessionTask {
  public var prefersIncrementalDelivery: Bool {
    get { true }
    set {}
  }
}
