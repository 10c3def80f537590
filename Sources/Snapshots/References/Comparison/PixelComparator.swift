import Dispatch
import StillsRasterizer
import Synchronization

/// Compares pictures in memory or in files. Files are never decoded whole unless interlaced.
package struct PixelComparator: Sendable {
  package var tolerance: Tolerance
  /// Regions that are left out.
  package var masks: [PixelRegion]

  package init(tolerance: Tolerance = .exact, masks: [PixelRegion] = []) {
    self.tolerance = tolerance
    self.masks = masks
  }

  package func compare(reference: Bitmap, actual: Bitmap) -> Comparison {
    guard reference.size == actual.size else {
      return Comparison(size: actual.size, referenceSize: reference.size)
    }
    var comparer = RowComparer(size: actual.size, tolerance: tolerance, masks: masks)
    reference.pixels.withUnsafeBufferPointer { old in
      actual.pixels.withUnsafeBufferPointer { comparer.add(reference: old, actual: $0) }
    }
    return comparer.result()
  }

  /// Decodes nothing if the file's seal proves that it holds exactly these pixels.
  package func compare(reference: PictureFile, actual: Raster) throws -> Comparison {
    guard reference.size == actual.size else {
      return Comparison(size: actual.size, referenceSize: reference.size)
    }
    var comparer = RowComparer(size: actual.size, tolerance: tolerance, masks: masks)
    if reference.isSealed(around: actual.digest) { return comparer.result() }
    if reference.colorSpace != nil {
      return try compare(ConvertedPicture(reference), ConvertedPicture(actual.bitmap))
    }
    let bands = try BandReader(reference, rows: BandReader.rowsPerBand(for: [reference]))
    try actual.bitmap.pixels.withUnsafeBufferPointer { pixels in
      var remaining = pixels[...]
      while try bands.advance() {
        let band = UnsafeBufferPointer(rebasing: remaining.prefix(bands.pixels.count))
        comparer.add(reference: bands.pixels, actual: band)
        remaining = remaining.dropFirst(band.count)
      }
    }
    return comparer.result()
  }

  /// Decodes both files at once, which starts a thread.
  package func compare(reference: PictureFile, actual: PictureFile) throws -> Comparison {
    guard reference.size == actual.size else {
      return Comparison(size: actual.size, referenceSize: reference.size)
    }
    if reference.colorSpace != actual.colorSpace {
      return try compare(ConvertedPicture(reference), ConvertedPicture(actual))
    }
    var comparer = RowComparer(size: actual.size, tolerance: tolerance, masks: masks)
    let rows = BandReader.rowsPerBand(for: [reference, actual])
    // Each reader is touched by one thread at a time.
    nonisolated(unsafe) let readers = try [reference, actual].map { try BandReader($0, rows: rows) }
    let failure = Mutex<(any Error)?>(nil)
    let shared = readers[0].skipRows(sharedWith: readers[1])
    comparer.addEqualRows(shared)
    for _ in stride(from: shared, to: actual.size.height, by: rows) {
      DispatchQueue.concurrentPerform(iterations: readers.count) { index in
        do { try readers[index].advance() } catch { failure.withLock { $0 = error } }
      }
      if let error = failure.withLock({ $0 }) { throw error }
      comparer.add(reference: readers[0].pixels, actual: readers[1].pixels)
    }
    return comparer.result()
  }

  private func compare(_ reference: ConvertedPicture, _ actual: ConvertedPicture) -> Comparison {
    var comparison = compare(reference: reference.bitmap, actual: actual.bitmap)
    let outside = abs(reference.pixelsOutOfGamut - actual.pixelsOutOfGamut)
    comparison.changedPixels = comparison.changedPixels.map { max($0, outside) }
    comparison.colorNote =
      "The colour spaces differ (\(reference.origin ?? "sRGB") against \(actual.origin ?? "sRGB")),"
      + " so both were compared in sRGB"
      + (outside > 0
        ? ", which has no colour for \(counted(outside, "pixel"))."
        : ", where rounding can move a colour by a few levels.")
    return comparison
  }
}

extension Bitmap {
  var size: Comparison.Size { Comparison.Size(width: width, height: height) }
}
