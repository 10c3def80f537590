import StillsRasterizer

/// A change to every colour of a view, by the filters of the CSS and SVG standards.
package enum ColorFilter: Equatable, Sendable {
  case brightness(Double)
  case contrast(Double)
  case saturation(Double)
  case grayscale(Double)
  case hueRotation(Angle)
  case invert(Double)
  case multiply(Color)
  case luminanceToAlpha

  private static let luminance: [Double] = [0.2126, 0.7152, 0.0722]
  private static let hueSine: [[Double]] = [
    [-0.213, -0.715, 0.928], [0.143, 0.140, -0.283], [-0.787, 0.715, 0.072],
  ]

  /// Nil if the filter changes nothing.
  package func effect(in environment: EnvironmentValues) -> Effect? {
    let matrix = matrix(in: environment)
    return matrix == Self.scaling(by: 1) ? nil : .colorMatrix(matrix)
  }

  private func matrix(in environment: EnvironmentValues) -> [Double] {
    switch self {
    case .brightness(let amount): return Self.scaling(by: 1, adding: amount)
    case .contrast(let amount): return Self.scaling(by: amount, adding: (1 - amount) / 2)
    case .invert(let amount): return Self.scaling(by: 1 - 2 * amount, adding: amount)
    case .saturation(let amount): return Self.turning(cosine: amount, sine: 0)
    case .grayscale(let amount): return Self.turning(cosine: 1 - min(1, max(0, amount)), sine: 0)
    case .hueRotation(let angle):
      return Self.turning(cosine: ExactMath.cos(angle.radians), sine: ExactMath.sin(angle.radians))
    case .multiply(let color):
      let factor = color.rgba(in: environment)
      let diagonal = [factor.red, factor.green, factor.blue, factor.alpha]
      return (0..<20).map { $0 % 6 == 0 ? diagonal[$0 / 6] : 0 }
    case .luminanceToAlpha: return Array(repeating: 0, count: 15) + Self.luminance + [0, 0]
    }
  }

  private static func scaling(by factor: Double, adding bias: Double = 0) -> [Double] {
    mixing(bias: bias) { $0 == $1 ? factor : 0 }
  }

  private static func turning(cosine: Double, sine: Double) -> [Double] {
    mixing(bias: 0) { row, column in
      let own: Double = row == column ? cosine : 0
      return luminance[column] * (1 - cosine) + own + sine * hueSine[row][column]
    }
  }

  private static func mixing(bias: Double, _ weight: (Int, Int) -> Double) -> [Double] {
    let colors: [Double] = (0..<3).flatMap {
      [weight($0, 0), weight($0, 1), weight($0, 2), 0, bias]
    }
    return colors + [0, 0, 0, 1, 0]
  }
}

nonisolated package struct ColorFilterModifier: PaintModifier {
  package let filter: ColorFilter

  @MainActor package func paint(
    _ items: [DisplayItem], of placed: PlacedElement, with painter: Painter
  )
    -> [DisplayItem]
  {
    filter.effect(in: placed.environment).map { [.group($0, items)] } ?? items
  }
}

nonisolated extension View {
  private func filtered(_ filter: ColorFilter) -> some View {
    modifier(ColorFilterModifier(filter: filter))
  }

  public func brightness(_ amount: Double) -> some View { filtered(.brightness(amount)) }
  public func contrast(_ amount: Double) -> some View { filtered(.contrast(amount)) }
  public func saturation(_ amount: Double) -> some View { filtered(.saturation(amount)) }
  public func grayscale(_ amount: Double) -> some View { filtered(.grayscale(amount)) }
  public func hueRotation(_ angle: Angle) -> some View { filtered(.hueRotation(angle)) }
  public func colorInvert() -> some View { filtered(.invert(1)) }
  public func colorMultiply(_ color: Color) -> some View { filtered(.multiply(color)) }
  public func luminanceToAlpha() -> some View { filtered(.luminanceToAlpha) }
}
