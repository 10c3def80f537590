import XCTest

/// The options and modifiers that decide what a picture shows.
final class ControlTests: XCTestCase {
  func testScrollViewsGrowByTheOptionOrTheModifier() throws {
    let sandbox = try makeSandbox([
      "P.swift": """
      import SwiftUI
      var rows: some View {
        ScrollView {
          LazyVStack(spacing: 0) {
            ForEach(0..<30) { ($0 == 29 ? Color.black : .red).frame(height: $0 < 10 ? 5 : 10) }
          }
        }
      }
      #Preview("Plain", traits: .fixedLayout(width: 9, height: 40)) { rows }
      #Preview("Always", traits: .fixedLayout(width: 9, height: 40)) { VStack { rows.snapshotExpanded() } }
      #Preview("Never", traits: .fixedLayout(width: 9, height: 40)) { rows.snapshotExpanded(false) }
      #Preview("Short", traits: .fixedLayout(width: 9, height: 400)) { rows }
      """
    ])
    func heights(_ options: String...) throws -> [Int?] {
      let arguments = ["render", "--output", "out", "--scale", "1", "--json"] + options
      let outcome = try sandbox.start(arguments).wait().expect(0)
      return try ["Plain", "Always", "Never", "Short"].map {
        try outcome.entry("Main/P/\($0)").height
      }
    }
    XCTAssertEqual(try heights(), [40, 250, 40, 400])
    XCTAssertEqual(try heights("--expand-scroll-views"), [250, 250, 40, 400])
    let picture = try sandbox.picture("out/Main/P/Plain.png")
    XCTAssertEqual(picture[4, picture.height - 1], 0xFF00_0000)
  }

  func testADelayInTheSourceAdvancesOnlyItsOwnPreview() throws {
    let sandbox = try makeSandbox([
      "P.swift": """
      import SwiftUI
      struct Growing: View {
        @State private var width = 1.0
        var body: some View {
          Color.red.frame(width: width, height: 1).task {
            while (try? await Task.sleep(for: .seconds(1000))) != nil { width += 1 }
          }
        }
      }
      #Preview("Later", traits: .sizeThatFitsLayout) { Growing().snapshot(delay: 2500) }
      #Preview("Now", traits: .sizeThatFitsLayout) { Growing() }
      """
    ])
    let outcome = try sandbox.run("render", "--output", "out", "--scale", "1", "--json").expect(0)
    XCTAssertEqual(try outcome.report().snapshots.map(\.width), [3, 1])
  }
}
