import StillsSnapshotModel
import SwiftUI
import XCTest

@MainActor
final class ButtonTests: XCTestCase {
  func testForegroundIsTheTintUnlessTheUserSetsOne() async throws {
    let button = Button("Go") {}
    XCTAssertEqual(try draw(button).text("Go").color, "#007AFF")
    XCTAssertEqual(try draw(button.tint(.green)).text("Go").color, "#34C759")
    XCTAssertEqual(try draw(button.foregroundStyle(.red)).text("Go").color, "#FF3B30")
    XCTAssertEqual(try draw(button.disabled(true)).text("Go").color, "#3C3C434D")
  }

  func testBorderedHeightsMatchIOS() async throws {
    let button = Button("Go") {}.buttonStyle(.borderedProminent)
    XCTAssertEqual(try draw(button).size.height, 34.33, accuracy: 0.01)
    XCTAssertEqual(
      try draw(button.controlSize(.large).dynamicTypeSize(.medium)).size.height, 49.5, accuracy: 0.2
    )
  }

  func testAStyleHasItsOwnEnvironmentAndCanUseTheNextStyleOut() async throws {
    struct Starred: ButtonStyle {
      @Environment(\.isEnabled) var isEnabled
      func makeBody(configuration: Configuration) -> some View {
        HStack {
          Text(isEnabled ? "on" : "off")
          configuration.label
        }
      }
    }
    struct Passing: PrimitiveButtonStyle {
      func makeBody(configuration: Configuration) -> some View {
        Button(configuration).disabled(true)
      }
    }
    let drawing = try draw(Button("Go") {}.buttonStyle(Passing()).buttonStyle(Starred()))
    XCTAssertEqual(drawing.texts, ["off", "Go"])
  }
}
