import SwiftUICore
import XCTest

private struct Names: PreferenceKey {
  static var defaultValue: [String] { [] }
  static func reduce(value: inout [String], nextValue: () -> [String]) { value += nextValue() }
}

private struct Bounds: PreferenceKey {
  static var defaultValue: Anchor<CGRect>? { nil }
  static func reduce(value: inout Value, nextValue: () -> Value) { value = value ?? nextValue() }
}

@MainActor
final class PreferenceTests: XCTestCase {
  func testPreferencesReduceInOrderAndSettleBeforeDrawing() async throws {
    struct Screen: View {
      @State var names: [String] = []
      var body: some View {
        VStack {
          Color.red.preference(key: Names.self, value: ["lost"])
            .preference(key: Names.self, value: ["a"])
          GeometryReader { Color.red.preference(key: Names.self, value: ["\(Int($0.size.width))"]) }
          Text(names.joined(separator: " "))
        }
        .transformPreference(Names.self) { $0.append("z") }
        .onPreferenceChange(Names.self) { names = $0 }
      }
    }
    XCTAssertEqual(try Stage(Screen()).texts(), ["a 300 z"])
  }

  func testAnchorIsReadInTheOverlaysCoordinates() async throws {
    let view = box("source", 20, 10).anchorPreference(key: Bounds.self, value: .bounds) { $0 }
      .padding(.leading, 30)
      .overlayPreferenceValue(Bounds.self) { anchor in
        GeometryReader { proxy in
          let rect = anchor.map { proxy[$0] } ?? .zero
          box("copy", rect.width, rect.height).offset(x: rect.minX, y: rect.minY)
        }
      }
    try assertFrames(view, ["source": [155, 95, 20, 10], "copy": [155, 95, 20, 10]])
  }

  func testGeometryChangeReportsFramesInNamedSpaces() async throws {
    var frames: [CGRect] = []
    _ = try Stage(
      Color.red.onGeometryChange(for: CGRect.self) {
        $0.frame(in: .named("outer"))
      } action: {
        frames.append($0)
      }
      .padding(10).coordinateSpace(name: "outer").padding(5))
    XCTAssertEqual(frames, [CGRect(x: 10, y: 10, width: 270, height: 170)])
  }

  func testPreferredColorSchemeReachesTheWholeScreen() async throws {
    let drawing = try Stage(VStack { Text("a").preferredColorScheme(.dark) }).host.draw()
    XCTAssertEqual(drawing.displayList.background.hexadecimal, "#000000")
    XCTAssertEqual(drawing.elements.map(\.color), ["#FFFFFF"])
  }
}
