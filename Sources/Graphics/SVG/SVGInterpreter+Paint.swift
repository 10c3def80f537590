import StillsRasterizer

extension SVGInterpreter {
  /// A shape's fill and stroke.
  func painted(_ path: VectorPath, in context: SVGContext) throws(SVGError) -> [DisplayItem] {
    guard !path.segments.isEmpty, (context["visibility"] ?? "visible") == "visible" else {
      return []
    }
    let fill = try paint(.fill(path, context.rule("fill-rule"), .solid(.black)), path, in: context)
    guard context["stroke"] != nil else { return fill }
    let stroke = try paint(.stroke(path, context.stroke, .solid(.black)), path, in: context)
    return context["paint-order"]?.hasPrefix("stroke") == true ? stroke + fill : fill + stroke
  }

  /// Gives a black fill or stroke its paint.
  private func paint(
    _ item: DisplayItem, _ path: VectorPath, in context: SVGContext
  ) throws(SVGError) -> [DisplayItem] {
    let property = if case .fill = item { "fill" } else { "stroke" }
    var value = context[property] ?? "black"
    let opacity = context.opacity("\(property)-opacity")
    if value.hasPrefix("url(") {
      if let server = definition(value), let inner = try attributes(of: server, in: context) {
        let items =
          server.name == "pattern"
          ? try pattern(inner, over: item, bounds: path.bounds)
          : gradient(inner, over: item, bounds: path.bounds)
        return opacity < 1 ? [.group(.opacity(opacity), items)] : items
      }
      value = value.drop { $0 != ")" }.dropFirst().trimmed
    }
    guard value != "none", !value.isEmpty else { return [] }
    let color = context.color(value)
    if color == nil { warn("the colour \"\(value.prefix(60))\" is drawn black") }
    return [item.painted(with: .solid((color ?? .black).opacity(opacity)))]
  }

  /// A gradient or pattern with what it takes from those it refers to.
  private typealias PaintServer = (name: String, context: SVGContext, content: MarkupElement)

  private func attributes(of server: MarkupElement, in outer: SVGContext) throws(SVGError)
    -> PaintServer?
  {
    guard try enter(server, from: outer) != nil else { return nil }
    let merged = MarkupElement(name: server.name)
    var content = server
    for link in sequence(first: server, next: { self.definition($0["href"]) }).prefix(16) {
      merged.attributes.merge(link.attributes) { own, _ in own }
      if content.children.isEmpty { content = link }
    }
    try spend(10 * content.children.count)
    let context = outer.around(server, sheet: sheet).entering(server, sheet: sheet)
    return (server.name, context.adding(merged.attributes), content)
  }

  private func gradient(_ server: PaintServer, over item: DisplayItem, bounds: Rect)
    -> [DisplayItem]
  {
    var context = server.context
    var placement = transform(context["gradientTransform"])
    if context["gradientUnits"] != "userSpaceOnUse" {
      context.viewport = Point(x: 1, y: 1)
      placement = placement.then(Transform(unitSquareTo: bounds))
    }
    let geometry: GradientGeometry
    switch server.name {
    case "linearGradient":
      let end = Point(
        x: context.horizontal("x2") ?? context.viewport.x, y: context.vertical("y2") ?? 0)
      geometry = .linear(start: context.point("x1", "y1"), end: end)
    case "radialGradient":
      let center = Point(
        x: context.horizontal("cx") ?? context.viewport.x / 2,
        y: context.vertical("cy") ?? context.viewport.y / 2)
      if context.horizontal("fx") ?? center.x != center.x
        || context.vertical("fy") ?? center.y != center.y
      {
        warn("a radial gradient's focal point is drawn at its centre")
      }
      geometry = .radial(
        center: center, startRadius: context.length("fr") ?? 0,
        endRadius: context.length("r") ?? context.diagonal / 2, aspect: 1)
    default:
      warn("<\(server.name)> is not a paint")
      return []
    }
    if let spread = context["spreadMethod"], spread != "pad" {
      warn("a gradient's spreadMethod \"\(spread)\" is drawn as \"pad\"")
    }
    let paint = Paint.gradient(geometry, stops(of: server.content, in: context))
    if placement == .identity { return [item.painted(with: paint)] }
    // A paint has no transform, so the shape is drawn from within the gradient's coordinates.
    guard let inverse = placement.inverted else { return [] }
    let (path, rule) = item.area
    return [.group(.transform(placement), [.fill(path.applying(inverse), rule, paint)])]
  }

