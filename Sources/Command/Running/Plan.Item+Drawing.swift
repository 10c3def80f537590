import Foundation
import StillsDrawing
import StillsRasterizer
import StillsReferences
import StillsWorkers

extension Plan.Item {
  /// Draws and rasterizes, noting size and warnings in the result. Nil if the result is a problem.
  func draw(on lane: WorkerPool.Lane, times: Int, result: inout SnapshotResult) throws -> Snapshot?
  {
    do {
      let drawing = try drawing(by: lane.worker())
      let (bitmap, digest) = lane.rasterize(drawing.displayList)
      (result.width, result.height) = (bitmap.width, bitmap.height)
      let isBlank = bitmap.isFilled(with: drawing.displayList.background)
      let warnings = drawing.warnings + (isBlank ? [Self.blankWarning] : [])
      result.warnings = warnings.isEmpty ? nil : warnings
      for round in 1..<times {
        let again = try self.drawing(by: lane.worker(forRound: round)).displayList
        if again != drawing.displayList, lane.rasterize(again).bitmap != bitmap {
          throw PreviewProblem.failed(
            "It is unstable: drawing \(round + 1) of \(times) differs from the first. Look for "
              + "state from outside, such as files, addresses or threads, or mask the region.")
        }
      }
      return Snapshot(bitmap: bitmap, digest: digest, drawing: drawing)
    } catch let problem as PreviewProblem {
      result.apply(problem)
      return nil
    }
  }

  private static let blankWarning: String =
    "The picture is all background, so it can't show a change. Give the preview some content."

  private func drawing(by worker: Worker) throws -> Drawing {
    try worker.draw(
      source, at: address, options: options.drawingOptions(for: variant),
      date: options.date?.timeIntervalSince1970, timeout: options.timeout
    ).get()
  }
}

extension Bitmap {
  /// Whether every pixel is this opaque colour.
  func isFilled(with color: RGBA) -> Bool {
    let channels = [color.red, color.green, color.blue, 1]
    let pixel = channels.reversed().reduce(UInt32(0)) { $0 << 8 | UInt32(($1 * 255).rounded()) }
    guard pixels.first == pixel else { return false }
    // Pixels are all equal if they equal themselves moved by one. Content is likeliest in the
    // middle, so the scan starts there.
    return pixels.withUnsafeBytes { bytes in
      guard let start = bytes.baseAddress else { return false }
      let middle = bytes.count / 8 * 4
      return memcmp(start + middle, start + middle + 4, bytes.count - middle - 4) == 0
        && memcmp(start, start + 4, middle) == 0
    }
  }
}
