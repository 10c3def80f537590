import StillsRasterizer

/// A colour or pattern to paint with.
public protocol ShapeStyle: Sendable {
  associatedtype Resolved: ShapeStyle = Never
  func resolve(in environment: EnvironmentValues) -> Resolved
}

extension ShapeStyle where Resolved == Never {
  public func resolve(in environment: EnvironmentValues) -> Never {
    fatalError("\(Self.self) is a primitive style, or lacks resolve(in:)")
  }
}

extension Never: ShapeStyle {
  public typealias Resolved = Never
}

/// A style that the engine paints itself.
package protocol PrimitiveShapeStyle: ShapeStyle {
  func makeInk(in environment: EnvironmentValues, bounds: CGRect) -> Ink
}

extension ShapeStyle {
  /// The style as it paints a view with these bounds.
  package func ink(in environment: EnvironmentValues, bounds: CGRect) -> Ink {
    if let color = self as? Color { return color.makeInk(in: environment, bounds: bounds) }
    if let primitive = self as? any PrimitiveShapeStyle {
      return primitive.makeInk(in: environment, bounds: bounds)
    }
    return resolve(in: environment).ink(in: environment, bounds: bounds)
  }
}

/// A style, resolved for one place.
package struct Ink {
  package var paint: Paint
  /// Shown through the shape instead of the paint, such as a tiled image.
  package var pattern: [DisplayItem]?
  /// How a material blurs what lies under the paint.
  package var backdrop: (sigma: Double, saturation: Double)?
  /// Innermost first.
  package var effects: [Effect] = []

  package init(_ paint: Paint) {
    self.paint = paint
  }

  package init(color: RGBA) {
    self.init(.solid(color))
  }

  /// The items of something that is drawn with a paint, such as glyphs.
  package func items(_ draw: (Paint) -> [DisplayItem]) -> [DisplayItem] {
    let plain: [DisplayItem] =
      if let pattern {
        [.group(.mask(draw(.solid(.black))), pattern)]
      } else if case .solid(let color) = paint, !(color.alpha > 0) {
        []
      } else {
        draw(paint)
      }
    return effects.reduce(plain) { [.group($1, $0)] }
  }

  package func fill(_ path: VectorPath, rule: FillRule = .nonZero) -> [DisplayItem] {
    let blur = backdrop.map {
      DisplayItem.backdrop(path, sigma: $0.sigma, saturation: $0.saturation)
    }
    return (blur.map { [$0] } ?? []) + items { [.fill(path, rule, $0)] }
  }

  package func stroke(_ path: VectorPath, _ stroke: Stroke) -> [DisplayItem] {
    backdrop == nil ? items { [.stroke(path, stroke, $0)] } : fill(path.stroked(stroke))
  }

  package func opacity(_ factor: Double) -> Ink {
    var ink = self
    if pattern == nil {
      ink.paint = paint.opacity(factor)
    } else {
      ink.effects.append(.opacity(factor))
    }
    return ink
  }

  /// The one colour that stands for the ink best.
  package var color: RGBA {
    switch paint {
    case .solid(let color): color
    case .gradient(_, let stops): stops.first?.color ?? .clear
    }
  }

  /// In words, for a description of what changed.
  package var summary: String {
    guard pattern == nil else { return "pattern" }
    guard case .gradient(_, let stops) = paint, let last = stops.last else {
      return color.hexadecimal
    }
    return "gradient \(color.hexadecimal) to \(last.color.hexadecimal)"
  }
}

extension Paint {
  package func opacity(_ factor: Double) -> Paint {
    switch self {
    case .solid(let color): .solid(color.opacity(factor))
    case .gradient(let geometry, let stops):
      .gradient(
        geometry, stops.map { GradientStop(color: $0.color.opacity(factor), location: $0.location) }
      )
    }
  }
}

extension RGBA {
  /// "#RRGGBB", with "AA" after it unless the colour is opaque.
  package var hexadecimal: String {
    let digits = Array("0123456789ABCDEF".utf8)
    let bytes = [red, green, blue, alpha].map { Int((min(1, max(0, $0)) * 255).rounded()) }
    let shown = bytes[3] == 255 ? bytes.dropLast() : bytes[...]
    return "#"
      + String(decoding: shown.flatMap { [digits[$0 >> 4], digits[$0 & 15]] }, as: UTF8.self)
  }
}

/// A style whose type is hidden.
public struct AnyShapeStyle: PrimitiveShapeStyle {
  package let base: any ShapeStyle

  public init<Style: ShapeStyle>(_ style: Style) {
    base = (style as? AnyShapeStyle)?.base ?? style
  }

  package func makeInk(in environment: EnvironmentValues, bounds: CGRect) -> Ink {
    base.ink(in: environment, bounds: bounds)
  }
}

extension AnyShapeStyle: CustomComparable {
  package static func areSame(_ old: Self, _ new: Self) -> Bool {
    ValueComparison.areSame(erased: old.base, new.base)
  }
}

/// A style that fills its frame, and the safe area that the frame touches on some edges.
package struct StyleFill<Style: ShapeStyle>: ElementView {
  package let style: Style
  package var edges: Edge.Set = []

  package func makeElement(node: Node) -> Element {
    StyleFillElement(node: node, style: style, edges: edges, kind: "Background")
  }
}

package final class StyleFillElement: Element {
  private let style: any ShapeStyle
  private let edges: Edge.Set
  private let kind: String

  init(node: Node, style: any ShapeStyle, edges: Edge.Set = [], kind: String) {
    self.style = style
    self.edges = edges
    self.kind = kind
    super.init(node: node)
  }

  package override func paint(_ placed: PlacedElement, with painter: Painter) {
    let direction = environment.layoutDirection
    let reach = placed.safeAreaInsets.oriented(direction).keeping(edges).oriented(direction)
    painter.fill(placed, with: style, as: kind, frame: placed.frame.outset(by: reach))
  }
}
