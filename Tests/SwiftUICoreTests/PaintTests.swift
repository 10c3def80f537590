import StillsRasterizer
import StillsTypesetter
import SwiftUICore
import XCTest

@MainActor
final class PaintTests: XCTestCase {
  /// The colour at a point of the 300 × 200 screen.
  private func color(of view: some View, x: Int = 150, y: Int = 100) throws -> [Int] {
    let bitmap = Renderer(glyphs: FontLibrary.shared).render(
      try Stage(view).host.draw().displayList)
    return [0, 8, 16].map { Int(bitmap[x * 3, y * 3] >> $0 & 255) }
  }

  private func assertNear(_ actual: [Int], _ expected: [Int], by slack: Int, line: UInt = #line) {
    XCTAssertTrue(
      zip(actual, expected).allSatisfy { abs($0 - $1) <= slack }, "\(actual)", line: line)
  }

  func testColoursMatchThoseMeasuredOnIOS() async throws {
    XCTAssertEqual(try color(of: Color.blue.opacity(0.18)), [209, 231, 255])
    XCTAssertEqual(try color(of: Color.blue.colorScheme(.dark)), [10, 132, 255])
    let gradient = LinearGradient(colors: [.green, .indigo], startPoint: .top, endPoint: .bottom)
    assertNear(try color(of: gradient), [72, 150, 166], by: 2)
  }

  func testOpacityIsPerPieceOutsideACompositingGroup() async throws {
    let pair = ZStack {
      Color.black
      Color.black
    }
    assertNear(try color(of: pair.opacity(0.5)), [64, 64, 64], by: 1)
    assertNear(try color(of: pair.compositingGroup().opacity(0.5)), [128, 128, 128], by: 1)
  }

  func testHierarchyFadesAGivenForegroundAndNamesTheLabelColours() async throws {
    let secondary = Rectangle().foregroundStyle(.secondary)
    assertNear(try color(of: secondary), [138, 138, 142], by: 1)
    assertNear(try color(of: secondary.foregroundStyle(.black)), [128, 128, 128], by: 1)
    XCTAssertEqual(try color(of: Rectangle().foregroundStyle(.tint).tint(.red)), [255, 59, 48])
  }

  func testALevelNamesTheBaseStyleAndDoesNotAddUp() async throws {
    let once = try color(of: Rectangle().fill(.secondary))
    XCTAssertEqual(try color(of: Rectangle().fill(.secondary).foregroundStyle(.secondary)), once)
    XCTAssertEqual(
      try color(of: Rectangle().foregroundStyle(.secondary).foregroundStyle(.tertiary)), once)
    XCTAssertEqual(try color(of: Rectangle().fill(.foreground).foregroundStyle(.secondary)), once)
  }

  func testALevelOutsideAControlIsNotALevelOfItsTint() async throws {
    let blue = Color(red: 0, green: 0, blue: 1)
    let outside = Rectangle().defaultForegroundStyle(blue).foregroundStyle(.secondary)
    assertNear(try color(of: outside), [138, 138, 142], by: 1)
    let inside = Rectangle().foregroundStyle(.secondary).defaultForegroundStyle(blue)
    assertNear(try color(of: inside), [128, 128, 255], by: 1)
  }

  func testAStyleBuiltOnTheForegroundKeepsTheOuterColour() async throws {
    let red = Color(red: 1, green: 0, blue: 0)
    let faded = Rectangle().foregroundStyle(.primary.opacity(0.5))
    assertNear(try color(of: faded.foregroundStyle(red)), [255, 128, 128], by: 1)
    assertNear(
      try color(of: faded.foregroundStyle(.foreground).foregroundStyle(red)), [255, 128, 128], by: 1
    )
  }

  func testColourEffectsAndBlending() async throws {
    let red = Color(red: 1, green: 0, blue: 0)
    XCTAssertEqual(try color(of: red.colorInvert()), [0, 255, 255])
    assertNear(try color(of: red.grayscale(1)), [54, 54, 54], by: 1)
    XCTAssertEqual(try color(of: Color.white.colorMultiply(red)), [255, 0, 0])
    XCTAssertEqual(try color(of: Color.white.overlay(red.blendMode(.difference))), [0, 255, 255])
  }

  func testRotationIsClockwiseAndMirroredRightToLeft() async throws {
    let hand = Color.black.frame(width: 10, height: 60).offset(y: -30).rotationEffect(.degrees(90))
    XCTAssertEqual(try color(of: hand, x: 200), [0, 0, 0])
    XCTAssertEqual(
      try color(of: hand.environment(\.layoutDirection, .rightToLeft), x: 100), [0, 0, 0])
  }

  func testContinuousCornerStartsEarlyAndACapsuleStillFits() async throws {
    let square = CGRect(x: 0, y: 0, width: 100, height: 100)
    var ends: [CGPoint] = []
    // A path is no sequence.
    // swift-format-ignore: ReplaceForEachWithForLoop
    RoundedRectangle(cornerRadius: 10).path(in: square).forEach {
      if case .line(let end) = $0 { ends.append(end) }
    }
    XCTAssertEqual(try XCTUnwrap(ends.first).y, 100 - 15.28665, accuracy: 1e-6)
    let bounds = Capsule().path(in: CGRect(x: 0, y: 0, width: 100, height: 20)).boundingRect
    XCTAssertEqual(bounds.height, 20, accuracy: 1e-6)
  }

  func testPlaceholderWarnsAndDependsOnWhatItStandsFor() async throws {
    let (first, second) = (
      Placeholder("Map", identity: "a", warning: "Map is not drawn"),
      Placeholder("Map", identity: "b", warning: nil)
    )
    XCTAssertEqual(try Stage(first).host.draw().warnings, ["Map is not drawn"])
    XCTAssertNotEqual(try color(of: first, x: 1), try color(of: second, x: 1))
  }
}
