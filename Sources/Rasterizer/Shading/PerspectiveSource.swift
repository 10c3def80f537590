import CStillsKernels

extension Projection {
  /// The image of a point, or nil if it lies behind the viewer.
  @inline(__always)
  func apply(to point: Point) -> Point? {
    let w = px * point.x + py * point.y + pw
    return w > 1e-12 ? affine.apply(to: point) * (1 / w) : nil
  }

  /// The box around the image of a box, or nil if that reaches the horizon.
  func bounds(of box: PixelBox) -> PixelBox? {
    let corners = box.rect.corners.compactMap(apply(to:))
    return corners.count == 4 ? Rect(around: corners).map(PixelBox.init(covering:)) : nil
  }

  /// This map, followed by an affine one.
  func then(_ next: Transform) -> Projection {
    let x = next.apply(toVector: Point(x: affine.a, y: affine.b))
    let y = next.apply(toVector: Point(x: affine.c, y: affine.d))
    let w = next.apply(toVector: Point(x: affine.tx, y: affine.ty))
    let combined = Transform(
      a: x.x + next.tx * px, b: x.y + next.ty * px, c: y.x + next.tx * py, d: y.y + next.ty * py,
      tx: w.x + next.tx * pw, ty: w.y + next.ty * pw)
    return Projection(affine: combined, px: px, py: py, pw: pw)
  }

  /// This map for points whose coordinates have been multiplied by a factor.
  func forPoints(scaledBy factor: Double) -> Projection {
    let shrink = Transform(a: 1 / factor, d: 1 / factor)
    return Projection(affine: shrink.then(affine), px: px / factor, py: py / factor, pw: pw)
  }

  var inverted: Projection? {
    let a = affine.a
    let b = affine.b
    let c = affine.c
    let d = affine.d
    let tx = affine.tx
    let ty = affine.ty
    let first: (Double, Double, Double) = (d * pw - ty * py, ty * px - b * pw, b * py - d * px)
    let scale: Double = 1 / (a * first.0 + c * first.1 + tx * first.2)
    let inverse = Transform(
      a: first.0 * scale, b: first.1 * scale, c: (tx * py - c * pw) * scale,
      d: (a * pw - tx * px) * scale, tx: (c * ty - tx * d) * scale, ty: (tx * b - a * ty) * scale)
    guard inverse.isFinite else { return nil }
    return Projection(
      affine: inverse, px: first.2 * scale, py: (c * px - a * py) * scale,
      pw: (a * d - c * b) * scale)
  }
}

/// Shades a layer seen in perspective. The layer has a transparent border.
struct PerspectiveSource: PixelSource {
  let layer: Surface
  /// From the picture's pixels to the layer's coordinates.
  let inverse: Projection

  var isOpaque: Bool { false }

  func shade(_ pixels: UnsafeMutablePointer<Pixel>, x: Int, y: Int, count: Int) {
    let box = layer.box
    let map = inverse.affine
    let view = stills_perspective(
      a: map.a, b: map.b, c: map.c, d: map.d, tx: map.tx, ty: map.ty, px: inverse.px,
      py: inverse.py, pw: inverse.pw, left: Double(box.minX), top: Double(box.minY),
      width: box.width, height: box.height)
    stills_shade_perspective(pixels, Int32(x), Int32(y), Int32(count), view, layer.pixels)
  }
}
