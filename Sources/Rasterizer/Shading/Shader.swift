/// What colours the pixels under a mask.
enum Shader {
  case color(Pixel)
  case pixels(any PixelSource)

  var isOpaque: Bool {
    switch self {
    case .color(let color): color.alpha == 255
    case .pixels(let source): source.isOpaque
    }
  }

  /// The alpha of every pixel, if it is the same for all.
  var evenAlpha: UInt8? {
    if case .color(let color) = self { color.alpha } else { isOpaque ? 255 : nil }
  }
}

/// Computes colours that vary from pixel to pixel. Each depends on its position alone.
protocol PixelSource {
  var isOpaque: Bool { get }
  func shade(_ pixels: UnsafeMutablePointer<Pixel>, x: Int, y: Int, count: Int)
}
