import XCTest

@testable import StillsRasterizer

final class RendererTests: XCTestCase {
  func testScalingAPixelRoundsToNearest() {
    for level in 0...255 {
      let scaled = (0...255).map { (Pixel($0) &* 0x0101_0101).scaled(by: UInt8(level)) }
      XCTAssertEqual(scaled, (0...255).map { Pixel(($0 * level + 127) / 255) &* 0x0101_0101 })
    }
  }

  func testVectorKernelsEqualTheScalarOnes() {
    var random = Seeded(state: 4)
    for count in 0..<200 {
      // Runs of extremes reach the shortcuts; the rest need not even be premultiplied.
      let extreme: Pixel? = random.pick([nil, nil, 0, .max])
      let source = (0...count).map { _ in extreme ?? Pixel(truncatingIfNeeded: random.next()) }
      let under = (0...count).map { _ in Pixel(truncatingIfNeeded: random.next()) }
      let mask = (0...count).map { $0 & 16 == 0 ? UInt8(truncatingIfNeeded: random.next()) : 0 }
      let level = random.pick([255, mask[0]])
      func results(_ kernels: SpanKernels) -> [[Pixel]] {
        var targets = [under, under, under, under]
        kernels.paint(&targets[0], count: count, color: source[0])
        kernels.paint(&targets[1], count: count, color: source[0], mask: mask)
        kernels.paint(&targets[2], count: count, pixels: source, level: level)
        kernels.paint(&targets[3], count: count, pixels: source, mask: mask)
        return targets
      }
      XCTAssertEqual(results(.portable), results(.scalar))
      XCTAssertEqual(results(.best), results(.scalar))
    }
  }

  func testPicturesDependOnNeitherKernelsNorHistory() {
    var scene = RandomScene(random: Seeded(state: 5))
    let used = Renderer(glyphs: TestGlyphs())
    var reused = Bitmap(width: 0, height: 0)
    for round in 0..<200 {
      let list = scene.list()
      let fresh = Renderer(glyphs: TestGlyphs(), kernels: round % 2 == 0 ? .scalar : .portable)
      let expected = fresh.render(list)
      for _ in 0..<2 {
        used.render(list, into: &reused)
        XCTAssert(reused == expected, "round \(round)")
      }
    }
  }

  func testBandsChangeNoPixelAndArriveInOrder() {
    var scene = RandomScene(random: Seeded(state: 9))
    var (bitmap, bandCount) = (Bitmap(width: 0, height: 0), 0)
    for round in 0..<1000 {
      let list = scene.list()
      let whole = Renderer(glyphs: TestGlyphs(), kernels: .best, bandArea: .max).render(list)
      var rows: [Pixel] = []
      let banded = Renderer(
        glyphs: TestGlyphs(), kernels: .best, bandArea: list.width * (1 + round % 7))
      banded.render(list, into: &bitmap)
      banded.scan(list) {
        rows += $0.bindMemory(to: Pixel.self)
        bandCount += 1
      }
      XCTAssert(bitmap == whole && rows == whole.pixels, "round \(round)")
    }
    XCTAssertGreaterThan(bandCount, 5000)
  }

  func testHostileNumbersStillGivePremultipliedPixels() {
    var scene = RandomScene(random: Seeded(state: 6), isHostile: true)
    let renderer = Renderer(glyphs: TestGlyphs())
    let seconds = ProcessInfo.processInfo.environment["STILLS_FUZZ_SECONDS"].flatMap(Double.init)
    let deadline = seconds.map { Date(timeIntervalSinceNow: $0) }
    var round = 0
    while deadline.map({ Date() < $0 }) ?? (round < 300) {
      round += 1
      let pixels = renderer.render(scene.list()).pixels
      let isValid = pixels.allSatisfy { max($0 & 255, $0 >> 8 & 255, $0 >> 16 & 255) <= $0 >> 24 }
      XCTAssert(isValid, "round \(round)")
    }
  }

  func testHiddenItemsChangeNothing() {
    let cover = DisplayItem.group(
      .clip(box(0, 0, 2, 1), .nonZero), [fill(box(0, 0, 9, 9), .pureBlue)])
    XCTAssertEqual(
      render(3, 1, on: .pureRed, cover).pixels, [0xFFFF_0000, 0xFFFF_0000, 0xFF00_00FF])
    XCTAssertEqual(render(2, 1, fill(box(0, 0, 1, 1)), cover).pixels, [0xFFFF_0000, 0xFFFF_0000])
  }

  func testEmptyAndVeryTallPictures() {
    XCTAssertEqual(render(-3, 0, fill(box(0, 0, 1, 1))).pixels, [])
    XCTAssertEqual(render(2, 30_000, fill(box(0.5, 0, 1, 30_000)))[1, 29_999].alpha, 128)
  }

  func testCacheStaysWithinItsBudget() {
    let cache = BoundedCache<Int, Int>(megabytes: 1)
    for key in 0..<100 {
      XCTAssertEqual(cache.value(for: key) { (key, 300_000) }, key)
      XCTAssertEqual(cache.value(for: key) { (-1, 0) }, key)
      XCTAssertLessThanOrEqual(cache.byteCount, 1 << 20)
    }
  }
}
