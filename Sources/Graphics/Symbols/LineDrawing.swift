import StillsRasterizer
import StillsSVG

/// A geometric symbol given by its centre lines, so that it takes any weight as real ones do.
struct LineDrawing {
  static let all: [String: LineDrawing] = {
    var drawings: [String: LineDrawing] = [:]
    for row in Tables.words(in: Tables.lineDrawings, separators: [UInt8(ascii: "\n")]) {
      let name = row.prefix { $0 != " " }
      drawings[String(name)] = LineDrawing(data: row[name.endIndex...])
    }
    return drawings
  }()

  private let data: Substring

  /// The filled form has its closed lines filled, so a drawing with none has no such form.
  func artwork(lineWidth: Double, isFilled: Bool) -> Artwork? {
    let paths = data.split(separator: "|").map {
      SVGPathData(String($0)).path.applying(Transform(a: 0.01, d: 0.01))
    }
    let insides = isFilled ? paths[0].closedContours : []
    if isFilled, insides.isEmpty { return nil }
    let lines = DisplayItem.line(VectorPath(segments: paths.flatMap(\.segments)), width: lineWidth)
    return Artwork(items: (insides + paths.dropFirst()).map(DisplayItem.solid) + [lines])
  }
}
