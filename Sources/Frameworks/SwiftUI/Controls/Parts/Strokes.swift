import StillsLook

/// Lines through points of the unit square, for the marks that controls draw without a symbol.
struct Strokes: Shape {
  let lines: [[CGPoint]]

  private init(_ lines: [(x: CGFloat, y: CGFloat)]...) {
    self.lines = lines.map { $0.map { CGPoint(x: $0.x, y: $0.y) } }
  }

  static let minus: Strokes = Strokes([(0, 0.5), (1, 0.5)])
  static let plus: Strokes = Strokes([(0, 0.5), (1, 0.5)], [(0.5, 0), (0.5, 1)])
  static let forward: Strokes = Strokes([(0, 0), (1, 0.5), (0, 1)])
  static let backward: Strokes = Strokes([(1, 0), (0, 0.5), (1, 1)])
  static let upAndDown: Strokes = Strokes(
    [(0, 0.33), (0.5, 0), (1, 0.33)], [(0, 0.67), (0.5, 1), (1, 0.67)])

  func path(in rect: CGRect) -> Path {
    var path = Path()
    for line in lines {
      path.addLines(
        line.map { CGPoint(x: rect.minX + $0.x * rect.width, y: rect.minY + $0.y * rect.height) })
    }
    return path
  }

  /// The mark in the foreground style. The size includes the thickness of the line.
  @MainActor func mark(width: CGFloat, height: CGFloat, thickness: CGFloat) -> some View {
    stroke(style: StrokeStyle(lineWidth: thickness, lineCap: .round, lineJoin: .round))
      .padding(thickness / 2)
      .frame(width: width, height: height)
  }

  /// The mark at the end of a row that leads to another screen.
  @MainActor static func rowChevron(unit: CGFloat) -> some View {
    let look = Look.current.chevron
    return forward.mark(
      width: unit * look.width, height: unit * look.height, thickness: unit * look.thickness
    )
    .foregroundStyle(Color(system: .tertiaryLabel))
  }
}