  private func stops(of gradient: MarkupElement, in context: SVGContext) -> [GradientStop] {
    var stops: [GradientStop] = []
    for element in gradient.children where element.name == "stop" {
      let stop = context.entering(element, sheet: sheet)
      let color = stop["stop-color"].flatMap(stop.color) ?? .black
      let location = min(max(stop["offset"]?.length() ?? 0, stops.last?.location ?? 0), 1)
      let next = GradientStop(
        color: color.opacity(stop.opacity("stop-opacity")), location: location)
      if let previous = stops.last { stops += previous.steps(towards: next) }
      stops.append(next)
    }
    return stops
  }

  private func pattern(
    _ server: PaintServer, over item: DisplayItem, bounds: Rect
  ) throws(SVGError) -> [DisplayItem] {
    var context = server.context
    let isRelative = context["patternUnits"] != "userSpaceOnUse"
    if isRelative { context.viewport = Point(x: 1, y: 1) }
    var tile = context.frame(defaultSize: .zero)
    if isRelative { tile = VectorPath(rect: tile).applying(Transform(unitSquareTo: bounds)).bounds }
    let placement = transform(context["patternTransform"])
    guard tile.width > 0, tile.height > 0, let inverse = placement.inverted else { return [] }
    let cell = Rect(x: 0, y: 0, width: tile.width, height: tile.height)
    let isScaled = context["patternContentUnits"] == "objectBoundingBox"
    let fit =
      context.viewBox.map { context.fitting($0, into: cell) }
      ?? (isScaled ? Transform(a: bounds.width, d: bounds.height) : .identity)
    let (path, rule) = item.area
    let area = path.applying(inverse).bounds
    let left = ((area.x - tile.x) / tile.width + 1e-6).rounded(.down)
    let top = ((area.y - tile.y) / tile.height + 1e-6).rounded(.down)
    let columns = ((area.maxX - tile.x) / tile.width - 1e-6).rounded(.up) - left
    let rows = ((area.maxY - tile.y) / tile.height - 1e-6).rounded(.up) - top
    guard columns >= 1, rows >= 1, columns * rows <= 4096 else {
      warn("a pattern of more than 4096 tiles is not drawn")
      return []
    }
    var tiles: [DisplayItem] = []
    for index in 0..<Int(columns * rows) {
      let (row, column) = index.quotientAndRemainder(dividingBy: Int(columns))
      let x = tile.x + (left + Double(column)) * tile.width
      let y = tile.y + (top + Double(row)) * tile.height
      // Reading the content for each tile counts each against the limit.
      let content = try children(of: server.content, in: server.context).transformed(by: fit)
      tiles += content.clipped(to: cell).transformed(by: Transform(tx: x, ty: y))
    }
    return [.group(.clip(path, rule), tiles.transformed(by: placement))]
  }
}

extension GradientStop {
  /// SVG interpolates colour and opacity apart, which premultiplied stops need help to follow.
  fileprivate func steps(towards next: GradientStop) -> [GradientStop] {
    guard color.alpha != next.color.alpha, color.opacity(0) != next.color.opacity(0) else {
      return []
    }
    return (1..<8).map { step in
      func mix(_ from: Double, _ to: Double) -> Double { from + (to - from) * Double(step) / 8 }
      let mixed = RGBA(
        red: mix(color.red, next.color.red), green: mix(color.green, next.color.green),
        blue: mix(color.blue, next.color.blue), alpha: mix(color.alpha, next.color.alpha))
      return GradientStop(color: mixed, location: mix(location, next.location))
    }
  }
}

extension DisplayItem {
  fileprivate func painted(with paint: Paint) -> DisplayItem {
    switch self {
    case .fill(let path, let rule, _): .fill(path, rule, paint)
    case .stroke(let path, let stroke, _): .stroke(path, stroke, paint)
    default: self
    }
  }

  /// What a fill or a stroke covers.
  fileprivate var area: (VectorPath, FillRule) {
    switch self {
    case .fill(let path, let rule, _): (path, rule)
    case .stroke(let path, let stroke, _): (path.stroked(stroke), .nonZero)
    default: (VectorPath(), .nonZero)
    }
  }
}
