import CStillsCairo
import StillsRasterizer
import StillsTypesetter

/// The CPU time of one warm frame of the scene, in Stills and in Cairo.
struct Rasterizing {
  static let cairoVersion: String = String(cString: cairo_scene_library_version())
  private static let frames: Int = 100
  /// Of 255, for a channel. Edges differ a little; a missing gradient, shadow or text adds more.
  private static let allowedMeanDifference: Double = 1

  let stills: Double
  let cairo: Double

  init() throws {
    let scene = try PixelScene()
    let list = scene.displayList
    let renderer = Renderer(glyphs: FontLibrary.shared)
    var bitmap = Bitmap(width: 0, height: 0)
    stills = Stopwatch.best(of: Self.frames) { renderer.render(list, into: &bitmap) }

    guard let peer = cairo_scene_create(scene.fontPath, PixelScene.fontSize) else {
      throw BenchmarkError("Cairo can't set up the scene with \(scene.fontPath).")
    }
    defer { cairo_scene_destroy(peer) }
    for line in scene.lines {
      cairo_scene_add_line(peer, UInt32(line.color))
      for glyph in line.run.glyphs {
        cairo_scene_add_glyph(peer, glyph.id, glyph.position.x, glyph.position.y)
      }
    }
    cairo = Stopwatch.best(of: Self.frames) { cairo_scene_draw(peer) }

    let frame = UnsafeBufferPointer(start: cairo_scene_draw(peer), count: bitmap.pixels.count)
    let difference = Self.meanDifferenceOfGreen(bitmap.pixels, frame)
    guard difference <= Self.allowedMeanDifference else {
      throw BenchmarkError(
        "Cairo's picture differs by \(difference.threeDigits) of 255 on average, so the times "
          + "can't be compared. Keep CairoScene.c and PixelScene.swift in step.")
    }
  }

  var rows: [Row] {
    [
      Row(
        work: "Display list → bitmap, against Cairo",
        basis: "\(stills.duration) and \(cairo.duration)", figure: stills / cairo,
        target: .atMost(0.6))
    ]
  }

  /// Green has the same place in both libraries' pixels.
  private static func meanDifferenceOfGreen(_ ours: [UInt32], _ theirs: UnsafeBufferPointer<UInt32>)
    -> Double
  {
    let samples = stride(from: 0, to: ours.count, by: 13)
    let differences = samples.map { abs(Int(ours[$0] >> 8 & 255) - Int(theirs[$0] >> 8 & 255)) }
    return Double(differences.reduce(0, +)) / Double(differences.count)
  }
}
