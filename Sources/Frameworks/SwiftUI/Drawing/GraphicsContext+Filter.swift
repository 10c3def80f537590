import StillsRasterizer
import StillsSupport

extension GraphicsContext {
  /// A change to each thing that is drawn after it is added.
  public struct Filter: Sendable {
    let apply: @Sendable ([DisplayItem], EnvironmentValues) -> [DisplayItem]

    private static func effect(_ effect: Effect) -> Filter {
      Filter { items, _ in [.group(effect, items)] }
    }

    private static func color(_ filter: ColorFilter) -> Filter {
      Filter { items, environment in
        filter.effect(in: environment).map { [.group($0, items)] } ?? items
      }
    }

    public static func colorMultiply(_ color: Color) -> Filter { Self.color(.multiply(color)) }
    public static func hueRotation(_ angle: Angle) -> Filter { color(.hueRotation(angle)) }
    public static func saturation(_ amount: Double) -> Filter { color(.saturation(amount)) }
    public static func brightness(_ amount: Double) -> Filter { color(.brightness(amount)) }
    public static func contrast(_ amount: Double) -> Filter { color(.contrast(amount)) }
    public static func colorInvert(_ amount: Double = 1) -> Filter { color(.invert(amount)) }
    public static func grayscale(_ amount: Double) -> Filter { color(.grayscale(amount)) }
    public static var luminanceToAlpha: Filter { color(.luminanceToAlpha) }
    public static func colorMatrix(_ matrix: ColorMatrix) -> Filter { effect(matrix.effect) }

    public static func projectionTransform(_ matrix: ProjectionTransform) -> Filter {
      effect(matrix.effect)
    }

    public static func blur(radius: CGFloat, options: BlurOptions = []) -> Filter {
      effect(.blur(sigma: max(0, radius), opaque: options.contains(.opaque)))
    }

    public static func shadow(
      color: Color = Color(.sRGBLinear, white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0,
      y: CGFloat = 0, blendMode: BlendMode = .normal, options: ShadowOptions = []
    ) -> Filter {
      Filter { items, environment in
        let shadow = Shadow(
          color: color.rgba(in: environment), radius: radius, offset: CGSize(width: x, height: y))
        if blendMode != .normal || !options.isDisjoint(with: [.shadowAbove, .shadowOnly]) {
          Diagnostics.warn(
            "The options and blend mode of a shadow in a Canvas are not drawn",
            about: [options, blendMode])
        }
        return [
          .group(options.contains(.invertsAlpha) ? .innerShadow(shadow) : .shadow(shadow), items)
        ]
      }
    }

    public static func alphaThreshold(min: Double, max: Double = 1, color: Color = .black) -> Filter
    {
      Filter { items, environment in
        let tint = color.rgba(in: environment)
        // A ramp over four levels of alpha leaves the edge smooth.
        func step(at limit: Double, slope: Double) -> [DisplayItem] {
          let colors: [Double] = [tint.red, tint.green, tint.blue].flatMap { [0, 0, 0, 0, $0] }
          return [.group(.colorMatrix(colors + [0, 0, 0, slope, 0.5 - slope * limit]), items)]
        }
        var kept = step(at: min, slope: 64)
        if max < 1 { kept = [.group(.mask(step(at: max, slope: -64)), kept)] }
        return tint.alpha < 1 ? [.group(.opacity(tint.alpha), kept)] : kept
      }
    }

    public static func colorShader(_ shader: Shader) -> Filter {
      Filter { items, _ in
        Diagnostics.warn(shader.warning, about: shader.arguments)
        return items
      }
    }

    public static func distortionShader(_ shader: Shader, maxSampleOffset: CGSize) -> Filter {
      colorShader(shader)
    }

    public static func layerShader(_ shader: Shader, maxSampleOffset: CGSize) -> Filter {
      colorShader(shader)
    }
  }

  public struct FilterOptions: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) {
      self.rawValue = rawValue
    }

    public static var linearColor: Self { Self(rawValue: 1) }
  }

  public struct BlurOptions: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) {
      self.rawValue = rawValue
    }

    public static var opaque: Self { Self(rawValue: 1) }
    public static var dithersResult: Self { Self(rawValue: 2) }
  }

  public struct ShadowOptions: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) {
      self.rawValue = rawValue
    }

    public static var shadowAbove: Self { Self(rawValue: 1) }
    public static var shadowOnly: Self { Self(rawValue: 2) }
    public static var invertsAlpha: Self { Self(rawValue: 4) }
    public static var disablesGroup: Self { Self(rawValue: 8) }
  }
}

/// A linear map of red, green, blue and alpha. The fifth column is added.
public struct ColorMatrix: Equatable, Sendable {
  public var r1: Float = 1
  public var r2: Float = 0
  public var r3: Float = 0
  public var r4: Float = 0
  public var r5: Float = 0
  public var g1: Float = 0
  public var g2: Float = 1
  public var g3: Float = 0
  public var g4: Float = 0
  public var g5: Float = 0
  public var b1: Float = 0
  public var b2: Float = 0
  public var b3: Float = 1
  public var b4: Float = 0
  public var b5: Float = 0
  public var a1: Float = 0
  public var a2: Float = 0
  public var a3: Float = 0
  public var a4: Float = 1
  public var a5: Float = 0

  public init() {}

  fileprivate var effect: Effect {
    let rows: [Float] = [
      r1, r2, r3, r4, r5, g1, g2, g3, g4, g5, b1, b2, b3, b4, b5, a1, a2, a3, a4, a5,
    ]
    return .colorMatrix(rows.map { Double($0) })
  }
}
