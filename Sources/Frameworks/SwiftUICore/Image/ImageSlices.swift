import StillsRasterizer
import StillsSupport

/// Draws a picture at another size, keeping its caps and stretching or repeating the rest.
struct ImageSlices {
  /// A stretch of the picture along one axis, and where it goes.
  private struct Slice {
    var sourceStart: Double
    var start: Double
    var end: Double
    var scale: Double
  }

  /// More tiles than this are stretched together, with a warning.
  private static let tileLimit: Double = 250_000

  let size: CGSize
  let caps: EdgeInsets
  let isTiled: Bool
  let displayScale: Double

  /// `draw` gives the whole picture, stretched over a rectangle.
  func items(in rect: Rect, draw: (Rect) -> [DisplayItem]) -> [DisplayItem] {
    let hasCaps = caps.top + caps.leading + caps.bottom + caps.trailing > 0
    guard hasCaps || isTiled, size.width > 0, size.height > 0 else { return draw(rect) }
    let tiles =
      rect.width / middle(size.width, caps.leading, caps.trailing)
      * rect.height / middle(size.height, caps.top, caps.bottom)
    let repeats = isTiled && tiles <= Self.tileLimit
    if isTiled, !repeats {
      Diagnostics.warn("An image of more than \(Int(Self.tileLimit)) tiles is stretched instead")
    }
    let columns = slices(
      size.width, caps.leading, caps.trailing, rect.x, rect.maxX, repeats: repeats)
    let rows = slices(size.height, caps.top, caps.bottom, rect.y, rect.maxY, repeats: repeats)
    return rows.flatMap { row in
      columns.map { column in
        let window = Rect(
          x: column.start, y: row.start, width: column.end - column.start,
          height: row.end - row.start)
        let whole = Rect(
          x: column.start - column.sourceStart * column.scale,
          y: row.start - row.sourceStart * row.scale, width: size.width * column.scale,
          height: size.height * row.scale)
        return .group(.clip(VectorPath(rect: window), .nonZero), draw(whole))
      }
    }
  }

  /// At least a pixel is left between the caps.
  private func middle(_ length: Double, _ first: Double, _ last: Double) -> Double {
    max(length - first - last, 1 / displayScale)
  }

  /// Edges fall on pixels, where neighbouring clips meet without a seam.
  private func slices(
    _ length: Double, _ first: Double, _ last: Double, _ start: Double, _ end: Double, repeats: Bool
  ) -> [Slice] {
    func snapped(_ position: Double) -> Double {
      (position * displayScale).rounded() / displayScale
    }
    let from = min(snapped(start + first), end)
    let to = max(snapped(end - last), start)
    let step = middle(length, first, last)
    var slices = [Slice(sourceStart: 0, start: start, end: from, scale: 1)]
    if repeats, to > from {
      for position in stride(from: from, to: to, by: step) {
        let tileEnd = min(snapped(position + step), to)
        slices.append(Slice(sourceStart: first, start: snapped(position), end: tileEnd, scale: 1))
      }
    } else {
      slices.append(Slice(sourceStart: first, start: from, end: to, scale: (to - from) / step))
    }
    slices.append(Slice(sourceStart: length - last, start: to, end: end, scale: 1))
    return slices.filter { $0.end > $0.start }
  }
}
