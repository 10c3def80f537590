/// A Gaussian blur whose cost doesn't grow with its size.
///
/// Pixels are averaged into cells a little under half a sigma wide, the cells are convolved, and
/// the result is interpolated back. Values in between have 8 bits of fraction.
struct GaussianBlur: Hashable {
  /// In pixels. A wider blur is cut down to this, by when next to nothing is left to see.
  static let largestSigma: Double = 1000

  let sigma: Double
  /// A move of less than a pixel right and down, which interpolation gives for nothing.
  var shift: Point = .zero
  var repeatsEdges: Bool = false

  init(sigma: Double) {
    self.sigma = sigma.limited(0, GaussianBlur.largestSigma)
  }

  /// How many pixels colour spreads.
  var reach: Int { Int((3 * sigma).rounded(.up)) + (shift == .zero ? 0 : 1) }

  private var cellSize: Int { max(1, Int(sigma / 2.2)) }

  func apply(to plane: Plane, output box: PixelBox) -> Plane {
    var result = Plane(box: box, levels: Array(repeating: 0, count: box.area))
    guard !box.intersection(plane.box.outset(by: reach)).isEmpty else { return result }
    apply(from: plane.levels, plane.box, to: &result.levels, box, channels: 1)
    return result
  }

  func apply(to source: Surface, output: Surface) {
    apply(
      from: UnsafeRawPointer(source.pixels).assumingMemoryBound(to: UInt8.self), source.box,
      to: UnsafeMutableRawPointer(output.pixels).assumingMemoryBound(to: UInt8.self), output.box,
      channels: 4)
  }

  private func apply(
    from source: UnsafePointer<UInt8>, _ sourceBox: PixelBox,
    to output: UnsafeMutablePointer<UInt8>, _ outputBox: PixelBox, channels: Int
  ) {
    let box = outputBox.offset(x: -sourceBox.minX, y: -sourceBox.minY)
    let columns = (box.minX..<box.maxX).map { cellPosition(of: Double($0) - shift.x) }
    let rows = box.rows.map { cellPosition(of: Double($0) - shift.y) }
    guard let left = columns.first, let right = columns.last, let top = rows.first,
      let bottom = rows.last
    else { return }
    let needed = PixelBox(
      minX: left >> 8, minY: top >> 8, maxX: right >> 8 + 2, maxY: bottom >> 8 + 2)
    CellGrid(
      averaging: source, width: sourceBox.width, height: sourceBox.height, channels: channels,
      cellSize: cellSize, repeatsEdges: repeatsEdges
    )
    .convolved(with: weights, over: needed, repeatsEdges: repeatsEdges)
    .interpolate(columns: columns, rows: rows, into: output)
  }

  /// Where a pixel's centre lies among the cells' centres, in 256ths.
  private func cellPosition(of pixel: Double) -> Int {
    Int((((pixel + 0.5) / Double(cellSize) - 0.5) * 256).rounded())
  }

  /// An odd number of weights that add up to 2¹⁵.
  private var weights: [UInt16] {
    // Averaging and interpolating blur too, by a variance of 1/12 and 1/6 of a cell.
    let spread = sigma / Double(cellSize)
    let variance = spread * spread - (cellSize > 1 ? 0.25 : 0)
    let radius = Int((3 * spread).rounded(.up))
    guard variance > 0 else { return [1 << 15] }
    let bell = (-radius...radius).map { ExactMath.exp(-Double($0 * $0) / (2 * variance)) }
    let total = bell.reduce(0, +)
    var weights = bell.map { Int(($0 / total * 32768).rounded()) }
    weights[radius] += 32768 - weights.reduce(0, +)
    return weights.map { UInt16($0) }
  }
}
