/// Turns display items into primitives, leaving out what can't be seen.
struct SceneBuilder {
  /// What is worth keeping from one picture to the next.
  final class Caches {
    let glyphs: GlyphCache
    let gradients: BoundedCache<[GradientStop], GradientTable> = BoundedCache(megabytes: 2)
    /// The last images that were shrunk, as tiles, rows and previews repeat them.
    var shrunk: [(original: Bitmap, result: Bitmap)] = []

    init(glyphs source: any GlyphSource) {
      glyphs = GlyphCache(source: source)
    }
  }

  /// How far outside the picture, in pixels, things can still blur or cast shadows into it.
  static let margin: Int = 1024
  private static let shrunkImagesKept: Int = 4

  let caches: Caches
  /// From the items' coordinates to pixels.
  var transform: Transform
  /// The pixels that matter.
  var region: PixelBox
  /// The most that blurs and shadows can make `region` grow to.
  var world: PixelBox

  init(caches: Caches, transform: Transform, region: PixelBox) {
    self.caches = caches
    self.transform = transform
    self.region = region
    world = region.outset(by: SceneBuilder.margin)
  }

  func primitives(for items: [DisplayItem]) -> [Primitive] {
    guard transform.isFinite, !region.isEmpty else { return [] }
    var primitives: [Primitive] = []
    for item in items {
      switch item {
      case .fill(let path, let rule, let paint):
        primitives += fill(path, rule: rule, paint: paint)
      case .stroke(let path, let stroke, let paint):
        let outline = path.stroked(stroke, tolerance: Shape.tolerance / transform.largestScale)
        primitives += fill(outline, rule: .nonZero, paint: paint)
      case .glyphs(let run, let paint):
        primitives += glyphs(run, paint: paint)
      case .image(let bitmap, let rect, let isSmooth):
        primitives += image(bitmap, in: rect, isSmooth: isSmooth)
      case .backdrop(let path, let sigma, let saturation):
        primitives += backdrop(path, sigma: sigma, saturation: saturation)
      case .glass(let path, let finish):
        primitives += glass(path, finish: finish)
      case .group(let effect, let children):
        primitives += group(effect, children).filter { !$0.bounds.isEmpty }
      }
    }
    return primitives
  }

  func shape(of path: VectorPath, rule: FillRule = .nonZero) -> Shape? {
    Shape(path, rule: rule, transform: transform, region: region)
  }

  private func fill(_ path: VectorPath, rule: FillRule, paint: Paint) -> [Primitive] {
    guard let shape = shape(of: path, rule: rule) else { return [] }
    return [Primitive(shape, shader: shader(for: paint))]
  }

  private func shader(for paint: Paint) -> Shader {
    switch paint {
    case .solid(let color):
      return .color(Pixel(color))
    case .gradient(let geometry, let stops):
      guard let inverse = transform.inverted else { return .color(0) }
      let table = caches.gradients.value(for: stops) {
        (GradientTable(stops), 4 * GradientTable.last + 40 * stops.count)
      }
      return .pixels(GradientSource(geometry: geometry, table: table, inverse: inverse))
    }
  }

  private func backdrop(_ path: VectorPath, sigma: Double, saturation: Double) -> [Primitive] {
    guard let shape = shape(of: path) else { return [] }
    var blur = GaussianBlur(sigma: sigma * transform.meanScale)
    blur.repeatsEdges = true
    let matrix = saturation == 1 ? nil : ColorMatrix(saturation: saturation)
    return [
      Primitive(content: .backdrop(shape, blur, matrix), bounds: shape.bounds, hasBackdrop: true)
    ]
  }

  private func image(_ original: Bitmap, in rect: Rect, isSmooth: Bool) -> [Primitive] {
    guard !original.pixels.isEmpty, let shape = shape(of: VectorPath(rect: rect)) else { return [] }
    let placement = Transform(a: rect.width, d: rect.height, tx: rect.x, ty: rect.y).then(transform)
    let bitmap = isSmooth ? shrunk(original, toFit: placement) : original
    guard let inverse = placement.inverted else { return [] }
    let toBitmap = inverse.then(Transform(a: Double(bitmap.width), d: Double(bitmap.height)))
    let source = ImageSource(bitmap: bitmap, inverse: toBitmap, isSmooth: isSmooth)
    return [Primitive(shape, shader: .pixels(source))]
  }

  /// Bilinear sampling would skip pixels, so a bitmap is first averaged down to its drawn size.
  private func shrunk(_ bitmap: Bitmap, toFit placement: Transform) -> Bitmap {
    let across = Point(x: placement.a, y: placement.b).length.rounded()
    let down = Point(x: placement.c, y: placement.d).length.rounded()
    let width = Int(across.limited(1, Double(bitmap.width)))
    let height = Int(down.limited(1, Double(bitmap.height)))
    if width == bitmap.width, height == bitmap.height { return bitmap }
    let known = caches.shrunk.first {
      $0.result.width == width && $0.result.height == height && $0.original == bitmap
    }
    if let known { return known.result }
    let result = bitmap.shrunk(toWidth: width, height: height)
    caches.shrunk = [(bitmap, result)] + caches.shrunk.prefix(Self.shrunkImagesKept - 1)
    return result
  }

  private func glyphs(_ run: GlyphRun, paint: Paint) -> [Primitive] {
    let em = Transform(a: run.size, c: -run.slant * run.size, d: run.size)
    var strike = GlyphCache.Strike(face: run.face, transform: em.then(transform))
    strike.transform.tx = 0
    strike.transform.ty = 0
    guard strike.transform.isFinite, run.size > 0 else { return [] }
    let emLength = strike.transform.largestScale
    // Masks of larger glyphs would crowd the cache, and gain little over their outlines.
    let number = emLength <= 200 ? caches.glyphs.number(of: strike) : nil
    let reach = region.outset(by: Int(min(8 * emLength, PixelBox.limit)) + 1).rect
    var masks: [PlacedMask] = []
    var bounds = PixelBox.empty
    var others: [DisplayItem] = []
    for glyph in run.glyphs {
      let pen = transform.apply(to: glyph.position)
      guard pen.x > reach.x, pen.x < reach.maxX, pen.y > reach.y, pen.y < reach.maxY else {
        continue
      }
      if let number,
        let mask = caches.glyphs.mask(of: glyph.id, in: strike, number: number, at: pen)
      {
        masks.append(mask)
        bounds = bounds.union(mask.bounds)
      } else if let shape = caches.glyphs.shape(of: glyph.id, in: run.face) {
        let placement = em.then(Transform(tx: glyph.position.x, ty: glyph.position.y))
        others.append(item(for: shape, placement: placement, paint: paint))
      }
    }
    bounds = bounds.intersection(region)
    if bounds.isEmpty { return primitives(for: others) }
    return [Primitive(content: .masks(masks, shader(for: paint)), bounds: bounds)]
      + primitives(for: others)
  }

  private func item(for shape: GlyphShape, placement: Transform, paint: Paint) -> DisplayItem {
    switch shape {
    case .outline(let path):
      return .fill(path.applying(placement), .nonZero, paint)
    case .picture(let bitmap, let rect):
      let opacity: Double =
        switch paint {
        case .solid(let color): color.alpha
        case .gradient(_, let stops): stops.map(\.color.alpha).max() ?? 0
        }
      let image = DisplayItem.group(.transform(placement), [.image(bitmap, rect, smooth: true)])
      return .group(.opacity(opacity), [image])
    }
  }
}
