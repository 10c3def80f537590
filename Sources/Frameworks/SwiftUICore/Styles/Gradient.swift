import StillsRasterizer

/// Colours at places along a line.
public struct Gradient: Hashable, Sendable {
  public struct Stop: Hashable, Sendable {
    public var color: Color
    public var location: CGFloat

    public init(color: Color, location: CGFloat) {
      self.color = color
      self.location = location
    }
  }

  public enum ColorSpace: Hashable, Sendable {
    case device, perceptual
  }

  public var stops: [Stop]
  private var space: ColorSpace = .perceptual

  public init(stops: [Stop]) {
    self.stops = stops
  }

  public init(colors: [Color]) {
    let last = CGFloat(max(1, colors.count - 1))
    stops = colors.enumerated().map { Stop(color: $1, location: CGFloat($0) / last) }
  }

  public func colorSpace(_ space: ColorSpace) -> AnyGradient {
    var gradient = self
    gradient.space = space
    return AnyGradient(gradient)
  }

  /// iOS's gradients are nearest to sRGB ones with the Oklab midpoint added between two stops.
  package func ink(_ geometry: GradientGeometry, in environment: EnvironmentValues) -> Ink {
    var resolved: [GradientStop] = []
    for stop in stops.filter({ !$0.location.isNaN }).sorted(by: { $0.location < $1.location }) {
      let next = GradientStop(color: stop.color.rgba(in: environment), location: stop.location)
      if space == .perceptual, let last = resolved.last, last.color != next.color,
        last.location < next.location
      {
        resolved.append(
          GradientStop(
            color: last.color.mixed(with: next.color, by: 0.5, isPerceptual: true),
            location: (last.location + next.location) / 2))
      }
      resolved.append(next)
    }
    guard resolved.count > 1 else { return Ink(color: resolved.first?.color ?? .clear) }
    return Ink(.gradient(geometry, resolved))
  }
}

extension Gradient: PrimitiveShapeStyle {
  package func makeInk(in environment: EnvironmentValues, bounds: CGRect) -> Ink {
    LinearGradient(gradient: self, startPoint: .top, endPoint: .bottom)
      .makeInk(in: environment, bounds: bounds)
  }
}

/// A gradient that runs from top to bottom unless it is given a geometry.
public struct AnyGradient: Hashable, PrimitiveShapeStyle {
  package let gradient: Gradient

  public init(_ gradient: Gradient) {
    self.gradient = gradient
  }

  public func colorSpace(_ space: Gradient.ColorSpace) -> AnyGradient { gradient.colorSpace(space) }

  package func makeInk(in environment: EnvironmentValues, bounds: CGRect) -> Ink {
    gradient.makeInk(in: environment, bounds: bounds)
  }
}

extension Color {
  /// The colour, a little lighter at the top.
  public var gradient: AnyGradient {
    AnyGradient(Gradient(colors: [mix(with: .white, by: 0.2, in: .device), self]))
  }
}
