/// Turns an outline into exact-area coverage.
///
/// Each edge adds to the cells that it crosses the change in signed area from one pixel to the
/// next, so a running sum along a row gives coverage. Only groups of eight cells that an edge
/// touched are summed; between them coverage is even. Rows are done a band at a time, to stay in
/// the cache.
struct ScanConverter {
  private static let bandHeight: Int = 64
  /// The sum for a covered pixel is 2 to this power: 256 rows of twice 256 columns.
  private static let fullShift: Int32 = 17

  private let outline: Outline
  private let isInverted: Bool
  private let stride: Int
  private let wordsPerRow: Int
  private let cells: UnsafeMutablePointer<Int32>
  /// One bit for each group of cells.
  private let touched: UnsafeMutablePointer<UInt64>

  /// The coverage of an outline or, if inverted, of the rest of its box.
  static func mask(of outline: Outline, isInverted: Bool = false) -> Mask {
    let converter = ScanConverter(outline, isInverted: isInverted)
    defer {
      converter.cells.deallocate()
      converter.touched.deallocate()
    }
    var builder = MaskBuilder()
    for top in Swift.stride(from: 0, to: outline.height, by: bandHeight) {
      let band = top..<min(top + bandHeight, outline.height)
      for edge in outline.edges { converter.add(edge, band: band) }
      for y in band { converter.sweep(row: y - top, y: y, into: &builder) }
    }
    return Mask(patches: builder.patches, levels: builder.levels)
  }

  private init(_ outline: Outline, isInverted: Bool) {
    self.outline = outline
    self.isInverted = isInverted
    let rows = min(outline.height, ScanConverter.bandHeight)
    stride = (outline.width + 9) & ~7
    wordsPerRow = (stride / 8 + 63) / 64
    cells = .allocate(capacity: stride * rows)
    cells.initialize(repeating: 0, count: stride * rows)
    touched = .allocate(capacity: wordsPerRow * rows)
    touched.initialize(repeating: 0, count: wordsPerRow * rows)
  }

  private func add(_ edge: Outline.Edge, band: Range<Int>) {
    let sign = edge.y0 < edge.y1 ? 1 : -1
    let (x0, y0) = sign > 0 ? (Int(edge.x0), Int(edge.y0)) : (Int(edge.x1), Int(edge.y1))
    let run = Int(edge.x1 - edge.x0) * sign
    let rise = Int(edge.y1 - edge.y0) * sign
    var y = max(y0, band.lowerBound << 8)
    let bottom = min(y0 + rise, band.upperBound << 8)
    guard y < bottom else { return }
    func x(at y: Int) -> Int { run == 0 ? x0 : x0 &+ run &* (y &- y0) / rise }
    var from = x(at: y)
    while y < bottom {
      let next = min((y | 255) &+ 1, bottom)
      let to = x(at: next)
      add(
        left: min(from, to), right: max(from, to), rise: (next &- y) &* sign,
        row: y >> 8 &- band.lowerBound)
      from = to
      y = next
    }
  }

  /// Adds the part of an edge within one row.
  @inline(__always)
  private func add(left: Int, right: Int, rise: Int, row: Int) {
    let cells = cells + row &* stride
    let touched = touched + row &* wordsPerRow
    var x = left
    var risen = 0
    repeat {
      let column = x >> 8
      let next = min((x | 255) &+ 1, right)
      let total = next == right ? rise : rise &* (next &- left) / (right &- left)
      let step = total &- risen
      let spill = step &* (x &+ next &- column << 9)
      cells[column] &+= Int32(truncatingIfNeeded: step << 9 &- spill)
      cells[column &+ 1] &+= Int32(truncatingIfNeeded: spill)
      touched[column >> 9] |= 1 &<< UInt64(truncatingIfNeeded: column >> 3)
      touched[(column &+ 1) >> 9] |= 1 &<< UInt64(truncatingIfNeeded: (column &+ 1) >> 3)
      x = next
      risen = total
    } while x < right
  }

  /// Reads a row out, and leaves it zeroed for the next band.
  private func sweep(row: Int, y: Int, into builder: inout MaskBuilder) {
    let cells = cells + row * stride
    let touched = touched + row * wordsPerRow
    var x = 0
    var sum = Int32(0)
    for word in 0..<wordsPerRow {
      while touched[word] != 0 {
        let start = (word * 64 + touched[word].trailingZeroBitCount) * 8
        touched[word] &= touched[word] &- 1
        builder.add(x: x, y: y, count: min(start, outline.width) - x, level: level(of: sum))
        var levels: UInt64 = 0
        for index in 0..<8 {
          sum &+= cells[start &+ index]
          cells[start &+ index] = 0
          levels |= UInt64(level(of: sum)) &<< UInt64(truncatingIfNeeded: index &* 8)
        }
        x = min(start + 8, outline.width)
        guard start < x else { continue }
        withUnsafeBytes(of: levels.littleEndian) { bytes in
          guard let base = bytes.baseAddress?.assumingMemoryBound(to: UInt8.self) else { return }
          builder.add(x: start, y: y, count: x - start, levels: base)
        }
      }
    }
    builder.add(x: x, y: y, count: outline.width - x, level: level(of: sum))
  }

  @inline(__always)
  private func level(of sum: Int32) -> UInt8 {
    let full: UInt32 = 1 << ScanConverter.fullShift
    var area = sum.magnitude
    if outline.rule == .evenOdd {
      area &= 2 * full - 1
      if area > full { area = 2 * full &- area }
    }
    let level = (min(area, full) &* 255 &+ full / 2) >> ScanConverter.fullShift
    return UInt8(truncatingIfNeeded: isInverted ? ~level : level)
  }
}
