import StillsRasterizer

/// What an element takes from those around it.
struct SVGContext {
  private static let inherited: Set<String> = [
    "fill", "fill-opacity", "fill-rule", "clip-rule", "color", "visibility", "paint-order",
    "stroke", "stroke-opacity", "stroke-width", "stroke-linecap", "stroke-linejoin",
    "stroke-miterlimit", "stroke-dasharray", "stroke-dashoffset",
  ]

  /// The element's own attributes and styles, over those it inherits.
  private var properties: StyleSheet.Declarations = [:]
  /// What percentages are of.
  var viewport: Point
  /// The elements being drawn, outermost first, including those reached by reference.
  private(set) var trail: [ObjectIdentifier] = []

  init(viewport: Point) {
    self.viewport = viewport
  }

  subscript(name: String) -> String? { properties[name]?.trimmed }

  func entering(_ element: MarkupElement, sheet: StyleSheet) -> SVGContext {
    var inner = self
    inner.properties = properties.filter { SVGContext.inherited.contains($0.key) }
    inner.properties.merge(sheet.properties(of: element).filter { $0.value != "inherit" }) { $1 }
    inner.trail.append(ObjectIdentifier(element))
    return inner
  }

  func adding(_ defaults: StyleSheet.Declarations) -> SVGContext {
    var context = self
    context.properties.merge(defaults) { own, _ in own }
    return context
  }

  /// The context in which a definition stands, which owes nothing to what refers to it.
  func around(_ definition: MarkupElement, sheet: StyleSheet) -> SVGContext {
    let ancestors = sequence(first: definition, next: \.parent).dropFirst().reversed()
    var context = ancestors.reduce(SVGContext(viewport: viewport)) { $0.entering($1, sheet: sheet) }
    context.trail = trail
    return context
  }

  func horizontal(_ name: String) -> Double? { self[name]?.length(of: viewport.x) }
  func vertical(_ name: String) -> Double? { self[name]?.length(of: viewport.y) }
  func length(_ name: String) -> Double? { self[name]?.length(of: diagonal) }
  func opacity(_ name: String) -> Double { min(max(self[name]?.length() ?? 1, 0), 1) }
  func rule(_ name: String) -> FillRule { self[name] == "evenodd" ? .evenOdd : .nonZero }

  func point(_ x: String, _ y: String) -> Point {
    Point(x: horizontal(x) ?? 0, y: vertical(y) ?? 0)
  }

  func color(_ text: String) -> RGBA? {
    guard text.lowercased() == "currentcolor" else { return RGBA(css: text) }
    return self["color"].flatMap(RGBA.init(css:)) ?? .black
  }

  var diagonal: Double { ((viewport.x * viewport.x + viewport.y * viewport.y) / 2).squareRoot() }

  var stroke: Stroke {
    let cap = self["stroke-linecap"]
    let join = self["stroke-linejoin"]
    var scanner = ValueScanner(self["stroke-dasharray"] ?? "")
    var dash: [Double] = []
    while let length = scanner.length(of: diagonal) { dash.append(length) }
    return Stroke(
      width: length("stroke-width") ?? 1,
      cap: cap == "round" ? .round : cap == "square" ? .square : .butt,
      join: join == "round" ? .round : join == "bevel" ? .bevel : .miter,
      miterLimit: length("stroke-miterlimit") ?? 4, dash: dash,
      dashPhase: length("stroke-dashoffset") ?? 0)
  }

  /// The map that fits a box into a frame, as `preserveAspectRatio` says.
  func fitting(_ box: Rect, into frame: Rect) -> Transform {
    let mode = self["preserveAspectRatio"] ?? ""
    var across = frame.width / box.width
    var down = frame.height / box.height
    if !mode.hasPrefix("none") {
      across = mode.hasSuffix("slice") ? max(across, down) : min(across, down)
      down = across
    }
    let alignment = mode.prefix(8)
    let left: Double = alignment.hasPrefix("xMin") ? 0 : alignment.hasPrefix("xMax") ? 1 : 0.5
    let top: Double = alignment.hasSuffix("YMin") ? 0 : alignment.hasSuffix("YMax") ? 1 : 0.5
    let spare = Point(x: frame.width - box.width * across, y: frame.height - box.height * down)
    return Transform(tx: -box.x, ty: -box.y).then(
      Transform(a: across, d: down, tx: frame.x + spare.x * left, ty: frame.y + spare.y * top))
  }

  var viewBox: Rect? {
    guard let box = self["viewBox"]?.numbers, box.count == 4, box[2] > 0, box[3] > 0 else {
      return nil
    }
    return Rect(x: box[0], y: box[1], width: box[2], height: box[3])
  }

  /// The box of `x`, `y`, `width` and `height`, with a size for where those are missing.
  func frame(defaultSize size: Point) -> Rect {
    let origin = point("x", "y")
    return Rect(
      x: origin.x, y: origin.y, width: horizontal("width") ?? size.x,
      height: vertical("height") ?? size.y)
  }
}
