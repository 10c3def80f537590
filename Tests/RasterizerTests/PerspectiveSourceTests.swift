import XCTest

@testable import StillsRasterizer

final class PerspectiveSourceTests: XCTestCase {
  /// The kernel passes over flat parts, which must change no pixel beside them.
  func testEachPixelIsTheMeanOfFourSamples() {
    var random = Seeded(state: 5)
    let box = PixelBox(x: -20, y: 10, width: 200, height: 90)
    var content = [Pixel](repeating: 0xFF20_4060, count: box.area)
    for _ in 0..<150 { content[Int.random(in: 0..<box.area, using: &random)] = 0x8000_7010 }
    func number(_ limit: Double) -> Double { Double.random(in: -limit...limit, using: &random) }
    content.withUnsafeMutableBufferPointer { buffer in
      guard let pixels = buffer.baseAddress else { return XCTFail("The layer is empty") }
      let sampler = BilinearSampler(pixels: pixels, width: box.width, height: box.height)
      for round in 0..<400 {
        let affine = Transform(
          a: number(2), b: number(0.3), c: number(1), d: number(2), tx: number(50), ty: number(50))
        let inverse = Projection(affine: affine, px: number(0.02), py: number(0.01), pw: 1)
        let row = round % 50
        func sample(_ x: Double, _ down: Double) -> WidePixel {
          let point = inverse.apply(to: Point(x: x, y: Double(row) + down))
          return WidePixel(point.map { sampler.color(at: $0 - Point(x: -20, y: 10)) } ?? 0)
        }
        let expected = (-7..<143).map(Double.init).map { x -> Pixel in
          let upper = sample(x + 0.375, 0.125).mixed(with: sample(x + 0.875, 0.375), by: 128)
          let lower = sample(x + 0.125, 0.625).mixed(with: sample(x + 0.625, 0.875), by: 128)
          return upper.mixed(with: lower, by: 128).pixel
        }
        var shaded = [Pixel](repeating: 1, count: expected.count)
        PerspectiveSource(layer: Surface(pixels: pixels, box: box), inverse: inverse)
          .shade(&shaded, x: -7, y: row, count: expected.count)
        XCTAssert(shaded == expected, "round \(round)")
      }
    }
  }
}
