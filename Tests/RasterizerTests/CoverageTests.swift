import XCTest

@testable import StillsRasterizer

final class CoverageTests: XCTestCase {
  private func stroke(_ path: VectorPath, _ stroke: Stroke) -> DisplayItem {
    .stroke(path, stroke, .solid(.black))
  }

  func testEdgesCoverTheirExactArea() {
    XCTAssertEqual(render(4, 3, fill(box(0.4, 1, 2.9, 1.6))).grid, ".... 6##3 4662")
    XCTAssertEqual(render(4, 2, fill(polyline((0, 0), (4, 0), (0, 1.6)))).grid, "##62 41..")
  }

  func testFillRules() {
    let nested = VectorPath(segments: box(0, 0, 3, 3).segments + box(1, 1, 1, 1).segments)
    XCTAssertEqual(render(3, 3, .fill(nested, .nonZero, .solid(.black))).grid, "### ### ###")
    XCTAssertEqual(render(3, 3, .fill(nested, .evenOdd, .solid(.black))).grid, "### #.# ###")
  }

  func testShapesFarLargerThanThePictureAreCutExactly() {
    let wedge = polyline((-1e7, -1e7), (1e7, 1e7), (-1e7, 1e7))
    XCTAssertEqual(render(3, 3, fill(wedge)).grid, "5.. #5. ##5")
  }

  func testCaps() {
    func grid(_ cap: Stroke.Cap) -> String {
      render(6, 2, stroke(polyline((2, 1), (4, 1)), Stroke(width: 2, cap: cap))).grid
    }
    XCTAssertEqual(grid(.butt), "..##.. ..##..")
    XCTAssertEqual(grid(.square), ".####. .####.")
    XCTAssertEqual(grid(.round), ".8##8. .8##8.")
  }

  func testJoins() {
    func grid(_ join: Stroke.Join, limit: Double = 10) -> String {
      let style = Stroke(width: 2, join: join, miterLimit: limit)
      return render(3, 3, stroke(polyline((1, 9), (1, 1), (9, 1)), style)).grid
    }
    XCTAssertEqual(grid(.miter), "### ### ##.")
    XCTAssertEqual(grid(.round), "8## ### ##.")
    XCTAssertEqual(grid(.bevel), "5## ### ##.")
    XCTAssertEqual(grid(.miter, limit: 1.4), grid(.bevel))
  }

  func testInnerCornerOfAFrameIsNotCountedTwice() {
    let frame = stroke(box(0.7, 0.7, 20, 20), Stroke(width: 1.4))
    XCTAssertEqual(render(3, 3, frame).grid, "### #64 #4.")
  }

  func testDashes() {
    func grid(_ dash: [Double], phase: Double = 0, cap: Stroke.Cap = .butt) -> String {
      let style = Stroke(width: 1, cap: cap, dash: dash, dashPhase: phase)
      return render(10, 1, stroke(polyline((0, 0.5), (10, 0.5)), style)).grid
    }
    XCTAssertEqual(grid([2, 1]), "##.##.##.#")
    XCTAssertEqual(grid([2], phase: 1), "#..##..##.")
    XCTAssertEqual(grid([2], phase: -1), ".##..##..#")
    XCTAssertEqual(grid([0, 4], cap: .square), "5..55..55.")
    for solid in [[0, 0], [1e-12], [-1, 2], [Double.nan]] {
      XCTAssertEqual(grid(solid), "##########")
    }
  }

  func testStrokeWiderThanItsCircleLeavesNoHole() {
    let dot = stroke(VectorPath(ellipseIn: rect(18, 18, 4, 4)), Stroke(width: 30))
    XCTAssertEqual(render(40, 40, dot).ink, .pi * 17 * 17, accuracy: 3)
  }

  func testButtEndOfAnArcIsSquareToTheCurve() {
    let arc = VectorPath(ellipseIn: rect(-40, -30, 80, 80)).trimmed(from: 0, to: 0.2)
    let picture = render(60, 20, stroke(arc, Stroke(width: 30)))
    XCTAssertEqual([picture[26, 9].alpha, picture[53, 9].alpha], [0, 0])
    XCTAssertEqual([picture[26, 10].alpha, picture[53, 10].alpha], [255, 255])
  }

