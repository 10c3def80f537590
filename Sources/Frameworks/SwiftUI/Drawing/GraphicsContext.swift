import StillsRasterizer

/// Draws into a canvas. A copy draws into the same place, with a state of its own.
public struct GraphicsContext {
  /// What the copies of a context have drawn, in the canvas's coordinates.
  final class Layer {
    var items: [DisplayItem] = []
  }

  public var opacity: Double = 1
  public var blendMode: BlendMode = .normal
  public var transform: CGAffineTransform = .identity
  public private(set) var environment: EnvironmentValues

  let studio: CanvasStudio
  private(set) var layer: Layer = Layer()
  /// The clips and filters. The last one added is the first applied.
  private var stages: [([DisplayItem]) -> [DisplayItem]] = []
  private var clipBounds: CGRect

  init(studio: CanvasStudio, environment: EnvironmentValues, bounds: CGRect) {
    self.studio = studio
    self.environment = environment
    clipBounds = bounds
  }

  public mutating func scaleBy(x: CGFloat, y: CGFloat) {
    transform = transform.scaledBy(x: x, y: y)
  }

  public mutating func translateBy(x: CGFloat, y: CGFloat) {
    transform = transform.translatedBy(x: x, y: y)
  }

  public mutating func rotate(by angle: Angle) { transform = transform.rotated(by: angle.radians) }

  public mutating func concatenate(_ matrix: CGAffineTransform) {
    transform = matrix.concatenating(transform)
  }

  public func fill(_ path: Path, with shading: Shading, style: FillStyle = FillStyle()) {
    let ink = shading.makeInk(in: environment, bounds: CGRect(path.vectorPath.bounds))
    draw(ink.fill(path.vectorPath, rule: style.rule))
  }

  public func stroke(_ path: Path, with shading: Shading, style: StrokeStyle) {
    let ink = shading.makeInk(in: environment, bounds: CGRect(path.vectorPath.bounds))
    draw(ink.stroke(path.vectorPath, style.stroke))
  }

  public func stroke(_ path: Path, with shading: Shading, lineWidth: CGFloat = 1) {
    stroke(path, with: shading, style: StrokeStyle(lineWidth: lineWidth))
  }

  public func drawLayer(content: (inout GraphicsContext) throws -> Void) rethrows {
    draw([.group(.isolate, try record(content))])
  }

  public func withCGContext(content: (CGContext) throws -> Void) rethrows {
    let area = clipBoundingRect.integral
    guard area.width > 0, area.height > 0 else { return }
    let format = UIGraphicsImageRendererFormat()
    format.scale = environment.displayScale
    try withoutActuallyEscaping(content) { content in
      var outcome: Result<Void, any Error> = .success(())
      let image = UIGraphicsImageRenderer(size: area.size, format: format).image { renderer in
        renderer.cgContext.translateBy(x: -area.minX, y: -area.minY)
        outcome = Result { try content(renderer.cgContext) }
      }
      try outcome.get()
      draw(Image(uiImage: image), in: area)
    }
  }

  public mutating func addFilter(_ filter: Filter, options: FilterOptions = FilterOptions()) {
    let forward = transform.transform
    let environment = environment
    guard let backward = forward.inverted else { return }
    // A filter's lengths are in the coordinates of the moment that it was added.
    stages.append {
      filter.apply($0.transformed(by: backward), environment).transformed(by: forward)
    }
  }

  /// Adds items that are in the current coordinates.
  func draw(_ items: [DisplayItem]) {
    guard opacity > 0 else { return }
    var items = stages.reversed().reduce(items.transformed(by: transform.transform)) { $1($0) }
    if opacity < 1 { items = [.group(.opacity(opacity), items)] }
    if blendMode != .normal { items = [.group(.blend(blendMode.mode.operation), items)] }
    layer.items += items
  }

