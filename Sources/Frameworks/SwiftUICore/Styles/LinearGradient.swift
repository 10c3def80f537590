import StillsRasterizer

/// A gradient that runs along a line.
public struct LinearGradient: PrimitiveShapeStyle {
  package let gradient: Gradient
  package let startPoint: UnitPoint
  package let endPoint: UnitPoint

  public init(gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint) {
    self.gradient = gradient
    self.startPoint = startPoint
    self.endPoint = endPoint
  }

  public init(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) {
    self.init(gradient: Gradient(colors: colors), startPoint: startPoint, endPoint: endPoint)
  }

  public init(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint) {
    self.init(gradient: Gradient(stops: stops), startPoint: startPoint, endPoint: endPoint)
  }

  package func makeInk(in environment: EnvironmentValues, bounds: CGRect) -> Ink {
    gradient.ink(
      .linear(start: Point(bounds.point(at: startPoint)), end: Point(bounds.point(at: endPoint))),
      in: environment)
  }
}

extension LinearGradient: ElementView {
  package func makeElement(node: Node) -> Element {
    StyleFillElement(node: node, style: self, kind: "LinearGradient")
  }
}

extension ShapeStyle where Self == LinearGradient {
  public static func linearGradient(
    _ gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint
  ) -> Self {
    Self(gradient: gradient, startPoint: startPoint, endPoint: endPoint)
  }

  public static func linearGradient(
    _ gradient: AnyGradient, startPoint: UnitPoint, endPoint: UnitPoint
  ) -> Self {
    Self(gradient: gradient.gradient, startPoint: startPoint, endPoint: endPoint)
  }

  public static func linearGradient(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint)
    -> Self
  {
    Self(gradient: Gradient(colors: colors), startPoint: startPoint, endPoint: endPoint)
  }

  public static func linearGradient(
    stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint
  ) -> Self {
    Self(gradient: Gradient(stops: stops), startPoint: startPoint, endPoint: endPoint)
  }
}
