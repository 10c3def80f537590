import StillsRasterizer

/// A rectangle in points as reports have it: finite, and rounded to hundredths.
package struct Frame: Hashable, Sendable, Codable, CustomStringConvertible {
  package var x: Double
  package var y: Double
  package var width: Double
  package var height: Double

  package init(_ rect: Rect) {
    func rounded(_ length: Double) -> Double {
      length.isNaN ? 0 : (min(max(length, -1e9), 1e9) * 100).rounded() / 100
    }
    x = rounded(rect.x)
    y = rounded(rect.y)
    width = rounded(rect.width)
    height = rounded(rect.height)
  }

  package var rect: Rect { Rect(x: x, y: y, width: width, height: height) }

  /// In whole points, such as "16,120 200×44".
  package var description: String {
    let numbers = [x, y, width, height].map { Int($0.rounded()) }
    return "\(numbers[0]),\(numbers[1]) \(numbers[2])×\(numbers[3])"
  }

  /// Nil if they share no area.
  package func intersection(_ other: Frame) -> Frame? {
    let left = max(x, other.x)
    let top = max(y, other.y)
    let right = min(rect.maxX, other.rect.maxX)
    let bottom = min(rect.maxY, other.rect.maxY)
    guard right > left, bottom > top else { return nil }
    return Frame(Rect(x: left, y: top, width: right - left, height: bottom - top))
  }

  package func union(_ other: Frame) -> Frame {
    let (left, top) = (min(x, other.x), min(y, other.y))
    let (right, bottom) = (max(rect.maxX, other.rect.maxX), max(rect.maxY, other.rect.maxY))
    return Frame(Rect(x: left, y: top, width: right - left, height: bottom - top))
  }

  package func moved(by shift: Point) -> Frame {
    Frame(Rect(x: x + shift.x, y: y + shift.y, width: width, height: height))
  }
}
