import StillsRasterizer

/// A bitmap that is drawn into. Drawing is recorded, and rasterized when pixels are asked for.
public final class CGContext {
  struct State {
    /// From the user's coordinates to pixels, counted from the top left.
    var transform: Transform
    var fillColor: RGBA = .black
    var strokeColor: RGBA = .black
    var stroke: Stroke = Stroke(width: 1)
    var alpha: Double = 1
    var blend: BlendOperation = .normal
    var shadow: Shadow?
    var isSmooth: Bool = true
    /// Clips and masks, in pixels.
    var clips: [Effect] = []
  }

  public let width: Int
  public let height: Int
  /// Pixels per point, for a context that UIKit made.
  package let scale: Double
  package var glyphSource: any GlyphSource = NoGlyphs()
  /// What could not be drawn as asked.
  package var warnings: [String] = []

  /// Where and how Core Text draws. It is no part of the saved state.
  public var textMatrix: CGAffineTransform = .identity

  let isYUp: Bool
  var state: State
  /// The path being built, in pixels.
  var devicePath: CGMutablePath = CGMutablePath()
  /// What has been drawn into each transparency layer that hasn't ended.
  var layers: [[DisplayItem]] = []

  private let background: RGBA
  private let layout: PixelLayout
  private var savedStates: [State] = []
  private var items: [DisplayItem] = []
  /// Pixels that the user's code can see, and that therefore follow every drawing operation.
  private var memory: UnsafeMutableRawPointer?
  private var ownsMemory: Bool = false

  private static let maximumPixels: Double = 100_000_000

  /// A context whose y axis points up, as in Core Graphics.
  public init?(
    data: UnsafeMutableRawPointer?, width: Int, height: Int, bitsPerComponent: Int,
    bytesPerRow: Int, space: CGColorSpace, bitmapInfo: UInt32
  ) {
    guard bitsPerComponent == 8, Self.isUsable(Double(width), Double(height)),
      let layout = PixelLayout(
        width: width, bytesPerRow: bytesPerRow, space: space, info: bitmapInfo)
    else { return nil }
    self.width = width
    self.height = height
    self.layout = layout
    self.memory = data
    scale = 1
    isYUp = true
    background = layout.hasAlpha ? .clear : .black
    state = State(transform: Transform(d: -1, ty: Double(height)))
  }

  /// A context in points, whose y axis points down, as in UIKit.
  package init?(size: CGSize, scale: Double, isOpaque: Bool = false) {
    // A product such as 100.0 / 3 * 3 may come out a hair too large.
    let across: Double = (Double(size.width) * scale - 1e-6).rounded(.up)
    let down: Double = (Double(size.height) * scale - 1e-6).rounded(.up)
    guard Self.isUsable(across, down) else { return nil }
    width = Int(across)
    height = Int(down)
    self.scale = scale
    isYUp = false
    layout = PixelLayout(width: width)
    background = isOpaque ? .black : .clear
    state = State(transform: Transform(a: scale, d: scale))
  }

  deinit { if ownsMemory { memory?.deallocate() } }

  private static func isUsable(_ width: Double, _ height: Double) -> Bool {
    width >= 1 && height >= 1 && width * height <= maximumPixels
  }

  public var bitsPerComponent: Int { 8 }
  public var bytesPerRow: Int { layout.bytesPerRow }

  public var data: UnsafeMutableRawPointer? {
    if memory == nil {
      let pixels = UnsafeMutableRawPointer.allocate(byteCount: bytesPerRow * height, alignment: 16)
      pixels.initializeMemory(as: UInt8.self, repeating: 0, count: bytesPerRow * height)
      layout.write(rasterized(), to: pixels)
      memory = pixels
      ownsMemory = true
      items = []
    }
    return memory
  }

  public func makeImage() -> CGImage? {
    let pixels = layout.isGray ? data : memory
    return CGImage(pixels.map { layout.read($0, width: width, height: height) } ?? rasterized())
  }

  public func saveGState() { savedStates.append(state) }
  public func restoreGState() { state = savedStates.popLast() ?? state }

  package func withSavedState(_ actions: (CGContext) -> Void) {
    saveGState()
    actions(self)
    restoreGState()
  }

  /// Draws items given in the user's coordinates, under the current state.
  package func draw(_ drawn: [DisplayItem]) {
    var effects: [Effect] = [.transform(state.transform)]
    if let shadow = state.shadow { effects.append(.shadow(shadow)) }
    if state.alpha < 1 { effects.append(.opacity(state.alpha)) }
    effects += state.clips
    func grouped(_ items: [DisplayItem]) -> [DisplayItem] {
      effects.reduce(items) { [.group($1, $0)] }
    }
    if let innermost = layers.indices.last {
      return layers[innermost].append(.group(.blend(state.blend), grouped(drawn)))
    }
    if let memory { items = [wholeImage(layout.read(memory, width: width, height: height))] }
    switch state.blend {
    case .normal: items += grouped(drawn)
    // Core Graphics blends only under the shape, where a group's blend would act on the whole layer.
    case .clear, .copy, .sourceIn, .sourceOut, .destinationIn, .destinationAtop:
      let coverage = grouped(drawn.map(\.coverage))
      let outside: [DisplayItem] = items + [.group(.blend(.destinationOut), coverage)]
      let blended: [DisplayItem] = items + [.group(.blend(state.blend), grouped(drawn))]
      let inside: [DisplayItem] = [.group(.mask(coverage), [.group(.isolate, blended)])]
      items = [.group(.isolate, outside), .group(.blend(.plusLighter), inside)]
      // The earlier items now appear twice, which must not compound.
      items = [wholeImage(rasterized())]
    default: items.append(.group(.blend(state.blend), grouped(drawn)))
    }
    guard let memory else { return }
    layout.write(rasterized(), to: memory)
    items = []
  }

  /// What has been drawn, in pixels, and without rasterizing it where that wasn't needed yet.
  package var drawnItems: [DisplayItem] {
    memory.map { [wholeImage(layout.read($0, width: width, height: height))] } ?? items
  }

  private func wholeImage(_ bitmap: Bitmap) -> DisplayItem {
    .image(bitmap, Rect(x: 0, y: 0, width: Double(width), height: Double(height)), smooth: false)
  }

  private func rasterized() -> Bitmap {
    Renderer(glyphs: glyphSource).render(
      DisplayList(width: width, height: height, scale: 1, background: background, items: items))
  }
}

extension DisplayItem {
  /// The item's shape, painted opaque.
  fileprivate var coverage: DisplayItem {
    switch self {
    case .fill(let path, let rule, _): .fill(path, rule, .solid(.black))
    case .stroke(let path, let stroke, _): .stroke(path, stroke, .solid(.black))
    case .glyphs(let run, _): .glyphs(run, .solid(.black))
    case .image(_, let rect, _): .fill(VectorPath(rect: rect), .nonZero, .solid(.black))
    case .group(let effect, let items): .group(effect, items.map(\.coverage))
    case .backdrop, .glass: self
    }
  }
}

/// The fonts of a context into which no text has been drawn.
private struct NoGlyphs: GlyphSource {
  func shape(ofGlyph _: UInt32, in _: FaceID) -> GlyphShape? { nil }
}
