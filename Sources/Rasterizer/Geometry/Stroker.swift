extension VectorPath {
  /// The shape that a stroke of this path covers, to be filled by the non-zero rule.
  package func stroked(_ stroke: Stroke) -> VectorPath {
    stroked(stroke, tolerance: defaultTolerance)
  }

  func stroked(_ stroke: Stroke, tolerance: Double) -> VectorPath {
    guard stroke.width > 0, stroke.width.isFinite, isFinite else { return VectorPath() }
    var stroker = Stroker(stroke: stroke, tolerance: tolerance)
    for contour in dashedContours(stroke) { stroker.add(contour) }
    return stroker.outline
  }

  /// A pattern that is meaningless, or repeats too often to be seen, gives a solid line.
  private func dashedContours(_ stroke: Stroke) -> [Contour] {
    let pattern = stroke.dash.count % 2 == 0 ? stroke.dash : stroke.dash + stroke.dash
    let period = pattern.reduce(0, +)
    guard period > 0, period.isFinite, pattern.allSatisfy({ $0 >= 0 }) else { return contours }
    guard stroke.cap == .butt || stroke.width < 100 * period else { return contours }
    let measured = contours.map(MeasuredContour.init)
    let repeats = measured.reduce(0) { $0 + $1.length } / period
    guard repeats * Double(pattern.count) < 100_000 else { return contours }
    return measured.flatMap { $0.dashes(pattern, phase: stroke.dashPhase) }
  }
}

/// Widens contours into outlines, by walking along one side and back along the other.
private struct Stroker {
  /// A stretch that is nearly straight, with the true directions at its ends.
  private struct Piece {
    var start: Point
    var end: Point
    var startDirection: Point
    var endDirection: Point
    /// Whether each end is the end of a curve, and so takes the stroke's kind of join.
    var startsCurve: Bool
    var endsCurve: Bool

    var isStraight: Bool { startDirection == endDirection }
    var length: Double { (end - start).length }
    var reversed: Piece {
      Piece(
        start: end, end: start, startDirection: endDirection * -1,
        endDirection: startDirection * -1, startsCurve: endsCurve, endsCurve: startsCurve)
    }
  }

  private static let deepestSplit: Int = 9

  private let stroke: Stroke
  private let tolerance: Double
  private let radius: Double
  private(set) var outline: VectorPath = VectorPath()

  init(stroke: Stroke, tolerance: Double) {
    self.stroke = stroke
    self.tolerance = tolerance
    radius = stroke.width / 2
  }

  mutating func add(_ contour: Contour) {
    var pieces: [Piece] = []
    for curve in contour.curves {
      let first = pieces.count
      split(curve, depth: 0, into: &pieces)
      guard pieces.count > first else { continue }
      pieces[first].startsCurve = true
      pieces[pieces.count - 1].endsCurve = true
    }
    let isClosed = contour.isClosed && !pieces.isEmpty
    if pieces.isEmpty {
      guard stroke.cap != .butt, let point = contour.curves.first?.start else { return }
      pieces = [piece(from: point, to: point, Point(x: 1, y: 0), Point(x: 1, y: 0))]
    }
    for (index, side) in [pieces, pieces.reversed().map(\.reversed)].enumerated() {
      let first = outline.segments.count
      addSide(side, isClosed: isClosed)
      if index == 0 || isClosed, case .line(let point) = outline.segments[first] {
        outline.segments[first] = .move(point)
      }
      if index == 1 || isClosed { outline.segments.append(.close) }
    }
  }

  private func piece(from start: Point, to end: Point, _ entry: Point, _ exit: Point) -> Piece {
    Piece(
      start: start, end: end, startDirection: entry, endDirection: exit, startsCurve: false,
      endsCurve: false)
  }

