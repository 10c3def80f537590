import StillsRasterizer

/// A translucent sheet that blurs what lies under it.
public struct Material: PrimitiveShapeStyle, Hashable {
  /// Estimates of the grey, and its opacity, that iOS lays over the blur.
  private let light: RGBA
  private let dark: RGBA

  private init(light: (gray: Int, alpha: Double), dark: (gray: Int, alpha: Double)) {
    self.light = RGBA(light.gray, light.gray, light.gray, alpha: light.alpha)
    self.dark = RGBA(dark.gray, dark.gray, dark.gray, alpha: dark.alpha)
  }

  public static let ultraThin: Material = Material(light: (232, 0.45), dark: (60, 0.5))
  public static let thin: Material = Material(light: (240, 0.64), dark: (48, 0.65))
  public static let regular: Material = Material(light: (243, 0.8), dark: (42, 0.8))
  public static let thick: Material = Material(light: (245, 0.9), dark: (38, 0.9))
  public static let ultraThick: Material = Material(light: (246, 0.96), dark: (36, 0.96))
  public static let bar: Material = Material(light: (249, 0.86), dark: (26, 0.86))

  package func makeInk(in environment: EnvironmentValues, bounds: CGRect) -> Ink {
    var ink = Ink(color: environment.colorScheme == .dark ? dark : light)
    ink.backdrop = (sigma: 25, saturation: 1.8)
    return ink
  }
}

extension ShapeStyle where Self == Material {
  public static var ultraThinMaterial: Material { .ultraThin }
  public static var thinMaterial: Material { .thin }
  public static var regularMaterial: Material { .regular }
  public static var thickMaterial: Material { .thick }
  public static var ultraThickMaterial: Material { .ultraThick }
  public static var bar: Material { Material.bar }
}
