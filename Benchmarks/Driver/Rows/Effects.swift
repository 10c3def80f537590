import StillsRasterizer
import StillsTypesetter

/// The CPU time of effects that cover a whole screen, against that of the plain scene.
enum Effects {
  private static let frames: Int = 10

  static func rows(plain: Double) throws -> [Row] {
    let scene = try PixelScene().displayList
    let screen = Rect(x: 0, y: 0, width: Double(scene.width), height: Double(scene.height))
    let tilt = Projection(affine: Transform(a: 1, d: 1), px: 0.000_1, py: 0, pw: 1)
    let stops = [RGBA(255, 59, 48), RGBA(0, 122, 255), RGBA(52, 199, 89)].enumerated().map {
      GradientStop(color: $1, location: Double($0) / 2)
    }
    let sweep = GradientGeometry.angular(
      center: Point(x: screen.width / 2, y: screen.height / 2), startAngle: 0, endAngle: 2 * .pi)
    let effects: [(name: String, item: DisplayItem)] = [
      ("blur", .group(.blur(sigma: 30, opaque: false), scene.items)),
      ("perspective", .group(.projection(tilt), scene.items)),
      ("angular gradient", .fill(VectorPath(rect: screen), .nonZero, .gradient(sweep, stops))),
    ]
    let renderer = Renderer(glyphs: FontLibrary.shared)
    var bitmap = Bitmap(width: 0, height: 0)
    return effects.map { name, item in
      var list = scene
      list.items = [item]
      let time = Stopwatch.best(of: frames) { renderer.render(list, into: &bitmap) }
      return Row(
        work: "A full screen of \(name), against the scene",
        basis: "\(time.duration) and \(plain.duration)", figure: time / plain, target: .atMost(8))
    }
  }
}
