/// A contour that can be cut by distance along it, for trimming and dashing.
struct MeasuredContour {
  private struct Mark {
    var curve: Int
    var t: Double
    var distance: Double
  }

  /// Chords per curve; a circle's length comes out short by 1 part in 40,000.
  private static let steps: Int = 64

  let contour: Contour
  private var marks: [Mark] = []
  private(set) var length: Double = 0

  init(_ contour: Contour) {
    self.contour = contour
    for (index, curve) in contour.curves.enumerated() {
      let steps = curve.isLine ? 1 : MeasuredContour.steps
      var previous = curve.start
      for step in 0...steps {
        let t = Double(step) / Double(steps)
        let point = curve.point(at: t)
        length += (point - previous).length
        previous = point
        marks.append(Mark(curve: index, t: t, distance: length))
      }
    }
  }

  func part(from start: Double, to end: Double) -> Contour {
    if start <= 0, end >= length { return contour }
    let last = mark(at: end) { $0 >= end }
    let first = start < end ? mark(at: start) { $0 > start } : last
    let curves = (first.curve...max(first.curve, last.curve)).map { index in
      contour.curves[index].part(
        from: index == first.curve ? first.t : 0, to: index == last.curve ? last.t : 1)
    }
    return Contour(curves: curves)
  }

  /// The place at a distance. At a corner, `isPast` chooses the curve before it or after it.
  private func mark(at distance: Double, isPast: (Double) -> Bool) -> Mark {
    var low = 1
    var high = marks.count - 1
    while low < high {
      let middle = (low + high) / 2
      if isPast(marks[middle].distance) { high = middle } else { low = middle + 1 }
    }
    let before = marks[low - 1]
    let after = marks[low]
    guard before.curve == after.curve else { return after }
    let fraction = ((distance - before.distance) / (after.distance - before.distance)).limited(0, 1)
    return Mark(
      curve: after.curve, t: before.t + (after.t - before.t) * fraction, distance: distance)
  }
}

extension MeasuredContour {
  /// The painted stretches of a dash pattern, whose lengths alternate between on and off.
  func dashes(_ pattern: [Double], phase: Double) -> [Contour] {
    let period = pattern.reduce(0, +)
    var position = phase.isFinite ? -phase.truncatingRemainder(dividingBy: period) : 0
    if position > 0 { position -= period }
    var stretches: [(start: Double, end: Double)] = []
    var index = 0
    while position < length {
      let end = position + pattern[index % pattern.count]
      if index % 2 == 0, end > 0 || position == 0 {
        stretches.append((max(position, 0), min(end, length)))
      }
      position = end
      index = index + 1
    }
    // A dash of no length still has caps, which need to know its direction.
    let speck = length * 1e-9
    var dashes = stretches.map { part(from: $0.start, to: max($0.end, $0.start + speck)) }
    if contour.isClosed, dashes.count > 1, stretches[0].start == 0, stretches.last?.end == length {
      let tail = dashes.removeLast()
      dashes[0].curves.insert(contentsOf: tail.curves, at: 0)
    }
    return dashes
  }
}
