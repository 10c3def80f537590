import StillsRasterizer
import StillsSupport

/// Colours at the points of a bent grid, blended in between.
public struct MeshGradient: Equatable, PrimitiveShapeStyle {
  public enum Locations: Equatable, Sendable {
    case points([SIMD2<Float>])
    case bezierPoints([BezierPoint])
  }

  public enum Colors: Equatable, Sendable {
    case colors([Color])
    case resolvedColors([Color.Resolved])
  }

  public struct BezierPoint: Equatable, Sendable {
    public var position: SIMD2<Float>
    public var leadingControlPoint: SIMD2<Float>
    public var topControlPoint: SIMD2<Float>
    public var trailingControlPoint: SIMD2<Float>
    public var bottomControlPoint: SIMD2<Float>

    public init(
      position: SIMD2<Float>, leadingControlPoint: SIMD2<Float>, topControlPoint: SIMD2<Float>,
      trailingControlPoint: SIMD2<Float>, bottomControlPoint: SIMD2<Float>
    ) {
      self.position = position
      self.leadingControlPoint = leadingControlPoint
      self.topControlPoint = topControlPoint
      self.trailingControlPoint = trailingControlPoint
      self.bottomControlPoint = bottomControlPoint
    }
  }

  public var width: Int
  public var height: Int
  public var locations: Locations
  public var colors: Colors
  public var background: Color
  public var smoothsColors: Bool
  public var colorSpace: Gradient.ColorSpace

  public init(
    width: Int, height: Int, locations: Locations, colors: Colors, background: Color = .clear,
    smoothsColors: Bool = true, colorSpace: Gradient.ColorSpace = .device
  ) {
    self.width = width
    self.height = height
    self.locations = locations
    self.colors = colors
    self.background = background
    self.smoothsColors = smoothsColors
    self.colorSpace = colorSpace
  }

  public init(
    width: Int, height: Int, points: [SIMD2<Float>], colors: [Color], background: Color = .clear,
    smoothsColors: Bool = true, colorSpace: Gradient.ColorSpace = .device
  ) {
    self.init(
      width: width, height: height, locations: .points(points), colors: .colors(colors),
      background: background, smoothsColors: smoothsColors, colorSpace: colorSpace)
  }

  public init(
    width: Int, height: Int, points: [SIMD2<Float>], resolvedColors: [Color.Resolved],
    background: Color = .clear,
    smoothsColors: Bool = true, colorSpace: Gradient.ColorSpace = .device
  ) {
    self.init(
      width: width, height: height, locations: .points(points),
      colors: .resolvedColors(resolvedColors),
      background: background, smoothsColors: smoothsColors, colorSpace: colorSpace)
  }

  public init(
    width: Int, height: Int, bezierPoints: [BezierPoint], colors: [Color],
    background: Color = .clear,
    smoothsColors: Bool = true, colorSpace: Gradient.ColorSpace = .device
  ) {
    self.init(
      width: width, height: height, locations: .bezierPoints(bezierPoints), colors: .colors(colors),
      background: background, smoothsColors: smoothsColors, colorSpace: colorSpace)
  }

  public init(
    width: Int, height: Int, bezierPoints: [BezierPoint], resolvedColors: [Color.Resolved],
    background: Color = .clear,
    smoothsColors: Bool = true, colorSpace: Gradient.ColorSpace = .device
  ) {
    self.init(
      width: width, height: height, locations: .bezierPoints(bezierPoints),
      colors: .resolvedColors(resolvedColors),
      background: background, smoothsColors: smoothsColors, colorSpace: colorSpace)
  }

  package func makeInk(in environment: EnvironmentValues, bounds: CGRect) -> Ink {
    let positions = positions
    let tints = tints.map { $0.rgba(in: environment) }
    let count = width.multipliedReportingOverflow(by: height)
    guard width > 1, height > 1, !count.overflow, positions.count == count.partialValue,
      tints.count == positions.count
    else {
      Diagnostics.warn(
        "A MeshGradient of \(width) × \(height) has \(positions.count) points and \(tints.count) "
          + "colours, so it is not drawn. It needs at least 2 × 2, and one of each for every place")
      return background.ink(in: environment, bounds: bounds)
    }
    if colorSpace == .perceptual {
      Diagnostics.warn("The perceptual colour space of a MeshGradient is not drawn")
    }
    let mesh = ColorMesh(width: width, positions: positions, colors: tints, isSmooth: smoothsColors)
    var ink = Ink(color: tints[0])
    let bitmap = mesh.bitmap(background: background.rgba(in: environment))
    ink.pattern = [.image(bitmap, Rect(bounds), smooth: true)]
    return ink
  }

  private var positions: [SIMD2<Double>] {
    switch locations {
    case .points(let points):
      return points.map { SIMD2<Double>($0) }
    case .bezierPoints(let points):
      Diagnostics.warn("The control points of a MeshGradient are not drawn", about: [points])
      return points.map { SIMD2<Double>($0.position) }
    }
  }

  private var tints: [Color] {
    switch colors {
    case .colors(let colors): colors
    case .resolvedColors(let colors): colors.map { Color($0) }
    }
  }
}

extension MeshGradient: ElementView {
  package func makeElement(node: Node) -> Element {
    StyleFillElement(node: node, style: self, kind: "MeshGradient")
  }
}
