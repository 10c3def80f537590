import StillsRasterizer

extension RGBA {
  /// A colour part of the way to another, with each weighted by its opacity.
  func mixed(with other: RGBA, by fraction: Double, isPerceptual: Bool) -> RGBA {
    let fraction = min(1, max(0, fraction))
    let opacity = alpha + (other.alpha - alpha) * fraction
    guard opacity > 0 else { return .clear }
    let weight = other.alpha * fraction / opacity
    let (from, to) =
      isPerceptual ? (coneResponses, other.coneResponses) : (channels, other.channels)
    let mix = from + (to - from) * weight
    guard isPerceptual else { return RGBA(red: mix.x, green: mix.y, blue: mix.z, alpha: opacity) }
    let cones = mix * mix * mix
    return RGBA(
      linear: RGBA(
        red: Self.dot(cones, 4.0767416621, -3.3077115913, 0.2309699292),
        green: Self.dot(cones, -1.2684380046, 2.6097574011, -0.3413193965),
        blue: Self.dot(cones, -0.0041960863, -0.7034186147, 1.7076147010), alpha: opacity)
    ).clampedToGamut
  }

  static func linearized(_ channel: Double) -> Double {
    channel <= 0.04045 ? channel / 12.92 : ExactMath.pow((channel + 0.055) / 1.055, 2.4)
  }

  private var channels: SIMD3<Double> { SIMD3(red, green, blue) }

  /// Oklab is a linear map of these, so mixing them is mixing in Oklab.
  private var coneResponses: SIMD3<Double> {
    let linear = SIMD3(Self.linearized(red), Self.linearized(green), Self.linearized(blue))
    return SIMD3(
      ExactMath.cbrt(Self.dot(linear, 0.4122214708, 0.5363325363, 0.0514459929)),
      ExactMath.cbrt(Self.dot(linear, 0.2119034982, 0.6806995451, 0.1073969566)),
      ExactMath.cbrt(Self.dot(linear, 0.0883024619, 0.2817188376, 0.6299787005)))
  }

  private static func dot(_ vector: SIMD3<Double>, _ x: Double, _ y: Double, _ z: Double) -> Double
  {
    vector.x * x + vector.y * y + vector.z * z
  }
}
