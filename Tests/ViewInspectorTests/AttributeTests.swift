import SwiftUI
import ViewInspector
import XCTest

private struct Badged: ViewModifier {
  @State private var count: Int = 0

  func body(content: Self.Content) -> some View {
    HStack {
      content.padding(.top, 15)
      Button("Badge \(count)") { count += 1 }
    }
  }
}

final class AttributeTests: XCTestCase {
  @MainActor func testTextAttributes() async throws {
    let view = VStack { Text("ab").bold() + Text("cd").kerning(2) }.font(.headline).foregroundColor(
      .red)
    let attributes = try view.inspect().vStack().text(0).attributes()
    XCTAssertEqual(try attributes.font(), .headline)
    XCTAssertEqual(try attributes.foregroundColor(), .red)
    XCTAssertTrue(try attributes[..<2].isBold())
    XCTAssertEqual(try attributes[2...].kerning(), 2)
    assertThrows(try attributes.isBold(), "Modifier 'bold' is applied only to a subrange")
    assertThrows(try attributes[9...].font(), "Invalid text range")
    XCTAssertEqual(try Font.system(size: 13, weight: .heavy).weight(), .heavy)
  }

  @MainActor func testTextIsReadInALocale() async throws {
    let text = try Text("\(1234.5, format: .number)").inspect().text()
    XCTAssertEqual(try text.string(), "1,234.5")
    XCTAssertEqual(try text.string(locale: Locale(identifier: "de")), "1.234,5")
  }

  @MainActor func testATextKeepsItsOwnSpokenLabel() async throws {
    let text: Text = Text("★").accessibilityLabel(Text("Starred")) + Text(" 3")
    XCTAssertEqual(
      try text.inspect().find(viewWithAccessibilityLabel: "Starred").text().string(), "★ 3")
  }

  @MainActor func testAStacksOwnValues() async throws {
    let stack = try HStack(alignment: .top, spacing: 3) { Spacer(minLength: 4) }.inspect().hStack()
    XCTAssertEqual(try stack.alignment(), .top)
    XCTAssertEqual(try [stack.spacing(), stack.spacer(0).minLength()], [3, 4])
  }

  @MainActor func testModifierReaders() async throws {
    let shape = try Circle().trim(from: 0, to: 0.5).fill(Color.blue).frame(width: 5, height: 6)
      .padding(2).padding(.top, 3).border(Color.red, width: 7).background(Color.green)
      .cornerRadius(8).opacity(0.5).inspect().shape()
    XCTAssertEqual(try shape.trim().to, 0.5)
    XCTAssertEqual(try shape.fillShapeStyle(Color.self), .blue)
    XCTAssertEqual(try [shape.fixedWidth(), shape.fixedHeight(), shape.cornerRadius()], [5, 6, 8])
    XCTAssertEqual(try shape.padding(), EdgeInsets(top: 5, leading: 2, bottom: 2, trailing: 2))
    XCTAssertEqual(try shape.border(Color.self).width, 7)
    XCTAssertEqual(try shape.background().color().value(), .green)
    XCTAssertEqual(try shape.opacity(), 0.5)
  }

  @MainActor func testAModifierAlone() async throws {
    let content = try Badged().inspect().hStack().viewModifierContent(0)
    XCTAssertTrue(content.hasPadding(.top))
    XCTAssertFalse(content.hasPadding(.bottom))
    XCTAssertEqual(try content.padding(.top), 15)
  }

  @MainActor func testAnAppliedModifierHasState() async throws {
    let text = try Text("Inbox").modifier(Badged()).inspect().text()
    try text.modifier(Badged.self).hStack().button(1).tap()
    XCTAssertEqual(
      try text.find(button: "Badge 1").pathToRoot, "text().modifier(Badged.self).hStack().button(1)"
    )
    XCTAssertEqual(try text.padding(.top), 15)
    assertThrows(
      try text.modifier(Badged.self, 1), "Text does not have 'Badged' modifier at index 1")
  }
}
