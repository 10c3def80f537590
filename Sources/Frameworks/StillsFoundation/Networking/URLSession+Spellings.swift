import Foundation
import FoundationNetworking

extension URLSessionConfiguration {
  /// Linux's can't be set. A request never waits here: it fails at once, as if offline.
  public var waitsForConnectivity: Bool {
    get { false }
    set {}
  }
}

extension URLSession {
  // Code names these as functions, for which a default argument won't do.
  @_disfavoredOverload
  public func data(from url: URL) async throws -> (Data, URLResponse) {
    try await data(from: url, delegate: nil)
  }

  @_disfavoredOverload
  public func data(for request: URLRequest) async throws -> (Data, URLResponse) {
    try await data(for: request, delegate: nil)
  }
}

extension URLCache {
  public convenience init(memoryCapacity: Int, diskCapacity: Int, directory: URL? = nil) {
    self.init(memoryCapacity: memoryCapacity, diskCapacity: diskCapacity, diskPath: directory?.path)
  }
}

// Mocks make empty responses. An extension can't declare `init()` without an argument.
extension URLResponse {
  public convenience init(_: Void = ()) {
    self.init(url: .blank, mimeType: nil, expectedContentLength: 0, textEncodingName: nil)
  }
}

extension HTTPURLResponse {
  /// With one parameter it would override the above, which an extension can't.
  public convenience init(_: Void = (), _: Void = ()) {
    // It is declared as failable, but never fails.
    self.init(url: .blank, statusCode: 0, httpVersion: nil, headerFields: nil)!
  }
}

extension URL {
  /// Linux's responses must have an address.
  fileprivate static let blank: URL = URL(string: "about:blank") ?? URL(fileURLWithPath: "/")
}
