import CStillsKernels

/// A gradient's colours at even steps from location 0 to 1.
struct GradientTable {
  /// Enough that a hard stop across a whole screen falls on the right pixel.
  static let last: Int = 4095

  let colors: [Pixel]
  let isOpaque: Bool

  init(_ stops: [GradientStop]) {
    let values = stops.map(\.color.premultiplied)
    var next = 0
    colors = (0...GradientTable.last).map { index in
      let location = Double(index) / Double(GradientTable.last)
      // At location 0 the first of several stops there wins, as it colours all that lies before.
      while next < stops.count,
        !(stops[next].location > location || index == 0 && stops[next].location == 0)
      {
        next += 1
      }
      guard next > 0, next < stops.count else {
        return Pixel(premultiplied: (next == 0 ? values.first : values.last) ?? .zero)
      }
      let from = stops[next - 1].location
      let to = stops[next].location
      let fraction = ((location - from) / (to - from)).limited(0, 1)
      let change: SIMD4<Double> = values[next] - values[next - 1]
      return Pixel(premultiplied: values[next - 1] + change * fraction)
    }
    isOpaque = colors.allSatisfy { $0.alpha == 255 }
  }
}

/// Shades a linear, radial or angular gradient.
struct GradientSource: PixelSource {
  let geometry: GradientGeometry
  let table: GradientTable
  /// From pixels to the gradient's coordinates.
  let inverse: Transform

  var isOpaque: Bool { table.isOpaque }

  func shade(_ pixels: UnsafeMutablePointer<Pixel>, x: Int, y: Int, count: Int) {
    let origin = inverse.apply(to: Point(x: 0.5, y: Double(y) + 0.5))
    let step = Point(x: inverse.a, y: inverse.b)
    let last = Double(GradientTable.last)
    table.colors.withUnsafeBufferPointer { colors in
      @inline(__always) func fill(_ location: (_ column: Double) -> Double) {
        for index in 0..<count {
          let place = (location(Double(x &+ index)) * last + 0.5).limited(0, last)
          pixels[index] = colors[Int(place)]
        }
      }
      switch geometry {
      case .linear(let start, let end):
        let axis = end - start
        guard axis.dot(axis) > 0 else { return fill { _ in 1 } }
        let first = (origin - start).dot(axis) / axis.dot(axis)
        let slope = step.dot(axis) / axis.dot(axis)
        shadeLinear(pixels, x: x, count: count, first: first, slope: slope, colors: colors)
      case .radial(let center, let startRadius, let endRadius, let aspect):
        let offset = origin - center
        let squash = 1 / aspect
        let perLength = 1 / (endRadius - startRadius)
        fill { column in
          let spoke = offset + step * column
          return (Point(x: spoke.x, y: spoke.y * squash).length - startRadius) * perLength
        }
      case .angular(let center, let startAngle, let endAngle):
        guard let first = colors.baseAddress else { return }
        let sweep = stills_sweep(from: startAngle, to: endAngle, spoke: origin - center, step: step)
        stills_shade_angular(pixels, Int32(x), Int32(count), sweep, first, Int32(last))
      }
    }
  }

  /// Steps through the table in fixed point, with 24 bits of fraction.
  private func shadeLinear(
    _ pixels: UnsafeMutablePointer<Pixel>, x: Int, count: Int, first: Double, slope: Double,
    colors: UnsafeBufferPointer<Pixel>
  ) {
    let unit = Double(GradientTable.last << 24)
    // A gradient far shorter than a pixel is a hard edge at any steepness that fits the integers.
    let softening = min(1, 64 / abs(slope))
    let step = Int((slope * softening * unit).limited(-1e13, 1e13))
    var place = Int((first * softening * unit).limited(-4e18, 4e18)) &+ 1 << 23 &+ step &* x
    @inline(__always) func color() -> Pixel { colors[min(max(place >> 24, 0), GradientTable.last)] }
    if step == 0 { return pixels.update(repeating: color(), count: count) }
    let table = 0..<(GradientTable.last + 1) << 24
    if table.contains(place), table.contains(place &+ step &* count) {
      for index in 0..<count { pixels[index] = colors[(place &+ step &* index) >> 24] }
      return
    }
    for index in 0..<count {
      pixels[index] = color()
      place &+= step
    }
  }
}

extension stills_sweep {
  fileprivate init(from startAngle: Double, to endAngle: Double, spoke: Point, step: Point) {
    let turns = (endAngle - startAngle) / (2 * .pi)
    let span = turns == 0 ? 1 : abs(turns)
    let direction: Double = turns < 0 ? -1 : 1
    // A gap is shared between the ends; of more than one turn, the last shows.
    let lead = span < 1 ? (span - 1) / 2 : span - 1
    let seam = (direction * startAngle / (2 * .pi) + lead).truncatingRemainder(dividingBy: 1)
    self.init(
      x: spoke.x, y: spoke.y, step_x: step.x, step_y: step.y, span: span, direction: direction,
      seam: seam, lead: lead)
  }
}
