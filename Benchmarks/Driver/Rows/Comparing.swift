import Foundation
import StillsRasterizer
import StillsReferences
import StillsTypesetter

/// Whole processes comparing two recorded screens that differ in one digit.
enum Comparing {
  private static let rounds: Int = 11

  static func rows(scratch: String) throws -> [Row] {
    let files = ["\(scratch)/before.png", "\(scratch)/after.png"]
    let scenes = try [PixelScene(), PixelScene { $0.replacing("$84.30", with: "$84.80") }]
    for (scene, file) in zip(scenes, files) {
      let bitmap = Renderer(glyphs: FontLibrary.shared).render(scene.displayList)
      try FileStorage.write(Snapshot(bitmap: bitmap, scale: 3).encoded(), to: file)
    }

    let log = "\(scratch)/compare.log"
    var ours: [Cost] = []
    var theirs: [Cost] = []
    for _ in 0..<rounds {
      let stills = [ScratchProject.command, "compare"]
      let magick = ["compare", "-metric", "AE"]
      ours.append(try Cost(running: stills + files, expecting: 1, log: log))
      theirs.append(try Cost(running: magick + files + ["null:"], expecting: 1, log: log))
    }
    return [("CPU", \Cost.cpu), ("elapsed", \Cost.wall)].map { name, time in
      let stills = ours.map { $0[keyPath: time] }
      let magick = theirs.map { $0[keyPath: time] }
      return Row(
        work: "`compare`: \(name) time, against ImageMagick",
        basis: "\(stills.median.duration) and \(magick.median.duration)",
        figure: stills.median / magick.median, target: .atMost(0.12))
    }
  }
}
