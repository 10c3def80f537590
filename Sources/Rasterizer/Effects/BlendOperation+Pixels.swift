/// The formulas of W3C's Compositing and Blending, with Core Graphics' two plus modes.
extension BlendOperation {
  private typealias Color = SIMD3<Double>

  /// Whether a transparent source changes the target, so that it matters where the source ends.
  var isUnbounded: Bool {
    switch self {
    case .clear, .copy, .sourceIn, .sourceOut, .destinationIn, .destinationAtop: true
    default: false
    }
  }

  /// Replaces each pixel of a layer by its blend with the pixel under it.
  func blend(_ layer: Surface, onto target: Surface) {
    var last: (source: Pixel, target: Pixel, result: Pixel) = (0, 0, 0)
    let skipsTransparent = !isUnbounded
    for y in layer.box.rows {
      let sources = layer.address(x: layer.box.minX, y: y)
      let targets = target.address(x: layer.box.minX, y: y)
      for x in 0..<layer.box.width {
        let source = sources[x]
        let under = targets[x]
        if source != last.source || under != last.target {
          last = (source, under, source == 0 && skipsTransparent ? under : blend(source, under))
        }
        sources[x] = last.result
      }
    }
  }

  private func blend(_ sourcePixel: Pixel, _ targetPixel: Pixel) -> Pixel {
    let source = sourcePixel.components
    let target = targetPixel.components
    if let (ofSource, ofTarget) = porterDuffFactors(source.w, target.w) {
      return Pixel(premultiplied: source * ofSource + target * ofTarget)
    }
    if self == .plusDarker {
      let excess = max(0, source.w + target.w - 1)
      return Pixel(premultiplied: source + target - excess)
    }
    guard source.w > 0, target.w > 0 else { return sourcePixel.over(targetPixel) }
    let top = Color(source.x, source.y, source.z) / source.w
    let bottom = Color(target.x, target.y, target.z) / target.w
    var result: SIMD4<Double> = source * (1 - target.w)
    result += target * (1 - source.w)
    result += SIMD4(mix(top, bottom), 1) * (source.w * target.w)
    return Pixel(premultiplied: result)
  }

  private func porterDuffFactors(_ source: Double, _ target: Double) -> (Double, Double)? {
    switch self {
    case .normal: (1, 1 - source)
    case .clear: (0, 0)
    case .copy: (1, 0)
    case .sourceIn: (target, 0)
    case .sourceOut: (1 - target, 0)
    case .sourceAtop: (target, 1 - source)
    case .destinationOver: (1 - target, 1)
    case .destinationIn: (0, source)
    case .destinationOut: (0, 1 - source)
    case .destinationAtop: (1 - target, source)
    case .xor: (1 - target, 1 - source)
    case .plusLighter: (1, 1)
    default: nil
    }
  }

  private func mix(_ top: Color, _ bottom: Color) -> Color {
    switch self {
    case .hue: color(color(top, saturationOf: bottom), luminosityOf: bottom)
    case .saturation: color(color(bottom, saturationOf: top), luminosityOf: bottom)
    case .color: color(top, luminosityOf: bottom)
    case .luminosity: color(bottom, luminosityOf: top)
    default: Color(mix(top.x, bottom.x), mix(top.y, bottom.y), mix(top.z, bottom.z))
    }
  }

  private func mix(_ top: Double, _ bottom: Double) -> Double {
    let product = top * bottom
    switch self {
    case .multiply: return product
    case .screen: return top + bottom - product
    case .darken: return min(top, bottom)
    case .lighten: return max(top, bottom)
    case .difference: return abs(top - bottom)
    case .exclusion: return top + bottom - 2 * product
    case .colorDodge: return bottom == 0 ? 0 : min(1, bottom / (1 - top))
    case .colorBurn: return bottom == 1 ? 1 : 1 - min(1, (1 - bottom) / top)
    case .overlay, .hardLight:
      let screened: Double = 2 * (top + bottom - product) - 1
      return (self == .overlay ? bottom : top) <= 0.5 ? 2 * product : screened
    case .softLight:
      let strength: Double = 2 * top - 1
      if strength <= 0 { return bottom + strength * bottom * (1 - bottom) }
      let dark: Double = (16 * bottom - 12) * bottom + 4
      return bottom + strength * ((bottom <= 0.25 ? dark * bottom : bottom.squareRoot()) - bottom)
    default: return top
    }
  }

  private func luminosity(of color: Color) -> Double {
    let weighed = color * Color(0.3, 0.59, 0.11)
    return weighed.x + weighed.y + weighed.z
  }

  private func color(_ color: Color, saturationOf other: Color) -> Color {
    let range = color.max() - color.min()
    return range > 0 ? (color - color.min()) * ((other.max() - other.min()) / range) : .zero
  }

  private func color(_ color: Color, luminosityOf other: Color) -> Color {
    let goal = luminosity(of: other)
    var chroma: Color = color - luminosity(of: color)
    if goal + chroma.min() < 0 { chroma *= goal / -chroma.min() }
    if goal + chroma.max() > 1 { chroma *= (1 - goal) / chroma.max() }
    return chroma + goal
  }
}