  func testGlyphsKeepQuarterPixelsAcrossAndWholePixelsDown() {
    let glyphs = [(1, 0.25), (0, 3), (1, 4)].map { (id: UInt32, x: Double) in
      GlyphRun.Glyph(id: id, position: Point(x: x, y: 2.3))
    }
    let run = GlyphRun(face: FaceID(path: "test"), size: 4, glyphs: glyphs)
    XCTAssertEqual(render(7, 3, .glyphs(run, .solid(.black))).grid, "7#3.##. 7#3.##. .......")
  }

  func testHugeAndColourGlyphs() {
    func item(_ id: UInt32, size: Double) -> DisplayItem {
      let glyph = GlyphRun.Glyph(id: id, position: Point(x: 1, y: 2))
      let run = GlyphRun(face: FaceID(path: "test"), size: size, glyphs: [glyph])
      return .glyphs(run, .solid(RGBA.pureBlue.opacity(0.4)))
    }
    XCTAssertEqual(render(3, 3, item(1, size: 1e6)).grid, ".44 .44 ...")
    XCTAssertEqual(render(3, 3, item(2, size: 2)).channels(1, 1), [102, 0, 0, 102])
  }

  /// Star-shaped polygons don't cross themselves, so every pixel must be right.
  func testRandomPolygonsMatchASupersampledReference() {
    var random = Seeded(state: 2)
    for round in 0..<25 {
      let center = random.point(2...8)
      let points = (0..<7).map { index -> Point in
        let turn = Transform(rotation: (Double(index) + random.number(0...0.9)) * 2 * .pi / 7)
        return center + turn.apply(to: Point(x: random.number(0.5...9), y: 0))
      }
      let item = DisplayItem.fill(
        polyline(points), random.pick([.nonZero, .evenOdd]), .solid(.black))
      let errors = errors(of: item) { crossings(of: points, leftOf: $0) % 2 == 1 }
      XCTAssertLessThan(errors.max() ?? 1, 0.04, "round \(round)")
    }
  }

  /// A round stroke covers the points near its curve. Pixels where it overlaps itself may be off.
  func testRandomCurvedStrokesMatchASupersampledReference() {
    var random = Seeded(state: 3)
    for round in 0..<12 {
      let points = (0..<4).map { _ in random.point(-2...12) }
      let curve = Curve(start: points[0], first: points[1], second: points[2], end: points[3])
      let samples = (0...60).map { curve.point(at: Double($0) / 60) }
      let width = random.number(1.5...5)
      let path = VectorPath(segments: [.move(curve.start), curve.segment])
      let errors = errors(of: stroke(path, Stroke(width: width, cap: .round)), samples: 6) {
        point in
        samples.contains { ($0 - point).length < width / 2 }
      }
      XCTAssertLessThan(errors.reduce(0, +) / 100, 0.02, "round \(round)")
      XCTAssertLessThan(errors.max() ?? 1, 0.5, "round \(round)")
    }
  }

  private func crossings(of polygon: [Point], leftOf point: Point) -> Int {
    var (count, from) = (0, polygon[polygon.count - 1])
    for to in polygon {
      let x = from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x)
      if (from.y < point.y) != (to.y < point.y), x < point.x { count += 1 }
      from = to
    }
    return count
  }

  /// How far each pixel of a 10 × 10 picture is from the share of its samples that are inside.
  private func errors(of item: DisplayItem, samples: Int = 16, isInside: (Point) -> Bool)
    -> [Double]
  {
    let total = samples * samples
    return render(10, 10, item).pixels.enumerated().map { index, pixel in
      let corner = Point(x: Double(index % 10), y: Double(index / 10))
      let inside = (0..<total).count { sample in
        // No two samples share a column, so that upright edges are measured finely too.
        let across = (Double(sample) + 0.5) / Double(total)
        let down = (Double(sample % samples) + across) / Double(samples)
        return isInside(corner + Point(x: across, y: down))
      }
      return abs(Double(pixel.alpha) / 255 - Double(inside) / Double(total))
    }
  }
}
