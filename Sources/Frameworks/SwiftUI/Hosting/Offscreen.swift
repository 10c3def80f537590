import StillsRasterizer
import StillsSupport
import StillsTypesetter
import SwiftUICore

/// Measures or draws a view apart from the picture being made, which gets its warnings.
@MainActor
struct Offscreen {
  private let view: any View
  private let viewport: Viewport
  private let scale: CGFloat

  init(_ view: any View, viewport: Viewport, scale: CGFloat) {
    self.view = view
    self.viewport = viewport
    self.scale = scale
  }

  init(_ view: any View, fitting proposal: ProposedViewSize, scale: CGFloat) {
    self.init(
      view, viewport: Viewport(size: UIScreen.main.bounds.size, fitting: proposal), scale: scale)
  }

  var size: CGSize {
    let size = hosted { host in
      try host.settle()
      return host.size
    }
    return size ?? .zero
  }

  func image(isOpaque: Bool) -> UIImage? {
    guard let drawing = hosted({ try $0.draw(isOpaque: isOpaque) }) else { return nil }
    Diagnostics.restore(warnings: drawing.warnings, cuts: drawing.cuts, unseen: drawing.unseen)
    for symbol in drawing.elements where symbol.kind == "Symbol" {
      Diagnostics.drewSymbol(named: symbol.text ?? "")
    }
    return UIImage(
      bitmap: Renderer(glyphs: FontLibrary.shared).render(drawing.displayList), drawing: drawing)
  }

  private func hosted<Result>(_ work: (ViewHost) throws -> Result) -> Result? {
    var environment = EnvironmentValues()
    environment.displayScale = scale > 0 ? scale : 1
    let host = ViewHost(view, environment: environment, viewport: viewport)
    defer { host.close() }
    do {
      return try work(host)
    } catch {
      Diagnostics.warn("A view could not be made into an image: \(error)")
      return nil
    }
  }
}
