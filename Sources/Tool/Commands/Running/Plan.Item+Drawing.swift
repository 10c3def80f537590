import Foundation
import StillsBuilder
import StillsLook
import StillsRasterizer
import StillsReferences
import StillsSnapshotModel
import StillsWorkerClient

extension Plan.Item {
  /// Draws and rasterizes, noting size and warnings in the result. Nil if the result is a problem.
  func draw(
    on lane: WorkerPool.Lane, times: Int, keepsPixels: Bool, examination: Examination,
    startUps: AppStartUps, result: inout SnapshotResult
  )
    throws -> Snapshot?
  {
    let startsApp = startUps.precedes(source)
    var asked = options.drawingOptions(for: variant)
    asked.steps = steps
    asked.readsScreen = examination.readsScreen
    func take(_ asked: DrawingOptions, round: Int = 0) throws -> Drawing {
      let whole = try drawing(asked, by: lane.worker(forRound: round), startsApp: startsApp)
      return options.crops == true ? whole.cropped(showing: lane.render(whole.displayList)) : whole
    }
    do {
      var drawing = try take(asked)
      startUps.addCuts(to: &drawing, of: self)
      examination.index.complete(&drawing, of: declaration, group: source.group)
      let raster = lane.rasterize(drawing.displayList, keepsPixels: keepsPixels)
      result.width = raster.size.width
      result.height = raster.size.height
      let isBlank = raster.isFilled(with: drawing.displayList.background)
      let warnings = drawing.warnings + (isBlank ? [Self.blankWarning] : [])
      result.warnings = warnings.isEmpty ? nil : warnings
      for round in 1..<times {
        let again = try take(asked, round: round).displayList
        if again != drawing.displayList,
          lane.rasterize(again, keepsPixels: false).digest != raster.digest
        {
          throw PreviewProblem.failed(
            "It is unstable: drawing \(round + 1) of \(times) differs from the first. Look for "
              + "state from outside, such as files, addresses or threads, or mask the region.")
        }
      }
      var larger = asked
      larger.variant.textSize = Examination.largeType
      examination.examine(
        drawing, picture: { raster.bitmap }, of: self, on: lane,
        enlarged: { (try? take(larger))?.reading }, result: &result)
      return Snapshot(raster: raster, drawing: drawing, render: { lane.render($0) })
    } catch let problem as PreviewProblem {
      result.apply(problem)
      return nil
    }
  }

  private static let blankWarning: String =
    "The picture is all background, so it can't show a change. Give the preview some content."

  private func drawing(_ asked: DrawingOptions, by worker: Worker, startsApp: Bool) throws
    -> Drawing
  {
    try worker.draw(
      source, at: address, options: asked, startsApp: startsApp,
      date: options.date?.timeIntervalSince1970, timeout: options.timeout
    ).get()
  }
}
