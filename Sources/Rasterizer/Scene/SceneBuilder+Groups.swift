extension SceneBuilder {
  /// The most pixels drawn for content that is then seen in perspective.
  private static let largestFlatArea: Int = 24_000_000

  func group(_ effect: Effect, _ items: [DisplayItem]) -> [Primitive] {
    switch effect {
    case .transform(let inner):
      var builder = self
      builder.transform = inner.then(transform)
      return builder.primitives(for: items)
    case .projection(let projection):
      return projected(items, by: projection)
    case .clip(let path, let rule):
      return shape(of: path, rule: rule).map { clipped(items, to: $0) } ?? []
    case .mask(let maskItems):
      let mask = primitives(for: maskItems)
      let children = primitives(for: items, in: mask.bounds.intersection(region))
      let bounds = children.bounds.intersection(mask.bounds)
      return [Primitive(through: .mask(mask), children, bounds: bounds)]
    case .opacity(let opacity):
      return faded(items, to: UInt8(opacity: opacity))
    case .blur(let sigma, let isOpaque):
      return blurred(items, sigma: sigma, isOpaque: isOpaque)
    case .shadow(let shadow):
      return shadowed(items, by: PixelShadow(shadow, transform: transform), isInner: false)
    case .innerShadow(let shadow):
      return shadowed(items, by: PixelShadow(shadow, transform: transform), isInner: true)
    case .colorMatrix(let rows):
      guard let matrix = ColorMatrix(rows: rows) else { return primitives(for: items) }
      return layered(.colorMatrix(matrix), primitives(for: items))
    case .blend(let operation):
      return operation == .normal ? primitives(for: items) : blended(items, by: operation)
    case .isolate:
      let children = primitives(for: items)
      return children.contains(where: \.blends) ? layered(.blend(.normal), children) : children
    }
  }

  private func primitives(for items: [DisplayItem], in newRegion: PixelBox) -> [Primitive] {
    var builder = self
    builder.region = newRegion.intersection(world)
    return builder.primitives(for: items)
  }

  /// A group that is drawn on a layer of its own.
  private func layered(_ effect: PrimitiveEffect, _ children: [Primitive], spread: Int = 0)
    -> [Primitive]
  {
    let bounds = children.bounds.outset(by: spread).intersection(region)
    return children.backdrops + [Primitive(content: .group(effect, children), bounds: bounds)]
  }

  private func clipped(_ items: [DisplayItem], to shape: Shape) -> [Primitive] {
    let children = primitives(for: items, in: shape.bounds)
    let bounds = children.bounds.intersection(shape.bounds)
    var primitive = Primitive(through: .clip(shape), children, bounds: bounds)
    if shape.outline.fillsBox, !primitive.blends {
      primitive.opaqueBox = children.first?.opaqueBox.intersection(bounds) ?? .empty
    }
    return [primitive]
  }

  private func faded(_ items: [DisplayItem], to level: UInt8) -> [Primitive] {
    let children = level == 0 ? [] : primitives(for: items)
    if level == 255 { return children }
    if children.count == 1, case .shape(let shape, .color(let color)) = children[0].content {
      return [Primitive(shape, shader: .color(color.scaled(by: level)))]
    }
    return [Primitive(through: .opacity(level), children, bounds: children.bounds)]
  }

  private func blurred(_ items: [DisplayItem], sigma: Double, isOpaque: Bool) -> [Primitive] {
    var blur = GaussianBlur(sigma: sigma * transform.meanScale)
    blur.repeatsEdges = isOpaque
    guard blur.sigma > 0 else { return primitives(for: items) }
    let children = primitives(for: items, in: region.outset(by: blur.reach))
    return layered(.blur(blur), children, spread: isOpaque ? 0 : blur.reach)
  }

  private func shadowed(_ items: [DisplayItem], by shadow: PixelShadow, isInner: Bool)
    -> [Primitive]
  {
    guard shadow.color != 0 else { return primitives(for: items) }
    let children = primitives(for: items, in: region.union(shadow.area(casting: region)))
    if isInner { return layered(.innerShadow(shadow), children) }
    let bounds = children.bounds.union(shadow.area(castBy: children.bounds)).intersection(region)
    return [Primitive(through: .shadow(shadow), children, bounds: bounds)]
  }

  private func blended(_ items: [DisplayItem], by operation: BlendOperation) -> [Primitive] {
    var primitives = layered(.blend(operation), primitives(for: items))
    primitives[primitives.count - 1].blends = true
    return primitives
  }

  private func projected(_ items: [DisplayItem], by projection: Projection) -> [Primitive] {
    if projection.px == 0, projection.py == 0 {
      let divided = projection.affine.then(Transform(a: 1 / projection.pw, d: 1 / projection.pw))
      return group(.transform(divided), items)
    }
    let scale = transform.meanScale
    let forward = projection.forPoints(scaledBy: scale).then(transform)
    guard let inverse = forward.inverted else { return [] }
    // With the horizon in sight there is no end to what shows, so only the near part is drawn.
    var flat = PixelBox(x: -1536, y: -1536, width: 5120, height: 5120)
    if let seen = inverse.bounds(of: region), seen.area <= SceneBuilder.largestFlatArea {
      flat = seen.outset(by: 2)
    }
    let builder = SceneBuilder(
      caches: caches, transform: Transform(a: scale, d: scale), region: flat)
    let children = builder.primitives(for: items)
    guard !children.isEmpty else { return [] }
    let bounds = forward.bounds(of: children.bounds.outset(by: 1))?.intersection(region) ?? region
    return [Primitive(content: .group(.perspective(inverse), children), bounds: bounds)]
  }
}
