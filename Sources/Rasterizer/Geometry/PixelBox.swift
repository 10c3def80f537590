/// A rectangle of whole pixels. The maximum edges lie just outside it.
struct PixelBox: Hashable {
  var minX: Int
  var minY: Int
  var maxX: Int
  var maxY: Int

  static let empty: PixelBox = PixelBox(minX: 0, minY: 0, maxX: 0, maxY: 0)

  var width: Int { maxX &- minX }
  var height: Int { maxY &- minY }
  var area: Int { width * height }
  var isEmpty: Bool { minX >= maxX || minY >= maxY }
  var rows: Range<Int> { minY..<maxY }

  var rect: Rect {
    Rect(x: Double(minX), y: Double(minY), width: Double(width), height: Double(height))
  }

  func intersection(_ other: PixelBox) -> PixelBox {
    let common = PixelBox(
      minX: max(minX, other.minX), minY: max(minY, other.minY), maxX: min(maxX, other.maxX),
      maxY: min(maxY, other.maxY))
    return common.isEmpty ? .empty : common
  }

  func union(_ other: PixelBox) -> PixelBox {
    if isEmpty || other.isEmpty { return isEmpty ? other : self }
    return PixelBox(
      minX: min(minX, other.minX), minY: min(minY, other.minY), maxX: max(maxX, other.maxX),
      maxY: max(maxY, other.maxY))
  }

  func contains(_ other: PixelBox) -> Bool { intersection(other) == other }

  func offset(x: Int, y: Int) -> PixelBox {
    PixelBox(minX: minX &+ x, minY: minY &+ y, maxX: maxX &+ x, maxY: maxY &+ y)
  }

  func outset(by margin: Int) -> PixelBox {
    if isEmpty { return .empty }
    return PixelBox(
      minX: minX - margin, minY: minY - margin, maxX: maxX + margin, maxY: maxY + margin)
  }
}

extension PixelBox {
  /// Coordinates are kept within this distance of the origin, so that no product overflows.
  static let limit: Double = 1e9

  init(x: Int = 0, y: Int = 0, width: Int, height: Int) {
    self.init(minX: x, minY: y, maxX: x &+ width, maxY: y &+ height)
  }

  init(covering rect: Rect) {
    func whole(_ value: Double, _ rule: FloatingPointRoundingRule) -> Int {
      Int(value.limited(-PixelBox.limit, PixelBox.limit).rounded(rule))
    }
    self.init(
      minX: whole(rect.x, .down), minY: whole(rect.y, .down), maxX: whole(rect.maxX, .up),
      maxY: whole(rect.maxY, .up))
  }
}
