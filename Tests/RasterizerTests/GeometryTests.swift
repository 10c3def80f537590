import Foundation
import XCTest

@testable import StillsRasterizer

final class GeometryTests: XCTestCase {
  func testExactMathAgreesWithTheSystem() {
    var random = Seeded(state: 1)
    for _ in 0..<2000 {
      let (x, y) = (random.number(-40...40), random.number(-40...40))
      XCTAssertEqual(ExactMath.sin(x), sin(x), accuracy: 1e-14)
      XCTAssertEqual(ExactMath.cos(x), cos(x), accuracy: 1e-14)
      XCTAssertEqual(ExactMath.tan(x) / tan(x), 1, accuracy: 1e-10)
      XCTAssertEqual(ExactMath.atan2(y, x), atan2(y, x), accuracy: 1e-14)
      XCTAssertEqual(ExactMath.exp(x) / exp(x), 1, accuracy: 1e-14)
      XCTAssertEqual(ExactMath.log(abs(x)), log(abs(x)), accuracy: 1e-14)
      XCTAssertEqual(ExactMath.pow(abs(x), y / 10) / pow(abs(x), y / 10), 1, accuracy: 1e-13)
      XCTAssertEqual(ExactMath.cbrt(x), cbrt(x), accuracy: 1e-14)
    }
  }

  func testExactMathAtTheEdges() {
    XCTAssertEqual([ExactMath.pow(0, 2.4), ExactMath.pow(-2, 3), ExactMath.exp(-1e9)], [0, -8, 0])
    XCTAssertEqual([ExactMath.atan2(0, 0), ExactMath.atan2(0, -1)], [0, .pi])
    XCTAssertEqual(ExactMath.log(0), -.infinity)
    XCTAssert(ExactMath.sin(.infinity).isNaN && ExactMath.log(-1).isNaN)
    XCTAssertLessThanOrEqual(abs(ExactMath.sin(1e300)), 1)
  }

  func testInverseUndoesATransform() throws {
    let transform = Transform(rotation: 0.7).then(Transform(a: 2, d: -3, tx: 5, ty: 1))
    let point = try XCTUnwrap(transform.inverted).apply(to: transform.apply(to: Point(x: 3, y: 4)))
    XCTAssertEqual((point - Point(x: 3, y: 4)).length, 0, accuracy: 1e-12)
    XCTAssertNil(Transform(a: 0).inverted)
    XCTAssertEqual(Transform(rotation: .pi / 2), Transform(a: 0, b: 1, c: -1, d: 0))
  }

  func testBoundsAreTightAndControlBoundsAreNot() {
    let arch = VectorPath(segments: [.move(.zero), .quad(Point(x: 5, y: 10), Point(x: 10, y: 0))])
    XCTAssertEqual(arch.bounds.height, 5, accuracy: 1e-9)
    XCTAssertEqual(arch.controlBounds, rect(0, 0, 10, 10))
    XCTAssertEqual(VectorPath().bounds, rect(0, 0, 0, 0))
  }

  func testTrimmingFollowsLengthThroughContours() {
    let circle = VectorPath(ellipseIn: rect(-10, -10, 20, 20))
    XCTAssertEqual(circle.length, 20 * .pi, accuracy: 0.02)
    let quarter = circle.trimmed(from: 0, to: 0.25).bounds
    XCTAssertEqual(Point(x: quarter.x, y: quarter.y).length, 0, accuracy: 1e-6)
    XCTAssertEqual(quarter.maxY, 10, accuracy: 1e-6)
    let two = VectorPath(
      segments: polyline((0, 0), (4, 0)).segments + polyline((0, 1), (4, 1)).segments)
    XCTAssertEqual(
      two.trimmed(from: 0.25, to: 0.75).segments,
      polyline((2, 0), (4, 0)).segments + polyline((0, 1), (2, 1)).segments)
    XCTAssertEqual(circle.trimmed(from: 0.6, to: 0.4), VectorPath())
  }

  func testContainmentFollowsTheRule() {
    let nested = VectorPath(segments: box(0, 0, 10, 10).segments + box(3, 3, 4, 4).segments)
    XCTAssert(nested.contains(Point(x: 5, y: 5), rule: .nonZero))
    XCTAssertFalse(nested.contains(Point(x: 5, y: 5), rule: .evenOdd))
    XCTAssertFalse(nested.contains(Point(x: 11, y: 5), rule: .nonZero))
  }

  func testArcJoinsTheCurrentPointAndTurnsEitherWay() {
    var path = polyline((0, 0))
    path.addArc(center: .zero, radius: 2, startAngle: 0, sweep: -.pi / 2)
    XCTAssertEqual(path.segments[1], .line(Point(x: 2, y: 0)))
    XCTAssertEqual(path.bounds, rect(0, -2, 2, 2))
  }
}
