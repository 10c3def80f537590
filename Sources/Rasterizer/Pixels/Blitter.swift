/// Where coverage meets colour: paints a shader through a mask onto a surface.
struct Blitter {
  /// Shaded pixels are made in pieces of this length, which stay in the nearest cache.
  private static let pieceLength: Int = 1024

  let kernels: SpanKernels

  func paint(_ placed: PlacedMask, with shader: Shader, on target: Surface, clip: PixelBox) {
    switch shader {
    case .color(let color): paint(placed, color: color, on: target, clip: clip)
    case .pixels(let source): paint(placed, source: source, on: target, clip: clip)
    }
  }

  /// Paints a layer source-over.
  func paint(_ layer: Surface, level: UInt8 = 255, on target: Surface, clip: PixelBox) {
    let area = layer.box.intersection(clip)
    for y in area.rows {
      kernels.paint(
        target.address(x: area.minX, y: y), count: area.width,
        pixels: layer.address(x: area.minX, y: y), level: level)
    }
  }

  /// Paints a layer source-over, as far as a mask covers.
  func paint(_ layer: Surface, through placed: PlacedMask, on target: Surface) {
    placed.forEachSpan(in: layer.box) { span in
      let pixels = layer.address(x: span.x, y: span.y)
      paint(span, pixels: pixels, on: target.address(x: span.x, y: span.y))
    }
  }

  /// Replaces pixels by those of a layer, as far as a mask covers.
  func replace(_ target: Surface, with layer: Surface, through placed: PlacedMask) {
    placed.forEachSpan(in: layer.box) { span in
      span.replace(target.address(x: span.x, y: span.y), with: layer.address(x: span.x, y: span.y))
    }
  }

  private func paint(_ placed: PlacedMask, color: Pixel, on target: Surface, clip: PixelBox) {
    placed.forEachSpan(in: clip) { span in
      let pixels = target.address(x: span.x, y: span.y)
      if let levels = span.levels {
        kernels.paint(pixels, count: span.count, color: color, mask: levels)
      } else {
        kernels.paint(pixels, count: span.count, color: color.scaled(by: span.level))
      }
    }
  }

  private func paint(
    _ placed: PlacedMask, source: any PixelSource, on target: Surface, clip: PixelBox
  ) {
    let piece = UnsafeMutablePointer<Pixel>.allocate(capacity: Blitter.pieceLength)
    defer { piece.deallocate() }
    let isOpaque = source.isOpaque
    placed.forEachSpan(in: clip) { whole in
      for start in stride(from: 0, to: whole.count, by: Blitter.pieceLength) {
        let span = whole.part(from: start, count: min(Blitter.pieceLength, whole.count - start))
        let pixels = target.address(x: span.x, y: span.y)
        let replaces = isOpaque && span.isSolid
        source.shade(replaces ? pixels : piece, x: span.x, y: span.y, count: span.count)
        if !replaces { paint(span, pixels: piece, on: pixels) }
      }
    }
  }

  @inline(__always)
  private func paint(_ span: Span, pixels: UnsafePointer<Pixel>, on target: SpanKernels.Target) {
    if let levels = span.levels {
      kernels.paint(target, count: span.count, pixels: pixels, mask: levels)
    } else {
      kernels.paint(target, count: span.count, pixels: pixels, level: span.level)
    }
  }
}
