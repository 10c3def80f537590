import StillsRasterizer
import StillsTypesetter
import XCTest

final class LineLayoutTests: XCTestCase {
  func testWrapsWhereIOSDoes() {
    XCTAssertEqual(
      layout(lorem, width: 384).lineStrings,
      [
        "Lorem ipsum dolor sit amet, consectetur",
        "adipiscing elit, sed do eiusmod tempor incididunt", "ut labore et dolore magna aliqua.",
      ])
    XCTAssertEqual(
      layout(lorem, font: FontSpec(size: 34), width: 384).lineStrings,
      [
        "Lorem ipsum dolor sit", "amet, consectetur", "adipiscing elit, sed do", "eiusmod tempor",
        "incididunt ut labore et", "dolore magna aliqua.",
      ])
  }

  func testWrappedWidthCountsTheSpaceAtTheBreak() {
    // iOS gives 377 points, of which the ink takes 366.
    XCTAssertEqual(layout(lorem, font: FontSpec(size: 28), width: 384).width, 377, accuracy: 3)
  }

  func testHeightsAreThoseOfIOS() {
    func height(lines: Int, scale: Double, reserved: Int = 0) -> Double {
      var span = TextSpan(.string(String(repeating: "\n", count: lines - 1)), font: body)
      span.leading = 22 - FontLibrary.shared.metrics(of: body).lineHeight
      var constraints = TextConstraints()
      (constraints.displayScale, constraints.reservedLines) = (scale, reserved)
      return ShapedText([span]).layout(constraints).height
    }
    XCTAssertEqual(height(lines: 1, scale: 3), 61.0 / 3)
    XCTAssertEqual(height(lines: 10, scale: 3), 655.0 / 3)
    XCTAssertEqual(height(lines: 10, scale: 2), 218.5)
    XCTAssertEqual(height(lines: 2, scale: 2, reserved: 10), 218.5)
  }

  func testLoneLastWordGetsCompanyOnlyInTwoLineParagraphs() {
    let width = layout("one two three four").width + 1
    XCTAssertEqual(
      layout("one two three four five", width: width).lineStrings, ["one two three", "four five"])
    XCTAssertEqual(
      layout("one two three four one two three four five", width: width).lineStrings.last, "five")
    XCTAssertEqual(layout("Hello world", width: 60).lineStrings, ["Hello", "world"])
  }

  func testHardBreaksSoftHyphensAndLongWords() {
    XCTAssertEqual(layout("a\r\n\nb\n").lineStrings, ["a", "", "b", ""])
    XCTAssertEqual(layout("mmmmm", width: 32).lineStrings, ["mm", "mm", "m"])
    XCTAssertEqual(layout("e\u{301}🇫🇷", width: 0).lineStrings, ["e\u{301}", "🇫🇷"])
    XCTAssertEqual(layout("snap\u{AD}shot", width: 50).lineStrings, ["snap\u{AD}-", "shot"])
    XCTAssertGreaterThan(layout("a ").width, layout("a").width)
    XCTAssertEqual(layout("a\t").width, 28, accuracy: 1e-9)
  }

  func testTruncationModes() {
    func line(_ truncation: TextConstraints.Truncation) -> [String] {
      layout("0123456789", font: FontSpec(size: 10, design: .monospaced), width: 32) {
        ($0.lineLimit, $0.truncation) = (1, truncation)
      }.lineStrings
    }
    XCTAssertEqual(line(.tail), ["0123…"])
    XCTAssertEqual(line(.middle), ["01…89"])
    XCTAssertEqual(line(.head), ["…6789"])
    XCTAssertEqual(layout("a\nb") { $0.lineLimit = 1 }.lineStrings, ["a…"])
  }

  func testTooLittleHeightDropsLinesButNeverTheFirst() {
    let two = layout(lorem, width: 200) { $0.height = 45 }
    XCTAssertEqual(two.lineCount, 2)
    XCTAssertEqual(two.lineStrings.last?.last, "…")
    XCTAssertEqual(layout(lorem, width: 200) { $0.height = 0 }.lineCount, 1)
  }

