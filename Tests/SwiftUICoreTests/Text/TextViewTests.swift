import StillsRasterizer
import SwiftUICore
import XCTest

@MainActor
final class TextViewTests: XCTestCase {
  private let sentence: Text = Text("The quick brown fox jumps over the lazy dog")

  private func font(_ view: some View) throws -> String? {
    try FittedPicture(view).elements("Text").first?.font
  }

  func testLineHeightsAreThoseOfIOS() async throws {
    XCTAssertEqual(try FittedPicture(Text("a")).size.height, 61.0 / 3)
    XCTAssertEqual(
      try FittedPicture(Text("a").lineLimit(10, reservesSpace: true)).size.height, 655.0 / 3)
    XCTAssertEqual(try FittedPicture(Text("1\n2\n3\n4\n5").font(.title), scale: 1).size.height, 170)
    XCTAssertEqual(try FittedPicture(Text("1\n2").lineSpacing(10)).size.height, 157.0 / 3)
  }

  func testDefaultGaps() async throws {
    let stack = VStack {
      Color.red.frame(width: 10, height: 10)
      Text("a")
      Text("b")
      Color.red.frame(width: 10, height: 10)
    }
    let expected = 20 + 2 * 61.0 / 3 + 6.43 + 2 + 10.64
    XCTAssertEqual(try FittedPicture(stack, scale: 3).size.height, expected, accuracy: 0.34)
  }

  func testBaselinesLineUp() async throws {
    let row = HStack(alignment: .lastTextBaseline) {
      Text("a\nb")
      Text("c").font(.largeTitle)
    }
    let baselines = try FittedPicture(row).drawing.displayList.items.compactMap { item -> Double? in
      if case .glyphs(let run, _) = item { run.glyphs.first?.position.y } else { nil }
    }
    XCTAssertEqual(baselines.count, 3)
    XCTAssertEqual(baselines[1], baselines[2], accuracy: 1e-9)
  }

  func testFontsResolve() async throws {
    XCTAssertEqual(try font(Text("a").font(.headline)), "17 pt semibold")
    XCTAssertEqual(try font(Text("a").bold()), "17 pt semibold")
    XCTAssertEqual(try font(Text("a").bold().font(.title)), "28 pt bold")
    XCTAssertEqual(
      try font(Group { Text("a").fontWeight(.light) }.fontWeight(.black).fontDesign(.serif)),
      "17 pt light serif")
    XCTAssertEqual(try font(Text("a").dynamicTypeSize(.accessibility5)), "53 pt")
    XCTAssertEqual(
      try font(
        Text("a").dynamicTypeSize(...DynamicTypeSize.xLarge).dynamicTypeSize(.accessibility5)),
      "19 pt")
    XCTAssertEqual(try font(Text("a").font(.system(size: 20)).dynamicTypeSize(.xSmall)), "20 pt")
    XCTAssertEqual(
      try font(Text("a").font(Font(UIFont.boldSystemFont(ofSize: 9)))), "9 pt semibold")
  }

  func testCustomFontScalesAndIsNamedWhenMissing() async throws {
    let picture = try FittedPicture(
      Text("a").font(.custom("Nowhere", size: 22)).environment(\.sizeCategory, .extraLarge))
    XCTAssertEqual(picture.elements("Text").first?.font, "Nowhere 24 pt")
    XCTAssertEqual(picture.drawing.warnings.map { $0.contains("\"Nowhere\"") }, [true])
  }

  func testScaledMetric() async throws {
    struct Square: View {
      @ScaledMetric var side: CGFloat = 22
      var body: some View { Color.red.frame(width: side, height: side) }
    }
    XCTAssertEqual(try FittedPicture(Square()).size.width, 22)
    XCTAssertEqual(try FittedPicture(Square().dynamicTypeSize(.accessibility1)).size.width, 34)
  }

  func testLimitsAndCase() async throws {
    XCTAssertEqual(try FittedPicture(sentence.lineLimit(1), width: 105).lines, ["The quick b…"])
    XCTAssertEqual(try FittedPicture(sentence.lineLimit(1...2), width: 105).lines.count, 2)
    XCTAssertEqual(try FittedPicture(Text("Straße").textCase(.uppercase)).lines, ["STRASSE"])
  }

  func testEveryModifierChangesThePicture() async throws {
    let text = Text("Wave 11 Wave\nfi")
    let gradient = LinearGradient(colors: [.red, .blue], startPoint: .leading, endPoint: .trailing)
    let views: [any View] = [
      text, text.bold(), text.italic(), text.monospaced(), text.monospacedDigit(), text.kerning(1),
      text.tracking(2), text.baselineOffset(3), text.underline(), text.underline(color: .red),
      text.underline(pattern: .dot), text.strikethrough(), text.fontWidth(.expanded),
      text.fontDesign(.rounded), text.textScale(.secondary), text.font(.body.smallCaps()),
      text.font(.body.leading(.tight)), text.foregroundStyle(.secondary),
      text.foregroundStyle(gradient), text.multilineTextAlignment(.center),
      text.environment(\.layoutDirection, .rightToLeft), text.redacted(reason: .placeholder),
    ]
    let pictures = try views.map { try FittedPicture(AnyView($0), scale: 1).bitmap.pixels }
    XCTAssertEqual(Set(pictures).count, views.count)
  }

  func testRedactionIsAsWideAsOnIOSAndHidesTheLetters() async throws {
    func redacted(_ string: String) throws -> FittedPicture {
      try FittedPicture(
        Text(string).font(.system(size: 14)).redacted(reason: .placeholder), scale: 2)
    }
    let picture = try redacted("California")
    XCTAssertEqual(picture.size.width, 71, accuracy: 0.5)
    XCTAssertEqual(picture.bitmap[70, 16] & 0xFF, 214)
    XCTAssertEqual(picture.bitmap, try redacted("Washington").bitmap)
  }
}
