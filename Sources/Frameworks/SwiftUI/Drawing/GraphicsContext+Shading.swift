import StillsRasterizer
import StillsSupport

extension GraphicsContext {
  /// A colour or pattern to draw with. Its points are in the context's coordinates.
  public struct Shading: Sendable {
    private(set) var isForeground: Bool = false
    /// Given the bounds of what is drawn.
    private let ink: @Sendable (EnvironmentValues, CGRect) -> Ink

    func makeInk(in environment: EnvironmentValues, bounds: CGRect) -> Ink {
      ink(environment, bounds)
    }

    public static var foreground: Shading {
      Shading(isForeground: true) { $0.foregroundInk(bounds: $1) }
    }

    public static var backdrop: Shading { undrawn("The backdrop shading of a Canvas") }

    public static func style(_ style: some ShapeStyle) -> Shading {
      Shading { style.ink(in: $0, bounds: $1) }
    }

    public static func color(_ color: Color) -> Shading { style(color) }

    public static func color(
      _ colorSpace: Color.RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double,
      opacity: Double = 1
    ) -> Shading {
      style(Color(colorSpace, red: red, green: green, blue: blue, opacity: opacity))
    }

    public static func color(
      _ colorSpace: Color.RGBColorSpace = .sRGB, white: Double, opacity: Double = 1
    ) -> Shading {
      style(Color(colorSpace, white: white, opacity: opacity))
    }

    /// Symbols have one layer, which takes the first shading.
    public static func palette(_ shadings: [Shading]) -> Shading { shadings.first ?? foreground }

    public static func shader(_ shader: Shader, bounds: CGRect = .zero) -> Shading { style(shader) }
    public static func meshGradient(_ mesh: MeshGradient) -> Shading { style(mesh) }

    public static func linearGradient(
      _ gradient: Gradient, startPoint: CGPoint, endPoint: CGPoint, options: GradientOptions = []
    ) -> Shading {
      Self.gradient(gradient, .linear(start: Point(startPoint), end: Point(endPoint)), options)
    }

    public static func radialGradient(
      _ gradient: Gradient, center: CGPoint, startRadius: CGFloat, endRadius: CGFloat,
      options: GradientOptions = []
    ) -> Shading {
      Self.gradient(
        gradient,
        .radial(center: Point(center), startRadius: startRadius, endRadius: endRadius, aspect: 1),
        options)
    }

    public static func conicGradient(
      _ gradient: Gradient, center: CGPoint, angle: Angle = Angle(), options: GradientOptions = []
    ) -> Shading {
      let start = angle.radians
      return Self.gradient(
        gradient, .angular(center: Point(center), startAngle: start, endAngle: start + 2 * .pi), [])
    }

    public static func linearGradient(
      _ gradient: AnyGradient, startPoint: CGPoint, endPoint: CGPoint, options: GradientOptions = []
    ) -> Shading {
      linearGradient(
        gradient.gradient, startPoint: startPoint, endPoint: endPoint, options: options)
    }

    public static func radialGradient(
      _ gradient: AnyGradient, center: CGPoint, startRadius: CGFloat = 0, endRadius: CGFloat,
      options: GradientOptions = []
    ) -> Shading {
      radialGradient(
        gradient.gradient, center: center, startRadius: startRadius, endRadius: endRadius,
        options: options)
    }

    public static func conicGradient(
      _ gradient: AnyGradient, center: CGPoint, angle: Angle = Angle(),
      options: GradientOptions = []
    ) -> Shading {
      conicGradient(gradient.gradient, center: center, angle: angle, options: options)
    }

    public static func tiledImage(
      _ image: Image, origin: CGPoint = .zero,
      sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1), scale: CGFloat = 1
    ) -> Shading {
      Shading { environment, bounds in
        // The tiles start at the corner of the bounds that they are given.
        let reach = CGSize(width: bounds.maxX - origin.x, height: bounds.maxY - origin.y)
        return ImagePaint(image: image, sourceRect: sourceRect, scale: scale)
          .ink(in: environment, bounds: CGRect(origin: origin, size: reach))
      }
    }

    private static func gradient(
      _ gradient: Gradient, _ geometry: GradientGeometry, _ options: GradientOptions
    ) -> Shading {
      Shading { environment, _ in
        if !options.isDisjoint(with: [.repeat, .mirror]) {
          Diagnostics.warn("The repeats of a gradient in a Canvas are not drawn", about: [options])
        }
        return gradient.ink(geometry, in: environment)
      }
    }

    private static func undrawn(_ name: String) -> Shading {
      Shading { _, _ in
        Diagnostics.warn("\(name) is not drawn")
        return Ink(color: .clear)
      }
    }
  }

  public struct GradientOptions: OptionSet, Sendable {
    public let rawValue: UInt32

    public init(rawValue: UInt32) {
      self.rawValue = rawValue
    }

    public static var `repeat`: Self { Self(rawValue: 1) }
    public static var mirror: Self { Self(rawValue: 2) }
    public static var linearColor: Self { Self(rawValue: 4) }
  }

  public func resolve(_ shading: Shading) -> Shading { shading }
}

/// A shading as the foreground of a text or an image.
struct ShadingStyle: PrimitiveShapeStyle {
  let shading: GraphicsContext.Shading

  func makeInk(in environment: EnvironmentValues, bounds: CGRect) -> Ink {
    shading.makeInk(in: environment, bounds: bounds)
  }
}
