import StillsRasterizer

/// A grid of coloured points in the unit square, which is bent by splines and drawn as triangles.
struct ColorMesh {
  /// A mesh has no fine detail, so a small bitmap is stretched over any frame.
  private static let side: Int = 256
  /// How many cells each patch is cut into along one side.
  private static let steps: Int = 12

  private var width: Int
  private var positions: [SIMD2<Double>]
  /// Premultiplied.
  private var colors: [SIMD4<Double>]

  init(width: Int, positions: [SIMD2<Double>], colors: [RGBA], isSmooth: Bool) {
    self.width = (width - 1) * Self.steps + 1
    self.positions = Self.refined(positions, width: width, isSmooth: true)
    let channels = colors.map { SIMD4($0.red, $0.green, $0.blue, 1) * $0.alpha }
    self.colors = Self.refined(channels, width: width, isSmooth: isSmooth)
  }

  func bitmap(background: RGBA) -> Bitmap {
    let under = SIMD4(background.red, background.green, background.blue, 1) * background.alpha
    var bitmap = Bitmap(width: Self.side, height: Self.side, fill: Self.pixel(under))
    for corner in 0..<positions.count - width where corner % width < width - 1 {
      fill((corner, corner + 1, corner + width), in: &bitmap)
      fill((corner + width + 1, corner + width, corner + 1), in: &bitmap)
    }
    return bitmap
  }

  private func fill(_ corners: (Int, Int, Int), in bitmap: inout Bitmap) {
    let side = Double(Self.side)
    let origin = positions[corners.0] * side
    let u = positions[corners.1] * side - origin
    let v = positions[corners.2] * side - origin
    let area = u.x * v.y - u.y * v.x
    guard area.isFinite, area != 0 else { return }
    func pixels(_ start: Double, _ first: Double, _ second: Double) -> Range<Int> {
      let low = min(side, max(0, start + min(0, first, second)))
      let high = min(side, max(0, start + max(0, first, second)))
      return Int(low)..<Int(high.rounded(.up))
    }
    let base = colors[corners.0]
    let alongU = colors[corners.1] - base
    let alongV = colors[corners.2] - base
    for y in pixels(origin.y, u.y, v.y) {
      for x in pixels(origin.x, u.x, v.x) {
        let point = SIMD2(Double(x) + 0.5, Double(y) + 0.5) - origin
        let first = (point.x * v.y - point.y * v.x) / area
        let second = (u.x * point.y - u.y * point.x) / area
        guard min(first, second, 1 - first - second) > -1e-9 else { continue }
        let shift: SIMD4<Double> = alongU * first + alongV * second
        bitmap[x, y] = Self.pixel(base + shift)
      }
    }
  }

  private static func pixel(_ color: SIMD4<Double>) -> UInt32 {
    let alpha = min(1, max(0, color.w))
    return (0..<4).reduce(0) { (pixel: UInt32, channel: Int) -> UInt32 in
      pixel | UInt32((min(alpha, max(0, color[channel])) * 255).rounded()) << (8 * channel)
    }
  }

  /// Refines the rows and then the columns. Each pass turns the grid over its diagonal.
  private static func refined<Value: SIMD>(_ grid: [Value], width: Int, isSmooth: Bool) -> [Value]
  where Value.Scalar == Double {
    func pass(_ grid: [Value], width: Int) -> [Value] {
      let rows = stride(from: 0, to: grid.count, by: width).map {
        spline(through: Array(grid[$0..<$0 + width]), isSmooth: isSmooth)
      }
      return rows[0].indices.flatMap { column in rows.map { $0[column] } }
    }
    return pass(pass(grid, width: width), width: grid.count / width)
  }

  /// A Catmull-Rom spline, or straight lines.
  private static func spline<Value: SIMD>(through knots: [Value], isSmooth: Bool) -> [Value]
  where Value.Scalar == Double {
    let last = knots.count - 1
    func slope(at index: Int) -> Value {
      let before = max(0, index - 1)
      let after = min(last, index + 1)
      return (knots[after] - knots[before]) / Double(after - before)
    }
    return (0...last * steps).map { position in
      let index = min(position / steps, last - 1)
      let t = Double(position - index * steps) / Double(steps)
      let chord: Value = knots[index + 1] - knots[index]
      let straight: Value = knots[index] + chord * t
      guard isSmooth else { return straight }
      let leaving: Value = (slope(at: index) - chord) * (1 - t)
      let arriving: Value = (chord - slope(at: index + 1)) * t
      let bend: Value = (leaving + arriving) * (t * (1 - t))
      return straight + bend
    }
  }
}
