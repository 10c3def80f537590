import StillsSupport

open class UIGraphicsPDFRendererFormat: NSObject {
  open var documentInfo: [String: Any] = [:]
}

open class UIGraphicsPDFRendererContext: NSObject {
  public let cgContext: CGContext
  public let pdfContextBounds: CGRect

  init(_ context: CGContext, bounds: CGRect) {
    cgContext = context
    pdfContextBounds = bounds
  }

  open func beginPage() {}
  open func beginPage(withBounds bounds: CGRect, pageInfo: [String: Any]) {}
  open func fill(_ rect: CGRect) { cgContext.fill(rect) }
  open func stroke(_ rect: CGRect) { cgContext.stroke(rect) }
}

/// Stills writes no PDF, so this gives no bytes, and says so.
open class UIGraphicsPDFRenderer: NSObject {
  public init(bounds: CGRect, format: UIGraphicsPDFRendererFormat = UIGraphicsPDFRendererFormat()) {
  }

  open func pdfData(actions: (UIGraphicsPDFRendererContext) -> Void) -> Data {
    Diagnostics.warn("UIGraphicsPDFRenderer makes no PDF here")
    return Data()
  }

  open func writePDF(to url: URL, withActions actions: (UIGraphicsPDFRendererContext) -> Void)
    throws
  {
    try pdfData(actions: actions).write(to: url)
  }
}
