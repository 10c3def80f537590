import StillsRasterizer

extension GraphicsContext {
  /// A text that can be measured and drawn.
  public struct ResolvedText {
    public var shading: Shading = .foreground
    fileprivate let stamp: Stamp

    public func measure(in size: CGSize) -> CGSize { stamp.size(for: ProposedViewSize(size)) }

    public func firstBaseline(in size: CGSize) -> CGFloat {
      stamp.guide(.firstTextBaseline, for: ProposedViewSize(size))
    }

    public func lastBaseline(in size: CGSize) -> CGFloat {
      stamp.guide(.lastTextBaseline, for: ProposedViewSize(size))
    }
  }

  /// An image that can be measured and drawn.
  public struct ResolvedImage {
    public var shading: Shading?
    fileprivate let image: Image
    fileprivate let stamp: Stamp

    public var size: CGSize { stamp.size(for: .unspecified) }
    public var baseline: CGFloat { stamp.guide(.firstTextBaseline, for: .unspecified) }
  }

  /// One of the canvas's own views, which can be drawn any number of times.
  public struct ResolvedSymbol {
    fileprivate let stamp: Stamp

    public var size: CGSize { stamp.size(for: .unspecified) }
  }

  public func resolve(_ text: Text) -> ResolvedText {
    ResolvedText(stamp: Stamp(text, in: environment))
  }

  public func resolve(_ image: Image) -> ResolvedImage {
    ResolvedImage(image: image, stamp: Stamp(image, in: environment))
  }

  public func resolveSymbol<ID: Hashable>(id: ID) -> ResolvedSymbol? {
    nonisolated(unsafe) let id = id
    let element = MainThread.assumed { [studio] in studio.symbol(tagged: id) }
    return element.map { ResolvedSymbol(stamp: Stamp(element: $0)) }
  }

  public func draw(_ text: Text, in rect: CGRect) { draw(resolve(text), in: rect) }

  public func draw(_ text: Text, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(resolve(text), at: point, anchor: anchor)
  }

  public func draw(_ text: ResolvedText, in rect: CGRect) {
    draw(text.stamp.shaded(text.shading), proposal: ProposedViewSize(rect.size), at: rect.origin)
  }

  public func draw(_ text: ResolvedText, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(text.stamp.shaded(text.shading), at: point, anchor: anchor)
  }

  public func draw(_ image: Image, in rect: CGRect, style: FillStyle = FillStyle()) {
    draw(resolve(image), in: rect, style: style)
  }

  public func draw(_ image: Image, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(resolve(image), at: point, anchor: anchor)
  }

  public func draw(_ image: ResolvedImage, in rect: CGRect, style: FillStyle = FillStyle()) {
    let stamp = image.stamp.shaded(image.shading)
    guard image.image.resizing != nil else { return stretch(stamp, over: rect) }
    draw(stamp, proposal: ProposedViewSize(rect.size), at: rect.origin)
  }

  public func draw(_ image: ResolvedImage, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(image.stamp.shaded(image.shading), at: point, anchor: anchor)
  }

  public func draw(_ symbol: ResolvedSymbol, in rect: CGRect) { stretch(symbol.stamp, over: rect) }

  public func draw(_ symbol: ResolvedSymbol, at point: CGPoint, anchor: UnitPoint = .center) {
    draw(symbol.stamp, at: point, anchor: anchor)
  }

  private func stretch(_ stamp: Stamp, over rect: CGRect) {
    let size = stamp.size(for: .unspecified)
    guard size.width > 0, size.height > 0 else { return }
    var fitted = self
    fitted.translateBy(x: rect.minX, y: rect.minY)
    fitted.scaleBy(x: rect.width / size.width, y: rect.height / size.height)
    fitted.draw(stamp, proposal: .unspecified, at: .zero)
  }

  private func draw(_ stamp: Stamp, at point: CGPoint, anchor: UnitPoint) {
    let size = stamp.size(for: .unspecified)
    let origin = CGPoint(x: point.x - anchor.x * size.width, y: point.y - anchor.y * size.height)
    draw(stamp, proposal: .unspecified, at: origin)
  }

  private func draw(_ stamp: Stamp, proposal: ProposedViewSize, at origin: CGPoint) {
    draw(
      MainThread.assumed { [studio] in
        studio.items(of: stamp.element, proposal: proposal, at: origin)
      })
  }
}

/// A laid-out view, for a context, which isn't bound to the main actor but only ever runs there.
private struct Stamp: Sendable {
  let element: Element

  init(element: Element) {
    self.element = element
  }

  init(_ view: any View, in environment: EnvironmentValues) {
    nonisolated(unsafe) let (view, environment) = (view, environment)
    element = MainThread.assumed { CanvasStudio.element(of: view, in: environment) }
  }

  func size(for proposal: ProposedViewSize) -> CGSize {
    MainThread.assumed { element.size(for: proposal) }
  }

  func guide(_ alignment: VerticalAlignment, for proposal: ProposedViewSize) -> CGFloat {
    MainThread.assumed { element.dimensions(for: proposal)[alignment] }
  }

  func shaded(_ shading: GraphicsContext.Shading?) -> Stamp {
    guard let shading, !shading.isForeground else { return self }
    return MainThread.assumed {
      let view = AnyView(element.node.view).foregroundStyle(ShadingStyle(shading: shading))
      return Stamp(view, in: element.environment)
    }
  }
}
