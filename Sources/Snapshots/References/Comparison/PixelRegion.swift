import StillsRasterizer

/// A rectangle of whole pixels.
package struct PixelRegion: Hashable, Sendable, Codable, CustomStringConvertible {
  package var x: Int
  package var y: Int
  package var width: Int
  package var height: Int

  package init(x: Int, y: Int, width: Int, height: Int) {
    self.x = x
    self.y = y
    self.width = width
    self.height = height
  }

  /// Every pixel that a rectangle in points touches.
  package init(covering rect: Rect, scale: Double) {
    func pixel(_ points: Double, _ rule: FloatingPointRoundingRule) -> Int {
      // A third of a point at 3× is a whole pixel, whatever the last bit says.
      let exact = (points * scale * 1024).rounded() / 1024
      return exact.isNaN ? 0 : Int(min(max(exact, -1e9), 1e9).rounded(rule))
    }
    x = pixel(rect.x, .down)
    y = pixel(rect.y, .down)
    width = max(0, pixel(rect.maxX, .up) - x)
    height = max(0, pixel(rect.maxY, .up) - y)
  }

  package var description: String { "\(width)×\(height) at (\(x), \(y))" }

  var maxX: Int { x + width }
  var maxY: Int { y + height }

  func contains(x column: Int, y row: Int) -> Bool {
    column >= x && column < maxX && row >= y && row < maxY
  }

  func union(_ other: PixelRegion) -> PixelRegion {
    let left = min(x, other.x)
    let top = min(y, other.y)
    return PixelRegion(
      x: left, y: top, width: max(maxX, other.maxX) - left, height: max(maxY, other.maxY) - top)
  }
}