  func testShrinksAndTightensBeforeTruncating() {
    let full = layout("Hello, world").width
    let shrunk = layout("Hello, world", width: full * 0.7) {
      ($0.lineLimit, $0.minimumScale) = (1, 0.5)
    }
    XCTAssertEqual(shrunk.scale, 0.7, accuracy: 0.001)
    XCTAssertFalse(shrunk.isTruncated)
    let cut = layout("Hello, world", width: full * 0.3) {
      ($0.lineLimit, $0.minimumScale) = (1, 0.5)
    }
    XCTAssertEqual(cut.scale, 0.5)
    XCTAssertTrue(cut.isTruncated)
    let tight = layout("Hello, world", width: full * 0.97) {
      ($0.lineLimit, $0.allowsTightening) = (1, true)
    }
    XCTAssertEqual(tight.lineStrings, ["Hello, world"])
    XCTAssertEqual(tight.width, full * 0.97, accuracy: 1e-9)
  }

  func testAlignmentMovesShorterLines() {
    let slack = layout("mmm").width - layout("m").width
    for (alignment, x) in [
      (TextConstraints.Alignment.left, 0), (.center, slack / 2), (.right, slack),
    ] {
      let runs = layout("mmm\nm") { $0.alignment = alignment }.glyphRuns
      XCTAssertEqual(runs[1].glyphs[0].position.x, x, accuracy: 1e-9)
    }
  }

  func testTextOfferedItsOwnSizeKeepsItsLines() {
    for text in [lorem, "one two three four five", "สวัสดีชาวโลก 你好，世界 שלום עולם"] {
      for width in stride(from: 20.0, to: 420, by: 3.7) {
        let first = layout(text, width: width) { $0.displayScale = 3 }
        let again = layout(text, width: first.width) {
          ($0.displayScale, $0.height) = (3, first.height)
        }
        XCTAssertEqual(again.lineStrings, first.lineStrings, "at \(width)")
      }
    }
  }

  func testWrappingLosesNothingOfAnyMixtureOfScripts() {
    let pieces = [
      "a", "word", " ", "\n", "\r\n", "\t", "\u{200D}", "\u{202E}", "\u{2067}", "\u{301}", "\0",
      "שלום", "مرحبا", "क्षि", "น้ำ", "漢字", "👩‍👩‍👧", "🇯🇵", "\u{FE0F}", "12", "(", "\u{2029}",
    ]
    var seed: UInt64 = 1
    func next(below limit: Int) -> Int {
      seed = seed &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      return Int(seed >> 33) % limit
    }
    func visible(_ string: String) -> [Unicode.Scalar] {
      string.unicodeScalars.filter { !$0.properties.isWhitespace }
    }
    func inkedGlyphs(_ layout: TextLayout) -> Int {
      layout.glyphRuns.reduce(0) { count, run in
        count
          + run.glyphs.count { glyph in
            let shape = FontLibrary.shared.shape(ofGlyph: glyph.id, in: run.face)
            return if case .outline(let path) = shape { !path.segments.isEmpty } else { true }
          }
      }
    }
    for _ in 0..<300 {
      let text = (0..<next(below: 12)).map { _ in pieces[next(below: pieces.count)] }.joined()
      let width = Double(next(below: 120))
      let wrapped = layout(text, width: width)
      XCTAssertEqual(visible(wrapped.lineStrings.joined()), visible(text), text.debugDescription)
      XCTAssertEqual(inkedGlyphs(wrapped), inkedGlyphs(layout(text)), text.debugDescription)
      for truncation in [TextConstraints.Truncation.head, .middle, .tail] {
        let cut = layout(text, width: width) { ($0.lineLimit, $0.truncation) = (2, truncation) }
        XCTAssertLessThanOrEqual(cut.fragments().last?.line ?? 0, 1, text.debugDescription)
      }
    }
  }

  func testSenselessNumbersStillGiveAFiniteSize() {
    for number in [Double.nan, .infinity, -.infinity, -1, 0] {
      let result = layout("a b", font: FontSpec(size: number), width: number) {
        ($0.height, $0.minimumScale, $0.lineLimit, $0.displayScale) = (number, number, -1, 3)
      }
      XCTAssertTrue(result.width.isFinite && result.height.isFinite && result.height > 0)
    }
  }

  func testAttachmentsAndOffsetsMakeRoom() throws {
    var raised = TextSpan(.string("2"), font: body)
    raised.baselineOffset = 5
    XCTAssertEqual(ShapedText([raised]).layout().height, layout("2").height + 5, accuracy: 1e-9)

    let box = TextSpan(.attachment(width: 30, ascent: 40, descent: 2), font: body)
    let result = ShapedText([TextSpan(.string("a"), font: body), box]).layout()
    XCTAssertEqual(result.firstBaseline, 40)
    let frame = try XCTUnwrap(result.fragments().last?.attachmentFrame)
    XCTAssertEqual(frame, Rect(x: layout("a").width, y: 0, width: 30, height: 42))
  }
}
