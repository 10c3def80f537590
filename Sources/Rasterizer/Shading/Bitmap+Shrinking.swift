extension Bitmap {
  /// A copy no larger than this one, in which each pixel is the mean of the area it stands for.
  func shrunk(toWidth newWidth: Int, height newHeight: Int) -> Bitmap {
    var result = Bitmap(width: newWidth, height: newHeight)
    let columns = (0..<newWidth).map { Footprint(of: $0, among: newWidth, over: width) }
    let sums = UnsafeMutablePointer<UInt32>.allocate(capacity: width * 4)
    defer { sums.deallocate() }
    pixels.withUnsafeBytes { source in
      guard let bytes = source.baseAddress?.assumingMemoryBound(to: UInt8.self) else { return }
      for y in 0..<newHeight {
        sums.initialize(repeating: 0, count: width * 4)
        let rows = Footprint(of: y, among: newHeight, over: height)
        for (index, weight) in rows.weights.enumerated() {
          let row = bytes + (rows.first + index) * width * 4
          for byte in 0..<width * 4 { sums[byte] &+= UInt32(row[byte]) &* UInt32(weight) }
        }
        for (x, footprint) in columns.enumerated() { result[x, y] = footprint.mean(of: sums) }
      }
    }
    return result
  }
}

/// The old pixels that a new one covers along one axis, with weights that add up to 2¹⁵.
private struct Footprint {
  let first: Int
  let weights: [UInt16]

  init(of index: Int, among newCount: Int, over oldCount: Int) {
    // Positions are in units of which an old pixel has newCount and a new one oldCount.
    let start = index * oldCount
    func share(before pixel: Int) -> Int {
      min(max(pixel * newCount - start, 0), oldCount) << 15 / oldCount
    }
    first = start / newCount
    weights = (first...(start + oldCount - 1) / newCount).map {
      UInt16(share(before: $0 + 1) - share(before: $0))
    }
  }

  /// Weighs channels that were already weighed along the other axis.
  func mean(of sums: UnsafePointer<UInt32>) -> Pixel {
    var total = SIMD4<UInt32>(repeating: 1 << 22)
    for (index, weight) in weights.enumerated() {
      let sum = UnsafeRawPointer(sums + (first + index) * 4).loadUnaligned(as: SIMD4<UInt32>.self)
      total &+= (sum &>> 7) &* UInt32(weight)
    }
    return unsafeBitCast(SIMD4<UInt8>(truncatingIfNeeded: total &>> 23), to: Pixel.self)
  }
}
