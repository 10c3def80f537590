import CStillsKernels

/// Draws display lists. Use one for each thread, and keep it: its caches make later pictures faster.
///
/// A picture depends on its list alone, never on the CPU or on what was drawn before. Geometry that
/// isn't finite draws nothing.
package final class Renderer {
  private let glyphs: any GlyphSource
  private let compositor: Compositor
  private let bandArea: Int
  private var caches: SceneBuilder.Caches

  package convenience init(glyphs: any GlyphSource) {
    self.init(glyphs: glyphs, kernels: .best)
  }

  init(glyphs: any GlyphSource, kernels: SpanKernels, bandArea: Int = Bands.usualArea) {
    self.glyphs = glyphs
    self.bandArea = bandArea
    compositor = Compositor(kernels: kernels)
    caches = SceneBuilder.Caches(glyphs: glyphs)
  }

  package func render(_ list: DisplayList) -> Bitmap {
    var bitmap = Bitmap(width: 0, height: 0)
    render(list, into: &bitmap)
    return bitmap
  }

  /// Replaces a bitmap by the picture, reusing its memory if it has the right size.
  package func render(_ list: DisplayList, into bitmap: inout Bitmap) {
    let box = PixelBox(of: list)
    if bitmap.width != box.width || bitmap.height != box.height {
      bitmap = Renderer.blankBitmap(box)
    }
    bitmap.pixels.withUnsafeMutableBufferPointer { buffer in
      guard let pixels = buffer.baseAddress else { return }
      forEachBand(of: list) { _, draw in draw(Surface(pixels: pixels, box: box)) }
    }
  }

  /// Draws the picture a few rows at a time, from the top, and keeps none of them.
  package func scan(_ list: DisplayList, band visit: (UnsafeRawBufferPointer) -> Void) {
    forEachBand(of: list) { band, draw in
      compositor.layers.withScratch(band) { surface in
        draw(surface)
        visit(UnsafeRawBufferPointer(start: surface.pixels, count: band.area * 4))
      }
    }
  }

  /// `body` gets each band, and a function that draws it onto a surface.
  private func forEachBand(of list: DisplayList, _ body: (PixelBox, (Surface) -> Void) -> Void) {
    let box = PixelBox(of: list)
    guard !box.isEmpty else { return }
    if caches.glyphs.isWorn { caches = SceneBuilder.Caches(glyphs: glyphs) }
    let scale = Transform(a: list.scale, d: list.scale)
    let primitives = SceneBuilder(caches: caches, transform: scale, region: box).primitives(
      for: list.items)
    // Only a supplier gives the next picture the same bitmap without a copy.
    caches.shrunk.removeAll { $0.original.supplier == nil }
    let bands = Bands(of: box, area: bandArea, primitives: primitives)
    let overflows = compositor.cacheOverflows
    var band = PixelBox(width: box.width, height: 0)
    while band.maxY < box.maxY {
      band.minY = band.maxY
      // Masks that the caches can't hold would be made again for every band.
      band.maxY = compositor.cacheOverflows > overflows ? box.maxY : bands.end(ofBandAt: band.minY)
      body(band) { [band] target in
        if !primitives.contains(where: { $0.opaqueBox.contains(band) }) {
          target.address(x: 0, y: band.minY).update(
            repeating: Pixel(list.background), count: band.area)
        }
        compositor.draw(primitives, on: target, clip: band)
      }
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

extension PixelBox {
  fileprivate init(of list: DisplayList) {
    self.init(width: max(list.width, 0), height: max(list.height, 0))
  }
}
