import StillsSupport

/// The kind of bitmap that an image renderer makes.
public final class UIGraphicsImageRendererFormat: NSObject {
  /// The range of colours; here it is always standard.
  public enum Range: Int, Sendable { case automatic, extended, standard }

  public var scale: CGFloat = Traits.current.scale
  public var opaque: Bool = false
  public var preferredRange: Range = .automatic
  public fileprivate(set) var bounds: CGRect = .zero

  public override init() {}

  public convenience init(for traits: UITraitCollection) {
    self.init()
    if traits.displayScale > 0 { scale = traits.displayScale }
  }

  public static func `default`() -> UIGraphicsImageRendererFormat {
    UIGraphicsImageRendererFormat()
  }
  public static func preferred() -> UIGraphicsImageRendererFormat {
    UIGraphicsImageRendererFormat()
  }
}

extension UIImage {
  public var imageRendererFormat: UIGraphicsImageRendererFormat {
    UIGraphicsImageRendererFormat(for: UITraitCollection(displayScale: scale))
  }
}

/// What an image renderer's actions draw into.
public final class UIGraphicsImageRendererContext: NSObject {
  public let cgContext: CGContext
  public let format: UIGraphicsImageRendererFormat

  fileprivate init(_ context: CGContext, _ format: UIGraphicsImageRendererFormat) {
    self.cgContext = context
    self.format = format
  }

  public var currentImage: UIImage { cgContext.uiImage ?? UIImage() }

  public func fill(_ rect: CGRect) { cgContext.fill(rect) }
  public func fill(_ rect: CGRect, blendMode: CGBlendMode) {
    UIRectFillUsingBlendMode(rect, blendMode)
  }
  public func stroke(_ rect: CGRect) { UIRectFrame(rect) }
  public func clip(to rect: CGRect) { cgContext.clip(to: rect) }
}

/// Makes images by running drawing code.
public final class UIGraphicsImageRenderer: NSObject {
  public let format: UIGraphicsImageRendererFormat = UIGraphicsImageRendererFormat()

  public init(bounds: CGRect, format given: UIGraphicsImageRendererFormat = .default()) {
    format.scale = given.scale > 0 ? given.scale : Traits.current.scale
    format.opaque = given.opaque
    format.bounds = bounds
  }

  public convenience init(size: CGSize, format: UIGraphicsImageRendererFormat = .default()) {
    self.init(bounds: CGRect(origin: .zero, size: size), format: format)
  }

  public func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
    let bounds = format.bounds
    guard let context = CGContext(size: bounds.size, scale: format.scale, isOpaque: format.opaque)
    else {
      if !bounds.isEmpty { Diagnostics.warn("UIGraphicsImageRenderer's size is too large to draw") }
      return UIImage()
    }
    context.translateBy(x: -bounds.minX, y: -bounds.minY)
    UIGraphicsPushContext(context)
    defer { UIGraphicsPopContext() }
    actions(UIGraphicsImageRendererContext(context, format))
    return context.uiImage ?? UIImage()
  }

  public func pngData(actions: (UIGraphicsImageRendererContext) -> Void) -> Data {
    image(actions: actions).pngData() ?? Data()
  }

  public func jpegData(
    withCompressionQuality quality: CGFloat, actions: (UIGraphicsImageRendererContext) -> Void
  ) -> Data {
    image(actions: actions).jpegData(compressionQuality: quality) ?? Data()
  }
}
