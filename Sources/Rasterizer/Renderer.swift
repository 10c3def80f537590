import CStillsKernels

/// Draws display lists. Use one for each thread, and keep it: its caches make later pictures faster.
///
/// A picture depends on its list alone, never on the CPU or on what was drawn before. Geometry that
/// isn't finite draws nothing.
package final class Renderer {
  private let glyphs: any GlyphSource
  private let painter: Painter
  private let bandArea: Int
  private var caches: SceneBuilder.Caches

  package convenience init(glyphs: any GlyphSource) {
    self.init(glyphs: glyphs, kernels: .best)
  }

  init(glyphs: any GlyphSource, kernels: SpanKernels, bandArea: Int = Bands.usualArea) {
    (self.glyphs, self.bandArea) = (glyphs, bandArea)
    painter = Painter(kernels: kernels)
    caches = SceneBuilder.Caches(glyphs: glyphs)
  }

  package func render(_ list: DisplayList) -> Bitmap {
    var bitmap = Bitmap(width: 0, height: 0)
    render(list, into: &bitmap)
    return bitmap
  }

  /// Replaces a bitmap by the picture, reusing its memory if it has the right size.
  ///
  /// `finished` gets all the rows, from the top, while they are still in the CPU's cache.
  package func render(
    _ list: DisplayList, into bitmap: inout Bitmap,
    finished: (UnsafeRawBufferPointer) -> Void = { _ in }
  ) {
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
      let surface = Surface(pixels: pixels, box: box)
      draw(nodes, on: surface, background: Pixel(list.background), finished: finished)
    }
  }

  private func draw(
    _ nodes: [Node], on target: Surface, background: Pixel,
    finished: (UnsafeRawBufferPointer) -> Void
  ) {
    let bands = Bands(of: target.box, area: bandArea, nodes: nodes)
    let overflows = painter.cacheOverflows
    var band = PixelBox(width: target.box.width, height: 0)
    while band.maxY < target.box.maxY {
      band.minY = band.maxY
      // Masks that the caches can't hold would be made again for every band.
      band.maxY =
        painter.cacheOverflows > overflows ? target.box.maxY : bands.end(ofBandAt: band.minY)
      let start = target.address(x: 0, y: band.minY)
      if !nodes.contains(where: { $0.opaqueBox.contains(band) }) {
        start.update(repeating: background, count: band.area)
      }
      painter.draw(nodes, on: target, clip: band)
      finished(UnsafeRawBufferPointer(start: start, count: band.area * 4))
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
