import CStillsKernels

/// Draws display lists. Use one for each thread, and keep it: its caches make later pictures faster.
///
/// A picture depends on its list alone, never on the CPU or on what was drawn before. Geometry that
/// isn't finite draws nothing.
package final class Renderer {
  private let glyphs: any GlyphSource
  private let painter: Painter
  private var caches: SceneBuilder.Caches

  package convenience init(glyphs: any GlyphSource) {
    self.init(glyphs: glyphs, kernels: .best)
  }

  init(glyphs: any GlyphSource, kernels: SpanKernels) {
    self.glyphs = glyphs
    painter = Painter(kernels: kernels)
    caches = SceneBuilder.Caches(glyphs: glyphs)
  }

  package func render(_ list: DisplayList) -> Bitmap {
    var bitmap = Bitmap(width: 0, height: 0)
    render(list, into: &bitmap)
    return bitmap
  }

  /// Replaces a bitmap by the picture, reusing its memory if it has the right size.
  package func render(_ list: DisplayList, into bitmap: inout Bitmap) {
    let box = PixelBox(width: max(list.width, 0), height: max(list.height, 0))
    if bitmap.width != box.width || bitmap.height != box.height {
      bitmap = Renderer.blankBitmap(box)
    }
    guard !box.isEmpty else { return }
    if caches.glyphs.isWorn { caches = SceneBuilder.Caches(glyphs: glyphs) }
    let scale = Transform(a: list.scale, d: list.scale)
    let nodes = SceneBuilder(caches: caches, transform: scale, region: box).nodes(for: list.items)
    caches.shrunk = nil
    bitmap.pixels.withUnsafeMutableBufferPointer { buffer in
      guard let pixels = buffer.baseAddress else { return }
      if !nodes.contains(where: { $0.opaqueBox.contains(box) }) {
        pixels.update(repeating: Pixel(list.background), count: box.area)
      }
      painter.draw(nodes, on: Surface(pixels: pixels, box: box), clip: box)
    }
  }

  private static func blankBitmap(_ box: PixelBox) -> Bitmap {
    let pixels = [Pixel](unsafeUninitializedCapacity: box.area) { buffer, count in
      if let base = buffer.baseAddress { stills_prefer_large_pages(base, box.area * 4) }
      buffer.initialize(repeating: 0)
      count = box.area
    }
    return Bitmap(width: box.width, height: box.height, pixels: pixels)
  }
}
