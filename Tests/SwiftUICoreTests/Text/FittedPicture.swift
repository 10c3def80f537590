import StillsRasterizer
import StillsSnapshotModel
import StillsTypesetter
import SwiftUICore

/// A view drawn at its own size, on white.
@MainActor
struct FittedPicture {
  let size: CGSize
  let drawing: Drawing
  /// What each line of the first text shows.
  let lines: [String]

  init(_ view: some View, width: CGFloat? = nil, scale: CGFloat = 3) throws {
    var environment = EnvironmentValues()
    environment.displayScale = scale
    let viewport = Viewport(
      size: CGSize(width: 400, height: 800), fitting: ProposedViewSize(width: width, height: nil))
    let host = ViewHost(view, environment: environment, viewport: viewport)
    defer { host.close() }
    drawing = try host.draw()
    size = host.size
    let text = host.placed?.first { $0.element is TextElement }
    lines =
      text.flatMap { ($0.element as? TextElement)?.layout(for: $0.proposal).lineStrings } ?? []
  }

  var bitmap: Bitmap { Renderer(glyphs: FontLibrary.shared).render(drawing.displayList) }

  func elements(_ kind: String) -> [DrawnElement] { drawing.elements.filter { $0.kind == kind } }
}