  private func split(_ curve: Curve, depth: Int, into pieces: inout [Piece]) {
    guard let entry = curve.startDirection, let exit = curve.endDirection else { return }
    let chord = (curve.end - curve.start).direction
    // An arc that turns by an angle strays from its chord by radius × (1 - cos(angle / 2)).
    let alignment = chord.map { min($0.dot(entry), $0.dot(exit)) } ?? -1
    let isSmooth = alignment > 0.98 && (1 - alignment) * radius <= tolerance / 2
    if curve.isLine || isSmooth && curve.steps(within: tolerance / 2) == 1 {
      pieces.append(piece(from: curve.start, to: curve.end, entry, exit))
    } else if depth < Stroker.deepestSplit {
      split(curve.part(from: 0, to: 0.5), depth: depth + 1, into: &pieces)
      split(curve.part(from: 0.5, to: 1), depth: depth + 1, into: &pieces)
    } else if let chord {
      pieces.append(piece(from: curve.start, to: curve.end, chord, chord))
    }
  }

  private func offset(_ direction: Point) -> Point { direction.perpendicular * -radius }

  private mutating func line(to point: Point) {
    if outline.segments.last != .line(point) { outline.segments.append(.line(point)) }
  }

  private mutating func addSide(_ pieces: [Piece], isClosed: Bool) {
    guard let first = pieces.first, let last = pieces.last else { return }
    if isClosed {
      addJoin(from: last, to: first)
    } else {
      outline.segments.append(.line(first.start + offset(first.startDirection)))
    }
    for (index, piece) in pieces.enumerated() {
      if !piece.isStraight { addFold(of: piece) }
      if index + 1 < pieces.count { addJoin(from: piece, to: pieces[index + 1]) }
    }
    if !isClosed { addCap(at: last.end, direction: last.endDirection) }
  }

  /// Inside a bend tighter than the stroke the side runs backwards, which would cancel coverage.
  /// Looping round the folded part makes it count forwards.
  private mutating func addFold(of piece: Piece) {
    let entry = offset(piece.startDirection)
    let exit = offset(piece.endDirection)
    let from = piece.start + entry
    let to = piece.end + exit
    let chord = piece.end - piece.start
    guard (to - from).dot(chord) < 0 else { return }
    let crossing = piece.start + entry * (chord.cross(exit) / entry.cross(exit)).limited(0, 1)
    for point in [crossing, to, from, crossing] { line(to: point) }
  }

  private mutating func addJoin(from before: Piece, to after: Piece) {
    let entry = before.endDirection
    let exit = after.startDirection
    let pivot = after.start
    let from = pivot + offset(entry)
    let to = pivot + offset(exit)
    let turn = entry.cross(exit)
    let alignment = entry.dot(exit)
    if (to - from).length < tolerance / 4 { return line(to: to) }
    let miter = pivot + (offset(entry) + offset(exit)) * (1 / (1 + alignment))
    if turn < 0 {
      // Cutting the inner corner avoids an overlap, which anti-aliasing would count twice.
      let cut = radius * -turn / min(1 + alignment, 1)
      if before.isStraight, after.isStraight, 2 * cut <= min(before.length, after.length) {
        return line(to: miter)
      }
      line(to: from)
      line(to: pivot)
    } else {
      line(to: from)
      switch after.startsCurve ? stroke.join : .round {
      case .miter:
        if (1 + alignment) * stroke.miterLimit * stroke.miterLimit >= 2 { line(to: miter) }
      case .round:
        addArc(around: pivot, from: entry, sweep: ExactMath.atan2(abs(turn), alignment))
      case .bevel:
        break
      }
    }
    line(to: to)
  }

  private mutating func addCap(at point: Point, direction: Point) {
    let side = offset(direction)
    line(to: point + side)
    switch stroke.cap {
    case .butt:
      break
    case .round:
      addArc(around: point, from: direction, sweep: .pi)
    case .square:
      line(to: point + side + direction * radius)
      line(to: point - side + direction * radius)
    }
  }

  private mutating func addArc(around center: Point, from direction: Point, sweep: Double) {
    let side = offset(direction)
    outline.addArc(
      center: center, radius: radius, startAngle: ExactMath.atan2(side.y, side.x), sweep: sweep)
  }
}
