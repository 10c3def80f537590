extension SceneBuilder {
  /// The most pixels drawn for content that is then seen in perspective.
  private static let largestFlatArea: Int = 24_000_000

  func group(_ effect: Effect, _ items: [DisplayItem]) -> [Node] {
    switch effect {
    case .transform(let inner):
      var builder = self
      builder.transform = inner.then(transform)
      return builder.nodes(for: items)
    case .projection(let projection):
      return projected(items, by: projection)
    case .clip(let path, let rule):
      return shape(of: path, rule: rule).map { clipped(items, to: $0) } ?? []
    case .mask(let maskItems):
      let mask = nodes(for: maskItems)
      let children = nodes(for: items, in: mask.bounds.intersection(region))
      let bounds = children.bounds.intersection(mask.bounds)
      return [Node(through: .mask(mask), children, bounds: bounds)]
    case .opacity(let opacity):
      return faded(items, to: UInt8(opacity: opacity))
    case .blur(let sigma, let isOpaque):
      return blurred(items, sigma: sigma, isOpaque: isOpaque)
    case .shadow(let shadow):
      return shadowed(items, by: PixelShadow(shadow, transform: transform), isInner: false)
    case .innerShadow(let shadow):
      return shadowed(items, by: PixelShadow(shadow, transform: transform), isInner: true)
    case .colorMatrix(let rows):
      guard let matrix = ColorMatrix(rows: rows) else { return nodes(for: items) }
      return layered(.colorMatrix(matrix), nodes(for: items))
    case .blend(let operation):
      return operation == .normal ? nodes(for: items) : blended(items, by: operation)
    case .isolate:
      let children = nodes(for: items)
      return children.contains(where: \.blends) ? layered(.blend(.normal), children) : children
    }
  }

  private func nodes(for items: [DisplayItem], in newRegion: PixelBox) -> [Node] {
    var builder = self
    builder.region = newRegion.intersection(world)
    return builder.nodes(for: items)
  }

  /// A group that is drawn on a layer of its own.
  private func layered(_ effect: NodeEffect, _ children: [Node], spread: Int = 0) -> [Node] {
    let bounds = children.bounds.outset(by: spread).intersection(region)
    return children.backdrops + [Node(content: .group(effect, children), bounds: bounds)]
  }

  private func clipped(_ items: [DisplayItem], to shape: Shape) -> [Node] {
    let children = nodes(for: items, in: shape.bounds)
    let bounds = children.bounds.intersection(shape.bounds)
    var node = Node(through: .clip(shape), children, bounds: bounds)
    if shape.outline.fillsBox, !node.blends {
      node.opaqueBox = children.first?.opaqueBox.intersection(bounds) ?? .empty
    }
    return [node]
  }

  private func faded(_ items: [DisplayItem], to level: UInt8) -> [Node] {
    let children = level == 0 ? [] : nodes(for: items)
    if level == 255 { return children }
    if children.count == 1, case .shape(let shape, .color(let color)) = children[0].content {
      return [Node(shape, shader: .color(color.scaled(by: level)))]
    }
    return [Node(through: .opacity(level), children, bounds: children.bounds)]
  }

  private func blurred(_ items: [DisplayItem], sigma: Double, isOpaque: Bool) -> [Node] {
    var blur = GaussianBlur(sigma: sigma * transform.meanScale)
    blur.repeatsEdges = isOpaque
    guard blur.sigma > 0 else { return nodes(for: items) }
    let children = nodes(for: items, in: region.outset(by: blur.reach))
    return layered(.blur(blur), children, spread: isOpaque ? 0 : blur.reach)
  }

  private func shadowed(_ items: [DisplayItem], by shadow: PixelShadow, isInner: Bool) -> [Node] {
    guard shadow.color != 0 else { return nodes(for: items) }
    let children = nodes(for: items, in: region.union(shadow.area(casting: region)))
    if isInner { return layered(.innerShadow(shadow), children) }
    let bounds = children.bounds.union(shadow.area(castBy: children.bounds)).intersection(region)
    return [Node(through: .shadow(shadow), children, bounds: bounds)]
  }

  private func blended(_ items: [DisplayItem], by operation: BlendOperation) -> [Node] {
    var nodes = layered(.blend(operation), nodes(for: items))
    nodes[nodes.count - 1].blends = true
    return nodes
  }

  private func projected(_ items: [DisplayItem], by projection: Projection) -> [Node] {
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
    let children = builder.nodes(for: items)
    guard !children.isEmpty else { return [] }
    let bounds = forward.bounds(of: children.bounds.outset(by: 1))?.intersection(region) ?? region
    return [Node(content: .group(.perspective(inverse), children), bounds: bounds)]
  }
}