  /// What a closure draws into a fresh context, in the current coordinates.
  private func record(_ content: (inout GraphicsContext) throws -> Void) rethrows -> [DisplayItem] {
    var inner = GraphicsContext(studio: studio, environment: environment, bounds: clipBoundingRect)
    let layer = inner.layer
    try content(&inner)
    return layer.items
  }
}

extension GraphicsContext {
  public struct ClipOptions: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) {
      self.rawValue = rawValue
    }

    public static var inverse: ClipOptions { ClipOptions(rawValue: 1) }
  }

  public var clipBoundingRect: CGRect { clipBounds.applying(transform.inverted()) }

  public mutating func clip(
    to path: Path, style: FillStyle = FillStyle(), options: ClipOptions = ClipOptions()
  ) {
    guard !options.contains(.inverse) else {
      return clipToLayer(options: options) { $0.fill(path, with: .color(.black), style: style) }
    }
    let outline = path.applying(transform).vectorPath
    let common = clipBounds.intersection(CGRect(outline.bounds))
    clipBounds = common.isNull ? .zero : common
    stages.append { [.group(.clip(outline, style.rule), $0)] }
  }

  public mutating func clipToLayer(
    opacity: Double = 1, options: ClipOptions = ClipOptions(),
    content: (inout GraphicsContext) throws -> Void
  ) rethrows {
    var mask: DisplayItem = .group(
      .opacity(opacity), try record(content).transformed(by: transform.transform))
    if options.contains(.inverse) {
      let whole: DisplayItem = .fill(VectorPath(rect: Rect(clipBounds)), .nonZero, .solid(.black))
      mask = .group(.isolate, [whole, .group(.blend(.destinationOut), [mask])])
    }
    stages.append { [mask] in [.group(.mask([mask]), $0)] }
  }
}

extension GraphicsContext {
  /// How what is drawn combines with what the canvas holds.
  public struct BlendMode: RawRepresentable, Equatable, Sendable {
    fileprivate let mode: CGBlendMode

    public init(rawValue: Int32) {
      mode = CGBlendMode(rawValue: rawValue) ?? .normal
    }

    private init(_ mode: CGBlendMode) {
      self.mode = mode
    }

    public var rawValue: Int32 { mode.rawValue }

    public static var normal: Self { Self(.normal) }
    public static var multiply: Self { Self(.multiply) }
    public static var screen: Self { Self(.screen) }
    public static var overlay: Self { Self(.overlay) }
    public static var darken: Self { Self(.darken) }
    public static var lighten: Self { Self(.lighten) }
    public static var colorDodge: Self { Self(.colorDodge) }
    public static var colorBurn: Self { Self(.colorBurn) }
    public static var softLight: Self { Self(.softLight) }
    public static var hardLight: Self { Self(.hardLight) }
    public static var difference: Self { Self(.difference) }
    public static var exclusion: Self { Self(.exclusion) }
    public static var hue: Self { Self(.hue) }
    public static var saturation: Self { Self(.saturation) }
    public static var color: Self { Self(.color) }
    public static var luminosity: Self { Self(.luminosity) }
    public static var clear: Self { Self(.clear) }
    public static var copy: Self { Self(.copy) }
    public static var sourceIn: Self { Self(.sourceIn) }
    public static var sourceOut: Self { Self(.sourceOut) }
    public static var sourceAtop: Self { Self(.sourceAtop) }
    public static var destinationOver: Self { Self(.destinationOver) }
    public static var destinationIn: Self { Self(.destinationIn) }
    public static var destinationOut: Self { Self(.destinationOut) }
    public static var destinationAtop: Self { Self(.destinationAtop) }
    public static var xor: Self { Self(.xor) }
    public static var plusDarker: Self { Self(.plusDarker) }
    public static var plusLighter: Self { Self(.plusLighter) }
  }
}

extension [DisplayItem] {
  func transformed(by transform: Transform) -> [DisplayItem] {
    transform == .identity ? self : [.group(.transform(transform), self)]
  }
}
