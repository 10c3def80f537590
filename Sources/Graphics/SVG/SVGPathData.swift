import StillsRasterizer

/// A path read from SVG's path language. As in browsers, what precedes an error is kept.
package struct SVGPathData {
  package private(set) var path: VectorPath = VectorPath()
  package private(set) var isComplete: Bool = false

  private var scanner: ValueScanner
  private var start: Point = .zero
  private var current: Point = .zero
  /// The index of the last segment that a curve command made.
  private var lastCubic: Int?

  package init(_ text: String) {
    scanner = ValueScanner(text)
    var command: Unicode.Scalar?
    while !scanner.isAtEnd() {
      guard let next = scanner.letter() ?? command, let segments = read(next) else { return }
      path.segments += segments
      switch next {
      case "M": command = "L"
      case "m": command = "l"
      case "Z", "z": command = nil
      default: command = next
      }
    }
    isComplete = true
  }

  private mutating func read(_ command: Unicode.Scalar) -> [VectorPath.Segment]? {
    let from = current
    let origin = command.value >= 0x61 ? current : .zero
    func point() -> Point? {
      guard let offset = scanner.point() else { return nil }
      current = Point(x: origin.x + offset.x, y: origin.y + offset.y)
      return current
    }
    func mirrored(_ control: Point) -> Point {
      Point(x: 2 * from.x - control.x, y: 2 * from.y - control.y)
    }
    switch command {
    case "M", "m":
      guard let end = point() else { return nil }
      start = end
      return [.move(end)]
    case _ where path.segments.isEmpty:
      return nil
    case "L", "l":
      return point().map { [.line($0)] }
    case "H", "h":
      guard let x = scanner.number() else { return nil }
      current.x = origin.x + x
      return [.line(current)]
    case "V", "v":
      guard let y = scanner.number() else { return nil }
      current.y = origin.y + y
      return [.line(current)]
    case "C", "c":
      guard let first = point(), let second = point(), let end = point() else { return nil }
      lastCubic = path.segments.count
      return [.cubic(first, second, end)]
    case "S", "s":
      guard let second = point(), let end = point() else { return nil }
      var first = from
      // An arc ends in a cubic too, but has no control point to mirror.
      if lastCubic == path.segments.count - 1, case .cubic(_, let control, _) = path.segments.last {
        first = mirrored(control)
      }
      lastCubic = path.segments.count
      return [.cubic(first, second, end)]
    case "Q", "q":
      guard let control = point(), let end = point() else { return nil }
      return [.quad(control, end)]
    case "T", "t":
      guard let end = point() else { return nil }
      guard case .quad(let control, _) = path.segments.last else { return [.quad(from, end)] }
      return [.quad(mirrored(control), end)]
    case "A", "a":
      guard let radii = scanner.point(), let degrees = scanner.number(),
        let isLarge = scanner.flag(), let isClockwise = scanner.flag(), point() != nil
      else { return nil }
      return arc(from: from, radii: radii, degrees: degrees, isLarge, isClockwise)
    case "Z", "z":
      current = start
      return [.close]
    default:
      return nil
    }
  }

  /// Finds the centre in the space where the ellipse is a circle.
  private func arc(
    from: Point, radii: Point, degrees: Double, _ isLarge: Bool, _ isClockwise: Bool
  ) -> [VectorPath.Segment] {
    guard from != current else { return [] }
    let ellipse = Transform(a: abs(radii.x), d: abs(radii.y))
      .then(Transform(rotation: degrees * .pi / 180))
    guard let inverse = ellipse.inverted else { return [.line(current)] }
    let first = inverse.apply(to: from)
    let last = inverse.apply(to: current)
    let half = Point(x: (last.x - first.x) / 2, y: (last.y - first.y) / 2)
    let halfChord = (half.x * half.x + half.y * half.y).squareRoot()
    // Radii too small to span the ends grow until they do.
    let radius = max(1, halfChord)
    let rise = (radius * radius - halfChord * halfChord).squareRoot()
    let side = (isLarge == isClockwise ? -rise : rise) / halfChord
    let center = Point(x: first.x + half.x - half.y * side, y: first.y + half.y + half.x * side)
    let small = 2 * ExactMath.atan2(halfChord, rise)
    let sweep = isLarge ? 2 * .pi - small : small
    var circle = VectorPath()
    circle.addArc(
      center: center, radius: radius,
      startAngle: ExactMath.atan2(first.y - center.y, first.x - center.x),
      sweep: isClockwise ? sweep : -sweep)
    var segments = Array(circle.applying(ellipse).segments.dropFirst())
    guard case .cubic(let near, let far, _) = segments.popLast() else { return [.line(current)] }
    return segments + [.cubic(near, far, current)]
  }
}
