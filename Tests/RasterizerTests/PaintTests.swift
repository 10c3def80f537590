import XCTest

@testable import StillsRasterizer

final class PaintTests: XCTestCase {
  private let fade: [GradientStop] = [
    GradientStop(color: .clear, location: 0), GradientStop(color: .black, location: 1),
  ]

  private func gradient(_ geometry: GradientGeometry, _ stops: [GradientStop]) -> DisplayItem {
    .fill(box(0, 0, 100, 100), .nonZero, .gradient(geometry, stops))
  }

  func testColoursBlendOnEncodedValues() {
    let picture = render(1, 1, on: .white, fill(box(0, 0, 1, 1), RGBA(0, 122, 255, alpha: 0.18)))
    XCTAssertEqual(picture.channels(0, 0), [209, 231, 255, 255])
  }

  func testLinearGradientExtendsPastItsEnds() {
    let across = GradientGeometry.linear(start: Point(x: 2, y: 0), end: Point(x: 7, y: 0))
    XCTAssertEqual(render(9, 1, gradient(across, fade)).grid, "..13579##")
    let down = GradientGeometry.linear(start: Point(x: 0, y: 5), end: .zero)
    XCTAssertEqual(render(2, 3, gradient(down, fade)).grid, "99 77 55")
  }

  func testStopsInterpolatePremultipliedAndMayBeHard() {
    let axis = GradientGeometry.linear(start: .zero, end: Point(x: 5, y: 0))
    let toRed = [fade[0], GradientStop(color: .pureRed, location: 1)]
    XCTAssertEqual(render(5, 1, gradient(axis, toRed)).channels(2, 0), [128, 0, 0, 128])
    let hard = fade.map { GradientStop(color: $0.color, location: 0.4) }
    XCTAssertEqual(render(5, 1, gradient(axis, hard)).grid, "..###")
    XCTAssertEqual(render(5, 1, gradient(axis, [])).grid, ".....")
  }

  func testRadialGradientMayBeElliptical() {
    let geometry = GradientGeometry.radial(
      center: Point(x: 0.5, y: 0.5), startRadius: 0, endRadius: 5, aspect: 0.5)
    XCTAssertEqual(render(4, 3, gradient(geometry, fade)).grid, ".246 4467 889#")
  }

  func testAngularGradientRunsClockwiseAndSharesItsGap() {
    func alphas(to end: Double) -> [Int] {
      let geometry = GradientGeometry.angular(
        center: Point(x: 1.5, y: 1.5), startAngle: 0, endAngle: end)
      let picture = render(3, 3, gradient(geometry, fade))
      return [(2, 2), (0, 2), (0, 0), (2, 0)].map { picture.channels($0.0, $0.1)[3] }
    }
    XCTAssertEqual(alphas(to: 2 * .pi), [32, 96, 159, 223])
    XCTAssertEqual(alphas(to: -2 * .pi), [223, 159, 96, 32])
    XCTAssertEqual(alphas(to: .pi), [64, 191, 255, 0])
  }

  func testImageAtItsOwnSizeIsCopied() {
    let bitmap = Bitmap(width: 3, height: 2, pixels: (1...6).map { 0xFF00_0000 + $0 * 40 })
    XCTAssertEqual(render(3, 2, .image(bitmap, rect(0, 0, 3, 2), smooth: true)), bitmap)
    let mirrored = render(3, 2, .image(bitmap, rect(3, 0, -3, 2), smooth: true))
    XCTAssertEqual(mirrored[0, 1], bitmap[2, 1])
  }

  func testEnlargedImageIsFilteredOnlyIfSmooth() {
    let bitmap = Bitmap(width: 2, height: 1, pixels: [0, 0xFF00_0000])
    XCTAssertEqual(
      render(10, 1, .image(bitmap, rect(0, 0, 10, 1), smooth: true)).grid, "...2468###")
    XCTAssertEqual(
      render(10, 1, .image(bitmap, rect(0, 0, 10, 1), smooth: false)).grid, ".....#####")
  }

  func testShrunkImageAveragesAllItsPixels() {
    let stripes = Bitmap(
      width: 500, height: 500, pixels: (0..<250_000).map { $0 % 5 == 0 ? 0xFFFF_FFFF : 0 })
    XCTAssertEqual(render(3, 2, .image(stripes, rect(0, 0, 3, 2), smooth: true)).grid, "222 222")
  }
}
