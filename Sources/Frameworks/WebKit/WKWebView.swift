import StillsSupport
import UIKit

/// A web view without an engine. Remote pages fail as offline, and whatever needs an engine warns.
open class WKWebView: UIView, Undrawn {
  public let configuration: WKWebViewConfiguration
  public let scrollView: UIScrollView = UIScrollView(frame: .zero)
  public let backForwardList: WKBackForwardList = WKBackForwardList()
  public private(set) var url: URL?
  public private(set) var isLoading: Bool = false
  public private(set) var estimatedProgress: Double = 0
  open weak var navigationDelegate: (any WKNavigationDelegate)?
  open weak var uiDelegate: (any WKUIDelegate)?
  open var allowsBackForwardNavigationGestures: Bool = false
  open var allowsLinkPreview: Bool = true
  open var isInspectable: Bool = false
  open var isFindInteractionEnabled: Bool = false
  open var customUserAgent: String?
  open var mediaType: String?
  open var pageZoom: CGFloat = 1
  open var underPageBackgroundColor: UIColor! = .white
  open var interactionState: Any?

  private var current: WKNavigation?

  public init(frame: CGRect, configuration: WKWebViewConfiguration) {
    self.configuration = configuration
    super.init(frame: frame)
  }
  public override convenience init(frame: CGRect) {
    self.init(frame: frame, configuration: WKWebViewConfiguration())
  }
  public required init?(coder: NSCoder) { nil }

  open var title: String? { "" }
  open var themeColor: UIColor? { nil }
  open var canGoBack: Bool { false }
  open var canGoForward: Bool { false }
  open var hasOnlySecureContent: Bool { false }

  open class func handlesURLScheme(_ scheme: String) -> Bool {
    ["http", "https", "file", "about", "data", "blob"].contains(scheme.lowercased())
  }

  @discardableResult open func load(_ request: URLRequest) -> WKNavigation? {
    let isRemote: Bool = ["http", "https"].contains(request.url?.scheme?.lowercased())
    return navigate(to: request.url, content: isRemote ? nil : [request.url])
  }

  @discardableResult open func loadHTMLString(_ string: String, baseURL: URL?) -> WKNavigation? {
    navigate(to: baseURL, content: [string])
  }
  @discardableResult open func loadFileURL(_ url: URL, allowingReadAccessTo folder: URL)
    -> WKNavigation?
  { navigate(to: url, content: [url]) }
  @discardableResult open func load(
    _ data: Data, mimeType: String, characterEncodingName: String, baseURL: URL
  ) -> WKNavigation? { navigate(to: baseURL, content: [data]) }
  @discardableResult open func reload() -> WKNavigation? {
    url.flatMap { load(URLRequest(url: $0)) }
  }
  @discardableResult open func reloadFromOrigin() -> WKNavigation? { reload() }
  @discardableResult open func goBack() -> WKNavigation? { nil }
  @discardableResult open func goForward() -> WKNavigation? { nil }
  @discardableResult open func go(to item: WKBackForwardListItem) -> WKNavigation? { nil }

  open func stopLoading() {
    current = nil
    isLoading = false
  }
  open func pauseAllMediaPlayback(completionHandler: (@MainActor () -> Void)? = nil) {
    completionHandler?()
  }
  open func pauseAllMediaPlayback() async {}
  open func closeAllMediaPresentations(completionHandler: (@MainActor () -> Void)? = nil) {
    pauseAllMediaPlayback(completionHandler: completionHandler)
  }
  open func closeAllMediaPresentations() async {}
  open func setAllMediaPlaybackSuspended(
    _ suspended: Bool, completionHandler: (@MainActor () -> Void)? = nil
  ) {
    pauseAllMediaPlayback(completionHandler: completionHandler)
  }
  open func setAllMediaPlaybackSuspended(_ suspended: Bool) async {}

  open func evaluateJavaScript(
    _ script: String, completionHandler: (@MainActor (Any?, (any Error)?) -> Void)? = nil
  ) {
    let error: WKError = .withoutEngine("JavaScript is not run", script)
    completionHandler?(nil, error)
  }

  @discardableResult open func evaluateJavaScript(_ script: String) async throws -> Any? {
    throw WKError.withoutEngine("JavaScript is not run", script)
  }

  open func evaluateJavaScript(
    _ script: String, in frame: WKFrameInfo? = nil, in world: WKContentWorld,
    completionHandler: (@MainActor (Result<Any, any Error>) -> Void)? = nil
  ) {
    evaluateJavaScript(script) { _, error in error.map { completionHandler?(.failure($0)) } }
  }

  @discardableResult
  open func callAsyncJavaScript(
    _ body: String, arguments: [String: Any] = [:], in frame: WKFrameInfo? = nil,
    contentWorld: WKContentWorld
  ) async throws -> Any? { try await evaluateJavaScript(body) }

  open func takeSnapshot(
    with configuration: WKSnapshotConfiguration?,
    completionHandler: @escaping @MainActor (UIImage?, (any Error)?) -> Void
  ) {
    completionHandler(nil, WKError.withoutEngine("A web view takes no snapshot", url))
  }

  open func takeSnapshot(configuration: WKSnapshotConfiguration?) async throws -> UIImage {
    throw WKError.withoutEngine("A web view takes no snapshot", url)
  }

  open func createPDF(
    configuration: WKPDFConfiguration = WKPDFConfiguration(),
    completionHandler: @escaping @MainActor (Result<Data, any Error>) -> Void
  ) {
    completionHandler(.failure(WKError.withoutEngine("A web view makes no PDF", url)))
  }

  open func pdf(configuration: WKPDFConfiguration = WKPDFConfiguration()) async throws -> Data {
    throw WKError.withoutEngine("A web view makes no PDF", url)
  }

  /// `content` is nil for a page that needs the network.
  private func navigate(to address: URL?, content: [Any?]?) -> WKNavigation {
    let navigation = WKNavigation()
    let isLocal: Bool = content != nil
    if let content {
      Diagnostics.warn("A web view's page is not loaded: there is no web engine", about: content)
    }
    current = navigation
    url = address ?? URL(string: "about:blank")
    isLoading = true
    estimatedProgress = 0.1
    Task { finish(navigation, succeeding: isLocal) }
    return navigation
  }

  private func finish(_ navigation: WKNavigation, succeeding: Bool) {
    guard current === navigation else { return }
    navigationDelegate?.webView(self, didStartProvisionalNavigation: navigation)
    isLoading = false
    estimatedProgress = 1
    guard succeeding else {
      navigationDelegate?.webView(
        self, didFailProvisionalNavigation: navigation, withError: URLError(.notConnectedToInternet)
      )
      return
    }
    navigationDelegate?.webView(self, didCommit: navigation)
    navigationDelegate?.webView(self, didFinish: navigation)
  }
}
