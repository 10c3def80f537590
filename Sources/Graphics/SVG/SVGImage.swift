import StillsRasterizer

/// An SVG file as display items, within a box from the origin to its width and height.
package struct SVGImage: Equatable, Sendable {
  /// How deep elements may nest, counting those reached by reference.
  package static let maximumDepth: Int = 64
  /// How many elements and path segments a file may draw, counting every reuse.
  package static let maximumComplexity: Int = 2_000_000

  package let width: Double
  package let height: Double
  /// These aren't clipped to the box.
  package let items: [DisplayItem]
  /// What the file asks for and doesn't get, each named once.
  package let warnings: [String]

  /// Reads a file, or only the element with an id. That keeps its own transform and inherited
  /// styles, but not the transforms around it.
  package init(data: [UInt8], element id: String? = nil) throws(SVGError) {
    let root = try MarkupReader.root(of: data)
    defer { withExtendedLifetime(root) {} }
    let interpreter = SVGInterpreter(root: root)
    var context = SVGContext(viewport: .zero).entering(root, sheet: interpreter.sheet)
    (width, height) = try SVGImage.size(in: context)
    let frame = Rect(x: 0, y: 0, width: width, height: height)
    let box = context.viewBox ?? frame
    context.viewport = Point(x: box.width, y: box.height)
    if let id {
      guard let element = interpreter.definitions[id] else { throw .noElement(id: id) }
      items = try interpreter.items(
        for: element, in: context.around(element, sheet: interpreter.sheet))
    } else {
      let content = try interpreter.withEffects(
        interpreter.children(of: root, in: context), in: context)
      items = content.transformed(by: context.fitting(box, into: frame))
    }
    warnings = interpreter.warnings
  }

  /// A missing side follows from the other and the view box.
  private static func size(in context: SVGContext) throws(SVGError) -> (Double, Double) {
    func side(_ name: String) -> Double? {
      // Xcode takes a point for a pixel.
      let value =
        context[name]?.hasSuffix("pt") == true ? context[name]?.numbers.first : context.length(name)
      return value.flatMap { $0 > 0 ? $0 : nil }
    }
    var width = side("width")
    var height = side("height")
    if let box = context.viewBox {
      let scale = width.map { $0 / box.width } ?? height.map { $0 / box.height } ?? 1
      width = width ?? box.width * scale
      height = height ?? box.height * scale
    }
    guard let width, let height, (width * height).isNormal else { throw .noSize }
    return (width, height)
  }
}
