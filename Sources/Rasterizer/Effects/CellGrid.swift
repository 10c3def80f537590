import CStillsKernels

/// A picture at the lowered resolution where a blur works, in 256ths of a level.
final class CellGrid {
  private let box: PixelBox
  private let channels: Int
  private let values: UnsafeMutablePointer<UInt16>

  private var rowLength: Int { box.width * channels }

  private init(box: PixelBox, channels: Int) {
    self.box = box
    self.channels = channels
    values = .allocate(capacity: box.area * channels)
  }

  deinit { values.deallocate() }

  /// Averages squares of pixels. Those past the edge count as transparent, or as the edge.
  convenience init(
    averaging source: UnsafePointer<UInt8>, width: Int, height: Int, channels: Int, cellSize: Int,
    repeatsEdges: Bool
  ) {
    let across = (width + cellSize - 1) / cellSize
    let down = (height + cellSize - 1) / cellSize
    self.init(box: PixelBox(width: across, height: down), channels: channels)
    let length = width * channels
    let values = values
    if cellSize == 1 {
      for index in 0..<length * height { values[index] = UInt16(source[index]) << 8 }
      return
    }
    let sums = UnsafeMutablePointer<UInt32>.allocate(capacity: length)
    defer { sums.deallocate() }
    for y in 0..<down {
      let rows = y * cellSize..<min((y + 1) * cellSize, height)
      sums.initialize(repeating: 0, count: length)
      for row in rows { stills_add_bytes(sums, source + row * length, length) }
      let cells = row(y)
      for x in 0..<across {
        let count = min(cellSize, width - x * cellSize)
        let area = repeatsEdges ? count * rows.count : cellSize * cellSize
        for channel in 0..<channels {
          let first = sums + (x &* cellSize &* channels &+ channel)
          var sum: UInt32 = 0
          for column in 0..<count { sum &+= first[column &* channels] }
          cells[x &* channels &+ channel] = UInt16(truncatingIfNeeded: Int(sum) << 8 / area)
        }
      }
    }
  }

  /// Convolves down and then across, giving a box of cells that may reach past this grid.
  func convolved(with weights: [UInt16], over area: PixelBox, repeatsEdges: Bool) -> CellGrid {
    let result = CellGrid(box: area, channels: channels)
    let radius = weights.count / 2
    // One row after the first pass, with all the margin that the second needs.
    let left = min(0, area.minX - radius)
    let lineLength = (max(box.width, area.maxX + radius) - left) * channels
    let line = UnsafeMutablePointer<UInt16>.allocate(capacity: lineLength)
    let sums = UnsafeMutablePointer<UInt32>.allocate(capacity: lineLength)
    defer {
      line.deallocate()
      sums.deallocate()
    }
    line.initialize(repeating: 0, count: lineLength)
    let start = -left * channels
    let end = -left * channels + rowLength
    for y in area.rows {
      CellGrid.weigh(weights, count: rowLength, sums: sums, into: line + start) { tap in
        let source = y + tap - radius
        let nearest = min(max(source, 0), box.height - 1)
        return source == nearest || repeatsEdges ? row(nearest) : nil
      }
      if repeatsEdges {
        for index in (0..<start).reversed() { line[index] = line[index + channels] }
        for index in end..<lineLength { line[index] = line[index - channels] }
      }
      CellGrid.weigh(weights, count: result.rowLength, sums: sums, into: result.row(y)) { tap in
        line + (area.minX - left + tap - radius) * channels
      }
    }
    return result
  }

  /// Writes a byte for each channel at each crossing of positions, which are in 256ths of a cell.
  func interpolate(columns: [Int], rows: [Int], into output: UnsafeMutablePointer<UInt8>) {
    let length = columns.count * channels
    let lines = UnsafeMutablePointer<UInt16>.allocate(capacity: 2 * length)
    defer { lines.deallocate() }
    var upper = lines
    var lower = lines + length
    var upperRow: Int?
    for (index, position) in rows.enumerated() {
      let y = position >> 8
      if y != upperRow {
        if y - 1 == upperRow { swap(&upper, &lower) } else { stretch(y, columns, into: upper) }
        stretch(y + 1, columns, into: lower)
        upperRow = y
      }
      stills_mix_lines(output + index * length, upper, lower, UInt16(position & 255), length)
    }
  }

  private func row(_ y: Int) -> UnsafeMutablePointer<UInt16> { values + (y - box.minY) * rowLength }

  private func stretch(_ y: Int, _ columns: [Int], into line: UnsafeMutablePointer<UInt16>) {
    let cells = row(y)
    let channels = channels
    let left = box.minX
    guard channels != 4 else { return Self.stretchPixels(cells, left: left, columns, into: line) }
    for (index, position) in columns.enumerated() {
      let cell = cells + (position >> 8 &- left) &* channels
      let far = position & 255
      for channel in 0..<channels {
        let sum = Int(cell[channel]) &* (256 &- far) &+ Int(cell[channel &+ channels]) &* far
        line[index &* channels &+ channel] = UInt16(truncatingIfNeeded: sum >> 8)
      }
    }
  }

  /// The same as `stretch`, all four channels at once.
  private static func stretchPixels(
    _ cells: UnsafePointer<UInt16>, left: Int, _ columns: [Int],
    into line: UnsafeMutablePointer<UInt16>
  ) {
    for (index, position) in columns.enumerated() {
      let cell = UnsafeRawPointer(cells + (position >> 8 &- left) &* 4)
      let pair = SIMD8<UInt32>(truncatingIfNeeded: cell.loadUnaligned(as: SIMD8<UInt16>.self))
      let far = UInt32(position & 255)
      let sum: SIMD4<UInt32> = pair.lowHalf &* (256 &- far) &+ pair.highHalf &* far
      UnsafeMutableRawPointer(line + index &* 4)
        .storeBytes(of: SIMD4<UInt16>(truncatingIfNeeded: sum &>> 8), as: SIMD4<UInt16>.self)
    }
  }

  /// Adds up one line for each weight; a missing line counts as zero.
  @inline(__always)
  private static func weigh(
    _ weights: [UInt16], count: Int, sums: UnsafeMutablePointer<UInt32>,
    into output: UnsafeMutablePointer<UInt16>, line: (Int) -> UnsafeMutablePointer<UInt16>?
  ) {
    sums.initialize(repeating: 1 << 14, count: count)
    for (tap, weight) in weights.enumerated() {
      guard let values = line(tap) else { continue }
      stills_add_weighed(sums, values, weight, count)
    }
    for index in 0..<count { output[index] = UInt16(truncatingIfNeeded: sums[index] >> 15) }
  }
}
