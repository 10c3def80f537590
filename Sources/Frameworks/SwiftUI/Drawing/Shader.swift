import StillsRasterizer
import StillsSupport

/// A call of a Metal function. It is never run: what uses it is named in a warning.
public struct Shader: Equatable, PrimitiveShapeStyle {
  /// A value for one parameter of the function.
  public struct Argument: Equatable, Sendable {
    private enum Value: Equatable, Sendable {
      case numbers([Double])
      case colors([Color])
      case image(Image)
      case data(Data)
      case boundingRect
    }

    private let value: Value

    public static var boundingRect: Self { Self(value: .boundingRect) }

    public static func float<T: BinaryFloatingPoint>(_ x: T) -> Self { numbers(x) }
    public static func float2<T: BinaryFloatingPoint>(_ x: T, _ y: T) -> Self { numbers(x, y) }
    public static func float2(_ point: CGPoint) -> Self { numbers(point.x, point.y) }
    public static func float2(_ size: CGSize) -> Self { numbers(size.width, size.height) }
    public static func float2(_ vector: CGVector) -> Self { numbers(vector.dx, vector.dy) }

    public static func float3<T: BinaryFloatingPoint>(_ x: T, _ y: T, _ z: T) -> Self {
      numbers(x, y, z)
    }

    public static func float4<T: BinaryFloatingPoint>(_ x: T, _ y: T, _ z: T, _ w: T) -> Self {
      numbers(x, y, z, w)
    }

    public static func floatArray(_ array: [Float]) -> Self {
      Self(value: .numbers(array.map { Double($0) }))
    }

    public static func color(_ color: Color) -> Self { colorArray([color]) }
    public static func colorArray(_ array: [Color]) -> Self { Self(value: .colors(array)) }
    public static func image(_ image: Image) -> Self { Self(value: .image(image)) }
    public static func data(_ data: Data) -> Self { Self(value: .data(data)) }

    private static func numbers<T: BinaryFloatingPoint>(_ numbers: T...) -> Self {
      Self(value: .numbers(numbers.map { Double($0) }))
    }
  }

  public enum UsageType: Hashable, Sendable {
    case shapeStyle, colorEffect, distortionEffect, layerEffect
  }

  public var function: ShaderFunction
  public var arguments: [Argument]
  public var dithersColor: Bool = false

  public init(function: ShaderFunction, arguments: [Argument]) {
    self.function = function
    self.arguments = arguments
  }

  public func compile(as type: UsageType) async throws {}

  var warning: String { "The shader \"\(function.name)\" is not drawn" }

  package func makeInk(in environment: EnvironmentValues, bounds: CGRect) -> Ink {
    Diagnostics.warn(warning, about: arguments)
    return Color.gray.ink(in: environment, bounds: bounds)
  }
}

/// A function of a shader library, by name.
@dynamicCallable
public struct ShaderFunction: Equatable, Sendable {
  public var library: ShaderLibrary
  public var name: String

  public init(library: ShaderLibrary, name: String) {
    self.library = library
    self.name = name
  }

  public func dynamicallyCall(withArguments arguments: [Shader.Argument]) -> Shader {
    Shader(function: self, arguments: arguments)
  }
}

/// Where compiled Metal functions are found.
@dynamicMemberLookup
public struct ShaderLibrary: Equatable, Sendable {
  private enum Source: Equatable {
    case url(URL)
    case data(Data)
  }

  private let source: Source

  public init(data: Data) {
    source = .data(data)
  }

  public init(url: URL) {
    source = .url(url)
  }

  public static var `default`: ShaderLibrary { bundle(.main) }

  public static func bundle(_ bundle: Bundle) -> ShaderLibrary { Self(url: bundle.bundleURL) }

  public static subscript(dynamicMember name: String) -> ShaderFunction {
    ShaderFunction(library: .default, name: name)
  }

  public subscript(dynamicMember name: String) -> ShaderFunction {
    ShaderFunction(library: self, name: name)
  }
}

extension Shader {
  fileprivate func name(in effect: String) -> String {
    "\(effect) with the shader \"\(function.name)\""
  }
}

extension View {
  public func colorEffect(_ shader: Shader, isEnabled: Bool = true) -> some View {
    notDrawn(shader.name(in: "colorEffect"), shader.arguments, if: isEnabled)
  }

  public func distortionEffect(_ shader: Shader, maxSampleOffset: CGSize, isEnabled: Bool = true)
    -> some View
  {
    notDrawn(shader.name(in: "distortionEffect"), shader.arguments, if: isEnabled)
  }

  public func layerEffect(_ shader: Shader, maxSampleOffset: CGSize, isEnabled: Bool = true)
    -> some View
  {
    notDrawn(shader.name(in: "layerEffect"), shader.arguments, if: isEnabled)
  }
}

extension VisualEffect {
  public func colorEffect(_ shader: Shader, isEnabled: Bool = true) -> some VisualEffect {
    notDrawn(shader.name(in: "colorEffect"), shader.arguments, if: isEnabled)
  }

  public func distortionEffect(_ shader: Shader, maxSampleOffset: CGSize, isEnabled: Bool = true)
    -> some VisualEffect
  {
    notDrawn(shader.name(in: "distortionEffect"), shader.arguments, if: isEnabled)
  }

  public func layerEffect(_ shader: Shader, maxSampleOffset: CGSize, isEnabled: Bool = true)
    -> some VisualEffect
  {
    notDrawn(shader.name(in: "layerEffect"), shader.arguments, if: isEnabled)
  }

  private func notDrawn(_ name: String, _ arguments: [Shader.Argument], if isVisible: Bool)
    -> some VisualEffect
  {
    adding([]) { _ in
      WarningModifier(message: isVisible ? "\(name) is not drawn" : nil, values: arguments)
    }
  }
}
