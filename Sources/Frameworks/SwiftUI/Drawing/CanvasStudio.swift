import StillsRasterizer

/// Measures and paints the texts, images and symbols of a canvas, as the views that they are.
@MainActor
final class CanvasStudio {
  private let painter: Painter
  private let symbols: [ViewEntry]

  init(painter: Painter, symbols: [ViewEntry]) {
    self.painter = painter
    self.symbols = symbols
  }

  func symbol(tagged id: AnyHashable) -> Element? {
    symbols.first { ($0.traits[TagTrait.self] ?? $0.traits[ExplicitIDTrait.self]) == id }?.element
  }

  /// Only for views with no state, whose element outlives its host.
  static func element(of view: any View, in environment: EnvironmentValues) -> Element {
    let host = ViewHost(view, environment: environment, viewport: Viewport(size: .zero))
    defer { host.close() }
    return host.root.element
  }

  func items(of element: Element, proposal: ProposedViewSize, at origin: CGPoint) -> [DisplayItem] {
    let frame = CGRect(origin: origin, size: element.size(for: proposal))
    let placed = PlacedElement(
      element, proposal: proposal, frame: frame,
      in: Surroundings(bounds: frame, insets: EdgeInsets()))
    return painter.capture(describing: false) { painter.paint(placed) }
  }
}
