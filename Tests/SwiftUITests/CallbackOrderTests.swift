import SwiftUI
import XCTest

@MainActor
final class CallbackOrderTests: XCTestCase {
  func testOnAppearSeesTheSizeThatTheBarsLeave() async throws {
    var heights: [CGFloat] = []
    let drawing = try drawScreen(
      NavigationStack {
        GeometryReader { proxy in Color.red.onAppear { heights.append(proxy.size.height) } }
          .navigationTitle("Title")
      })
    let content = try XCTUnwrap(drawing.all("Color").first { $0.color == "#FF3B30" })
    XCTAssertEqual(heights.count, 1)
    XCTAssertEqual(heights[0], content.frame.height, accuracy: 0.34)
    XCTAssertLessThan(heights[0], 844 - 47 - 34 - 44)
  }
}
