import SwiftUI
import XCTest

@MainActor
final class CallbackOrderTests: XCTestCase {
  func testTheNewViewAppearsBeforeTheOldOneDisappears() async throws {
    struct Swap: View {
      @State private var page: Int = 1
      @State private var events: String = ""

      var body: some View {
        Text(events).onAppear { (events, page) = (events + "+\(page)", 2) }
          .onDisappear { [page] in events += "-\(page)" }.id(page)
      }
    }
    XCTAssertEqual(try drawScreen(Swap()).all("Text").map(\.text), ["+1+2-1"])
  }

  func testOnlyTheOlderOnChangeRunsTheClosureFromBeforeTheChange() async throws {
    struct Watcher: View {
      @State private var value: Int = 1
      @State private var seen: String = ""

      var body: some View {
        Text(seen).onChange(of: value) { [value] new in seen += "\(value)\(new)" }
          .onChange(of: value) { [value] old, new in seen += " \(value)\(old)\(new)" }
          .onAppear { value = 2 }
      }
    }
    XCTAssertEqual(try drawScreen(Watcher()).all("Text").map(\.text), ["12 212"])
  }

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
