/// A picture or a symbol.
public struct Image: Equatable, Sendable {
  package indirect enum Source: Equatable, @unchecked Sendable {
    case named(String, bundle: Bundle?)
    case system(name: String)
    case uiImage(UIImage)
    case cgImage(CGImage, scale: CGFloat, orientation: Orientation)
  }

  package struct Resizing: Equatable, Sendable {
    package var capInsets: EdgeInsets
    package var mode: ResizingMode
  }

  package let source: Source
  /// What the image is called for accessibility.
  @Boxed package var label: Text?
  package var variableValue: Double?
  @Boxed package var resizing: Resizing? = nil
  package var chosenRenderingMode: TemplateRenderingMode?
  package var chosenSymbolRenderingMode: SymbolRenderingMode?
  package var chosenInterpolation: Interpolation?
  package var isAntialiased: Bool?

  package init(source: Source, label: Text? = nil, variableValue: Double? = nil) {
    self.source = source
    self.variableValue = variableValue
    self.label = label
  }

  public init(_ name: String, bundle: Bundle? = nil) {
    self.init(name, variableValue: nil, bundle: bundle)
  }

  public init(_ name: String, bundle: Bundle? = nil, label: Text) {
    self.init(name, variableValue: nil, bundle: bundle, label: label)
  }

  public init(decorative name: String, bundle: Bundle? = nil) {
    self.init(decorative: name, variableValue: nil, bundle: bundle)
  }

  public init(_ name: String, variableValue: Double?, bundle: Bundle? = nil) {
    self.init(name, variableValue: variableValue, bundle: bundle, label: Text(verbatim: name))
  }

  public init(_ name: String, variableValue: Double?, bundle: Bundle? = nil, label: Text) {
    self.init(source: .named(name, bundle: bundle), label: label, variableValue: variableValue)
  }

  public init(decorative name: String, variableValue: Double?, bundle: Bundle? = nil) {
    self.init(source: .named(name, bundle: bundle), variableValue: variableValue)
  }

  public init(_ resource: ImageResource) {
    self.init(resource.name, bundle: resource.bundle)
  }

  public init(systemName: String) {
    self.init(source: .system(name: systemName))
  }

  public init(systemName: String, variableValue: Double?) {
    self.init(source: .system(name: systemName), variableValue: variableValue)
  }

  public init(uiImage: UIImage) {
    self.init(source: .uiImage(uiImage))
  }

  public init(_ cgImage: CGImage, scale: CGFloat, orientation: Orientation = .up, label: Text) {
    self.init(source: .cgImage(cgImage, scale: scale, orientation: orientation), label: label)
  }

  public init(decorative cgImage: CGImage, scale: CGFloat, orientation: Orientation = .up) {
    self.init(source: .cgImage(cgImage, scale: scale, orientation: orientation))
  }

  public func resizable(
    capInsets: EdgeInsets = EdgeInsets(), resizingMode: ResizingMode = .stretch
  ) -> Image {
    edited { $0.resizing = Resizing(capInsets: capInsets, mode: resizingMode) }
  }

  public func renderingMode(_ renderingMode: TemplateRenderingMode?) -> Image {
    edited { $0.chosenRenderingMode = renderingMode }
  }

  public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> Image {
    edited { $0.chosenSymbolRenderingMode = mode }
  }

  public func interpolation(_ interpolation: Interpolation) -> Image {
    edited { $0.chosenInterpolation = interpolation }
  }

  public func antialiased(_ isAntialiased: Bool) -> Image {
    edited { $0.isAntialiased = isAntialiased }
  }

  private func edited(_ edit: (inout Image) -> Void) -> Image {
    var image = self
    edit(&image)
    return image
  }
}

extension Image {
  public enum ResizingMode: Hashable, Sendable {
    case tile, stretch
  }

  public enum TemplateRenderingMode: Hashable, Sendable {
    case template, original
  }

  public enum Interpolation: Hashable, Sendable {
    case none, low, medium, high
  }

  /// The size of a symbol relative to the text around it.
  public enum Scale: Hashable, Sendable {
    case small, medium, large
  }

  /// How the stored pixels are turned to be shown, in the order of the Exif tag.
  public enum Orientation: UInt8, CaseIterable, Hashable, Sendable {
    case up, upMirrored, down, downMirrored, leftMirrored, right, rightMirrored, left
  }
}
