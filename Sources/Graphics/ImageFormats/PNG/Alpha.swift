/// Converts pixels between a file's straight alpha and a bitmap's premultiplied alpha.
///
/// Both round to nearest, so a premultiplied pixel survives the trip through a file.
package enum Alpha {
  package static func premultiplied(_ pixel: UInt32) -> UInt32 {
    let alpha = pixel >> 24
    return alpha == 0 ? 0 : mapColors(of: pixel) { ($0 * alpha + 127) / 255 }
  }

  static func unpremultiplied(_ pixel: UInt32) -> UInt32 {
    let alpha = pixel >> 24
    if alpha == 255 { return pixel }
    return alpha == 0 ? 0 : mapColors(of: pixel) { min(255, ($0 * 255 + alpha / 2) / alpha) }
  }

  private static func mapColors(of pixel: UInt32, _ transform: (UInt32) -> UInt32) -> UInt32 {
    let red = transform(pixel & 255)
    let green = transform(pixel >> 8 & 255)
    let blue = transform(pixel >> 16 & 255)
    return pixel & 0xFF00_0000 | blue << 16 | green << 8 | red
  }
}
