import FoundationNetworking

extension URLSessionConfiguration {
  /// Linux's can't be set. A request never waits here: it fails at once, as if offline.
  public var waitsForConnectivity: Bool {
    get { false }
    set {}
  }
}
