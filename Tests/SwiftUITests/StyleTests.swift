import SwiftUI
import XCTest

final class StyleTests: XCTestCase {
  private struct Nesting: DisclosureGroupStyle {
    func makeBody(configuration: Configuration) -> some View {
      Text("+")
      configuration.content.disclosureGroupStyle(self)
    }
  }

  @MainActor func testAStyleCanPassItselfOnToItsContent() async throws {
    let groups = DisclosureGroup("a") { DisclosureGroup("b") { Text("inner") } }
    let drawing = try draw(VStack { groups.disclosureGroupStyle(Nesting()) })
    XCTAssertEqual(drawing.texts, ["+", "+", "inner"])
  }

  func testUIKitsUnderlinesBecomeLineStyles() {
    XCTAssertEqual(Text.LineStyle(nsUnderlineStyle: .single), .single)
    XCTAssertEqual(
      Text.LineStyle(nsUnderlineStyle: [.single, .patternDash]), Text.LineStyle(pattern: .dash))
    XCTAssertNil(Text.LineStyle(nsUnderlineStyle: []))
    XCTAssertNil(Text.LineStyle(nsUnderlineStyle: .double))
  }
}
