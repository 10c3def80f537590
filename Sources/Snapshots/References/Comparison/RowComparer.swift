import Glibc

/// Adds up the differences between two pictures of one size, as their rows arrive from the top.
struct RowComparer {
  private let masks: [PixelRegion]
  private var judge: PixelJudge
  private var finder: RegionFinder
  private var comparison: Comparison
  private var changedPixels: Int = 0
  private var nextRow: Int = 0

  init(size: Comparison.Size, tolerance: Tolerance, masks: [PixelRegion]) {
    self.masks = masks
    judge = PixelJudge(tolerance)
    finder = RegionFinder(width: size.width, height: size.height)
    comparison = Comparison(size: size, referenceSize: size)
    comparison.allowedPixels = tolerance.allowedPixels(of: size.width * size.height)
  }

  /// Takes as many whole rows as the buffers hold.
  mutating func add(reference: UnsafeBufferPointer<UInt32>, actual: UnsafeBufferPointer<UInt32>) {
    precondition(reference.count == actual.count, "Both pictures advance together")
    guard let old = reference.baseAddress, let new = actual.baseAddress else { return }
    let width = comparison.size.width
    for start in stride(from: 0, to: reference.count, by: max(1, width)) {
      if memcmp(old + start, new + start, width * 4) != 0 {
        addUnequalRow(reference: old + start, actual: new + start)
      }
      nextRow += 1
    }
  }

  mutating func addEqualRows(_ count: Int) {
    nextRow += count
  }

  func result() -> Comparison {
    var result = comparison
    result.changedPixels = changedPixels
    result.regions = finder.regions()
    return result
  }

  private mutating func addUnequalRow(
    reference: UnsafePointer<UInt32>, actual: UnsafePointer<UInt32>
  ) {
    let y = nextRow
    let rowMasks = masks.filter { y >= $0.y && y < $0.maxY }
    for x in 0..<comparison.size.width where reference[x] != actual[x] {
      if rowMasks.contains(where: { $0.contains(x: x, y: y) }) { continue }
      if case .absorbed(let difference) = judge.judge(reference: reference[x], actual: actual[x]) {
        comparison.absorbedPixels += 1
        comparison.largestAbsorbedDifference = max(comparison.largestAbsorbedDifference, difference)
      } else {
        changedPixels += 1
        finder.add(x: x, y: y)
      }
    }
  }
}
