import StillsReferences
import StillsSnapshotModel
import XCTest

final class ChangeDescriberTests: XCTestCase {
  private func describe(_ old: [DrawnElement], _ new: [DrawnElement]) -> [String] {
    ChangeDescriber.describe(from: old, to: new)
  }

  /// Rows of 20 pt, each an icon and a text.
  private func rows(_ texts: [String], from top: Double = 0, color: String = "#000000")
    -> [DrawnElement]
  {
    texts.enumerated().flatMap { index, text in
      let y = top + Double(index) * 20
      return [
        element("Circle", at: (0, y, 20, 20), color: color),
        element("Text", text, at: (30, y, 80, 20)),
      ]
    }
  }

  private func button(_ title: String, height: Double) -> [DrawnElement] {
    [
      element("Button", title, at: (0, 0, 100, height)),
      element("Capsule", at: (0, 0, 100, height)),
      element("Text", title, at: (30, height / 2 - 10, 40, 20)),
    ]
  }

  func testEqualListsHaveNoChanges() {
    XCTAssertEqual(describe(rows(["a", "a", "b"]), rows(["a", "a", "b"])), [])
  }

  func testSnappingToPixelsIsNeitherAResizeNorAnotherMove() {
    let old = (0..<3).map { element("Text", "\($0)", at: (0, Double($0) * 30, 50, 20)) }
    var new = old
    (new[0].frame.y, new[1].frame.y, new[2].frame.y) = (3.67, 33.67, 63.33)
    new[2].frame.height = 20.33
    XCTAssertEqual(describe(old, new), [#"Text "0" and 2 other elements moved down 3.67 pt"#])
  }

  func testTextFontAndColour() {
    let old = [
      element("Text", "$84.30", at: (0, 0, 50, 20), owner: "PriceRow"),
      element("Text", "Total", at: (0, 20, 50, 20), font: "17 pt", color: "#000000"),
      element("Circle", at: (0, 40, 9, 9), color: "#007AFF"),
    ]
    var new = old
    (new[0].text, new[0].frame.width) = ("$84.80", 50.33)
    (new[1].font, new[1].color, new[2].color) = ("17 pt bold", "#333333", "#FF3B30")
    XCTAssertEqual(
      describe(old, new),
      [
        #"PriceRow: Text "$84.30" became "$84.80""#, #"Text "Total" font 17 pt became 17 pt bold"#,
        #"Text "Total" colour #000000 became #333333"#, "Circle fill #007AFF became #FF3B30",
      ])
  }

  func testGrowthComesWithWhatItPushed() {
    XCTAssertEqual(
      describe(
        button("Buy", height: 44) + rows(["a", "b", "c"], from: 44),
        button("Buy", height: 52) + rows(["a", "b", "c"], from: 52)),
      [#"Button "Buy" grew from 44 to 52 pt high; 6 elements below moved down 8 pt"#])
  }

  func testAControlAndItsLabelChangeOnce() {
    XCTAssertEqual(
      describe(button("Buy", height: 44), button("Order", height: 44)),
      [#"Button "Buy" became "Order""#])
    XCTAssertEqual(describe([], button("Buy", height: 44)), [#"Button "Buy" was added"#])
  }

  func testAPaddingComesBeforeWhatItResized() {
    func card(_ inset: Double) -> [DrawnElement] {
      let frame = (0.0, 0.0, 200.0, 20 + 2 * inset)
      return [
        element("Rectangle", at: frame, owner: "Card"),
        element("Padding", "\(inset) 4 \(inset) 4", at: frame, owner: "Card"),
        element("Text", "Hi", at: (4, inset, 20, 20), owner: "Card"),
      ] + rows(["a"], from: frame.3)
    }
    XCTAssertEqual(
      describe(card(16), card(24)),
      [
        #"Card: vertical padding around Text "Hi" grew from 16 to 24 pt; 2 elements below moved "#
          + #"down 16 pt; Text "Hi" moved down 8 pt"#,
        "Card: Rectangle grew from 52 to 68 pt high",
      ])
  }

  func testARowInTheMiddleIsAddedOrRemoved() {
    let (short, long) = (rows(["a", "c", "d"]), rows(["a", "b", "c", "d"]))
    XCTAssertEqual(
      describe(short, long),
      [#"Text "b" was added; 4 elements moved down 20 pt"#, "Circle was added"])
    XCTAssertEqual(
      describe(long, short),
      [#"Text "b" was removed; 4 elements below moved up 20 pt"#, "Circle was removed"])
  }

  func testCountersThatAdvanceAreEditsAndSwapsAreMoves() {
    XCTAssertEqual(
      describe(rows(["1", "2"]), rows(["2", "3"])),
      [#"Text "1" became "2""#, #"Text "2" became "3""#])
    XCTAssertEqual(
      describe(rows(["a", "b"]), rows(["b", "a"])).filter {
        $0.contains("became") || $0.contains("was")
      }, [])
  }

  func testACascadeOfMovesIsSummedUp() {
    func column(pitch: Double) -> [DrawnElement] {
      (0..<10).map { element("Text", "\($0)", at: (0, Double($0) * pitch, 9, 9)) }
    }
    XCTAssertEqual(
      describe(column(pitch: 10), column(pitch: 12)),
      [
        #"Text "1" moved down 2 pt"#, #"Text "2" moved down 4 pt"#,
        "7 more elements moved by other amounts",
      ])
  }

  func testOneShapeBecomesAnother() {
    XCTAssertEqual(
      describe([element("Circle", at: (0, 0, 9, 9))], [element("Rectangle", at: (0, 0, 9, 9))]),
      ["Circle became Rectangle"])
  }

  func testLongTextsShowWhereTheyDiffer() {
    let start = String(repeating: "x", count: 100)
    let shown = "…" + start.prefix(20)
    XCTAssertEqual(
      describe(rows([start + "a\nb"]), rows([start + "c"])),
      [#"Text "\#(shown)a\nb" became "\#(shown)c""#])
  }

  func testTenThousandElementsGiveAShortAnswer() {
    let texts = (0..<5000).map(String.init)
    XCTAssertEqual(
      describe(rows(texts), rows(texts, color: "#FF0000")),
      ["Circle fill #000000 became #FF0000 (and 4999 more alike)"])
    XCTAssertEqual(
      describe(rows(texts), rows(texts, from: 8)),
      [#"Text "0" and 9999 other elements moved down 8 pt"#])
    let rewritten = describe(rows(texts), rows(texts.map { $0 + "!" }))
    XCTAssertEqual(rewritten.suffix(2), [#"Text "18" became "18!""#, "and 4981 more changes"])
  }
}
