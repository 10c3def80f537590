// swift-format-ignore-file: AlwaysUseLowerCamelCase

import StillsRasterizer

/// The kind of components that a colour space has.
public enum CGColorSpaceModel: Int32, Sendable {
  case unknown = -1
  case monochrome, rgb, cmyk, lab, deviceN, indexed, pattern, XYZ
}

/// What a colour's components mean.
public final class CGColorSpace: Hashable, Sendable {
  public static let sRGB: String = "kCGColorSpaceSRGB"
  public static let extendedSRGB: String = "kCGColorSpaceExtendedSRGB"
  public static let linearSRGB: String = "kCGColorSpaceLinearSRGB"
  public static let extendedLinearSRGB: String = "kCGColorSpaceExtendedLinearSRGB"
  public static let displayP3: String = "kCGColorSpaceDisplayP3"
  public static let genericGrayGamma2_2: String = "kCGColorSpaceGenericGrayGamma2_2"
  public static let extendedGray: String = "kCGColorSpaceExtendedGray"

  static let standardRGB: CGColorSpace = CGColorSpace(sRGB, .rgb)
  static let standardGray: CGColorSpace = CGColorSpace(genericGrayGamma2_2, .monochrome)

  public let name: String?
  public let model: CGColorSpaceModel

  private init(_ name: String, _ model: CGColorSpaceModel) {
    self.name = name
    self.model = model
  }

  public convenience init?(name: String) {
    switch name {
    case Self.sRGB, Self.extendedSRGB, Self.linearSRGB, Self.extendedLinearSRGB, Self.displayP3:
      self.init(name, .rgb)
    case Self.genericGrayGamma2_2, Self.extendedGray: self.init(name, .monochrome)
    default: return nil
    }
  }

  public var numberOfComponents: Int { model == .monochrome ? 1 : 3 }

  public static func == (a: CGColorSpace, b: CGColorSpace) -> Bool { a.name == b.name }
  public func hash(into hasher: inout Hasher) { hasher.combine(name) }
}

/// How colours outside the destination's gamut are treated; here they are always clipped.
public enum CGColorRenderingIntent: Int32, Sendable {
  case defaultIntent, absoluteColorimetric, relativeColorimetric, perceptual, saturation
}

/// A fixed colour.
public final class CGColor: Hashable, Sendable {
  package let rgba: RGBA
  public let colorSpace: CGColorSpace?
  public let components: [CGFloat]?

  private init(_ rgba: RGBA, in space: CGColorSpace, components: [CGFloat]) {
    self.rgba = rgba
    self.colorSpace = space
    self.components = components
  }

  package convenience init(_ rgba: RGBA) {
    self.init(red: rgba.red, green: rgba.green, blue: rgba.blue, alpha: rgba.alpha)
  }

  public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(
      RGBA(red: red, green: green, blue: blue, alpha: alpha).clampedToGamut, in: .standardRGB,
      components: [red, green, blue, alpha])
  }

  public convenience init(srgbRed red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    self.init(red: red, green: green, blue: blue, alpha: alpha)
  }

  public convenience init(gray: CGFloat, alpha: CGFloat) {
    self.init(
      RGBA(red: gray, green: gray, blue: gray, alpha: alpha).clampedToGamut, in: .standardGray,
      components: [gray, alpha])
  }

  public convenience init(genericGrayGamma2_2Gray gray: CGFloat, alpha: CGFloat) {
    self.init(gray: gray, alpha: alpha)
  }

  public convenience init?(colorSpace: CGColorSpace, components: UnsafePointer<CGFloat>) {
    let count = colorSpace.numberOfComponents
    let values = Array(UnsafeBufferPointer(start: components, count: count + 1))
    let given = RGBA(
      red: values[0], green: values[count / 2], blue: values[count - 1], alpha: values[count])
    let rgba: RGBA =
      switch colorSpace.name {
      case CGColorSpace.displayP3: RGBA(displayP3: given)
      case CGColorSpace.linearSRGB, CGColorSpace.extendedLinearSRGB: RGBA(linear: given)
      default: given.clampedToGamut
      }
    self.init(rgba, in: colorSpace, components: values)
  }

  public var alpha: CGFloat { rgba.alpha }
  public var numberOfComponents: Int { components?.count ?? 0 }

  public func copy() -> CGColor? { self }

  public func copy(alpha: CGFloat) -> CGColor? {
    guard let colorSpace, let components else { return nil }
    return CGColor(colorSpace: colorSpace, components: components.dropLast() + [alpha])
  }

  public func converted(
    to space: CGColorSpace, intent: CGColorRenderingIntent, options: [String: Any]?
  ) -> CGColor? {
    if space == colorSpace { return self }
    return space.model == .rgb ? CGColor(rgba) : CGColor(gray: rgba.grayLevel, alpha: alpha)
  }

  public static func == (a: CGColor, b: CGColor) -> Bool { a.rgba == b.rgba }
  public func hash(into hasher: inout Hasher) { hasher.combine(rgba) }
}
