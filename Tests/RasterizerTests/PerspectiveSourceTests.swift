import XCTest

@testable import StillsRasterizer

final class PerspectiveSourceTests: XCTestCase {
  private let box: PixelBox = PixelBox(x: -20, y: 10, width: 200, height: 90)

  /// Calls `body` with a layer of noise inside a transparent border.
  private func withLayer(_ body: (Surface, BilinearSampler) -> Void) {
    var random = Seeded(state: 5)
    var content = (0..<box.area).map { index -> Pixel in
      let (y, x) = index.quotientAndRemainder(dividingBy: box.width)
      let isInside = (1..<box.width - 1).contains(x) && (1..<box.height - 1).contains(y)
      return isInside ? Pixel.random(in: 0xFF00_0000...0xFFFF_FFFF, using: &random) : 0
    }
    content.withUnsafeMutableBufferPointer { buffer in
      guard let pixels = buffer.baseAddress else { return XCTFail("The layer is empty") }
      body(
        Surface(pixels: pixels, box: box),
        BilinearSampler(pixels: pixels, width: box.width, height: box.height))
    }
  }

  /// The kernel's single precision can move a sample by a 256th of a pixel each way.
  func testAPixelIsOneSampleOrWhereTheLayerIsCrowdedFour() {
    let grid = [(0.375, 0.125), (0.875, 0.375), (0.125, 0.625), (0.625, 0.875)]
    var random = Seeded(state: 6)
    func number(_ limit: Double) -> Double { Double.random(in: -limit...limit, using: &random) }
    withLayer { layer, sampler in
      for round in 0..<200 {
        let isCrowded = round.isMultiple(of: 2)
        let affine = Transform(
          a: isCrowded ? 2.5 : number(1), b: number(0.3), c: number(0.5), d: number(1),
          tx: number(50), ty: 50)
        let inverse = Projection(affine: affine, px: number(0.0005), py: number(0.0005), pw: 1)
        let row = round % 50
        var shaded = [Pixel](repeating: 1, count: 150)
        PerspectiveSource(layer: layer, inverse: inverse).shade(&shaded, x: -7, y: row, count: 150)
        let errors = shaded.enumerated().flatMap { index, pixel in
          let samples = (isCrowded ? grid : [(0.5, 0.5)]).map { across, down in
            let point = inverse.apply(
              to: Point(x: Double(index - 7) + across, y: Double(row) + down))
            return point.map { sampler.color(at: $0 - Point(x: -20, y: 10)) } ?? 0
          }
          return [0, 8, 16, 24].map { (shift: Pixel) -> Int in
            let sum = samples.reduce(0) { $0 + Int($1 >> shift & 255) }
            return abs(sum / samples.count - Int(pixel >> shift & 255))
          }
        }
        XCTAssertLessThanOrEqual(errors.max() ?? .max, 3, "round \(round)")
      }
    }
  }

  func testAPixelIsTheSameHoweverItsRowIsSplitAndClearBehindTheViewer() {
    let inverse = Projection(affine: Transform(a: 0.4, d: 0.4, ty: 10), px: -0.005, py: 0, pw: 1)
    withLayer { layer, _ in
      let source = PerspectiveSource(layer: layer, inverse: inverse)
      var whole = [Pixel](repeating: 1, count: 300)
      source.shade(&whole, x: -30, y: 9, count: 300)
      let single = (-30..<270).map { x -> Pixel in
        var pixel: Pixel = 1
        source.shade(&pixel, x: x, y: 9, count: 1)
        return pixel
      }
      XCTAssertEqual(whole, single)
      XCTAssertEqual(whole[50] >> 24, 255)
      XCTAssertEqual(Set(whole[231...]), [0])
    }
  }
}
