import XCTest

/// Seeing one file's views, reading them and acting on them.
final class LookingTests: XCTestCase {
  private func makeShop() throws -> Sandbox {
    try makeSandbox([
      "Package.swift": """
      // swift-tools-version: 5.9
      import PackageDescription
      let package = Package(name: "Shop", targets: [.target(name: "Shop"), .target(name: "Kit")])
      """,
      "Sources/Kit/Badge.swift": """
      import SwiftUI
      private struct Badge: View { var body: some View { Text("New") } }
      """,
      "Sources/Shop/Item.swift": """
      import SwiftUI
      struct Item { let name: String; static let sample = Item(name: "Green tea from the high mountains") }
      #Preview { Text("Other") }
      """,
      "Sources/Shop/Row.swift": """
      import SwiftUI

      struct Row: View {
        let item: Item
        @State private var count = 0
        var body: some View {
          HStack {
            Text(item.name).font(.headline).lineLimit(1).frame(width: 120)
            Text("\\(count) cups").foregroundStyle(Color(red: 1, green: 0, blue: 0))
            Button("Add") { Task { try await Task.sleep(for: .seconds(1)); count += 1 } }
          }
          .padding(.vertical, 10)
        }
      }

      #Preview { Row(item: .sample) }

      """,
      "snapshot.json": #"{"scale": 1}"#,
    ])
  }

  func testAFileMeansItsPreviewsInItsModule() throws {
    let shop = try makeShop()
    let row = "Sources/Shop/Row.swift"
    let drawn = try shop.run("render", row).expect(0)
    XCTAssertEqual(drawn.output.split(separator: "\n").first, ".stills/rendered/Shop/Row/1.png")
    XCTAssertFalse(shop.exists(".stills/rendered/Shop/Item"))
    for filter in [row, "./" + row, "Row.swift", shop.url(row).path] {
      XCTAssertEqual(
        try shop.run("list", "--json", "--filter", filter).statuses(), ["Shop/Row/1": "listed"])
    }
    try shop.run("record").expect(0)
    XCTAssertEqual(
      try shop.run("verify", row, "--json").expect(0).statuses(), ["Shop/Row/1": "passed"])
    try shop.run("record", row, "--prune").expect(0)
    XCTAssert(shop.exists("__Snapshots__/Shop/Item/1.png"))

    try shop.write("import SwiftUI\n#Preview { Text(\"Stray\") }\n", to: "Notes/Stray.swift")
    try shop.run("render", "Notes/Stray.swift").expect(
      0, saying: "Main/Stray/1.png", "compiled alone")
  }

  func testAnExpressionIsDrawnInAFilesScope() throws {
    let shop = try makeShop()
    let badge = "Sources/Kit/Badge.swift"
    let before = try shop.data(badge)
    let drawn = try shop.run("render", badge, "--view", "Badge()", "--tree").expect(0)
    drawn.expect(0, saying: "Kit/Badge/view.png", "Text \"New\"", "Badge Sources/Kit/Badge.swift:2")
    XCTAssertEqual(try shop.data(badge), before)
    try shop.run("render", badge, "--view", "Bagde()").expect(
      2, saying: "--view 'Bagde()'", "cannot find")
    try shop.run("render", badge, "--view", "Badge(").expect(2, saying: "syntax error")
    try shop.run("render", badge).expect(2, saying: "no previews", "--view")
    try shop.run("render", "--view", "Badge()").expect(2, saying: "needs a Swift file")
  }

  func testTheTreeSaysWhatIsOnTheScreen() throws {
    let outcome = try makeShop().run("render", "Sources/Shop/Row.swift", "--tree", "--json").expect(
      0)
    let lines = try XCTUnwrap(outcome.entry("Shop/Row/1").tree).split(separator: "\n")
    let patterns = [
      #"Row Sources/Shop/Row.swift:3  \d+,\d+ \d+×4[01]"#,
      #"  Text "Green tea from the high mountains"  \[truncated to "Green.*…"\]  .*  17 pt semibold #000000"#,
      #"  Text "0 cups"  \d+,\d+ \d+×2[01]  17 pt #FF0000"#, #"  Button "Add"  .*  17 pt #0088FF"#,
    ]
    XCTAssertEqual(lines.count, patterns.count, "\(lines)")
    for (line, pattern) in zip(lines, patterns) {
      XCTAssertNotNil(try line.wholeMatch(of: Regex(pattern)), "\(line)")
    }
  }

  func testAnIfLeavesNoLineAndHidesNoFinding() throws {
    let source = """
      import SwiftUI
      struct Note: View {
        var isShown = true
        var body: some View {
          VStack { if isShown { VStack { Text("Faint").foregroundStyle(Color(white: 0.93)); Text("Plain") } } }
        }
      }
      #Preview { Note() }
      """
    let sandbox = try makeSandbox(["Note.swift": source])
    let outcome = try sandbox.run("render", "--tree", "--json").expect(0)
    let tree = try XCTUnwrap(outcome.entry("Main/Note/1").tree)
    XCTAssertEqual(tree.split(separator: "\n").count, 3, tree)
    try sandbox.run("audit").expect(1, saying: "contrast", "Faint")
  }

  func testALongScreenIsShortenedWhereItRepeats() throws {
    let source = """
      import Charts
      import SwiftUI
      struct Line: View {
        let number: Int
        var body: some View { HStack { Image(systemName: "star"); Text("Tea \\(number)"); Text("£3") } }
      }
      #Preview { VStack { Chart { SectorMark(angle: .value("Cups", 1)) }.frame(height: 50); ForEach(1..<21) { Line(number: $0) } } }
      """
    let outcome = try makeSandbox(["Lines.swift": source]).run("render", "--tree", "--json").expect(
      0)
    let tree = try XCTUnwrap(outcome.entry("Main/Lines/1").tree)
    XCTAssertEqual(tree.split(separator: "\n").count, 24, tree)
    XCTAssert(
      tree.hasPrefix("Chart  ") && tree.contains(#"Line Lines.swift:3  "Tea 20" "£3"  "#), tree)
  }

  func testStepsInAnOverrideAreASnapshotOfTheirOwn() throws {
    let shop = try makeShop()
    try shop.run("render", "--filter", "Row", "--tree", "--step", "tap Add").expect(
      0, saying: "\"0 cups\"")
    try shop.run("render", "--filter", "Row", "--tree", "--step", "tap Add", "--step", "wait 1")
      .expect(0, saying: "\"1 cups\"")
    try shop.run("render", "--step", "tap").expect(2, saying: "--step", "not a step")
    try shop.write(
      #"{"scale": 1, "overrides": [{"match": "*/Row/*", "steps": {"added": ["tap \"Add\"", "wait 2"]}}]}"#,
      to: "snapshot.json")
    try shop.run("record").expect(0, saying: "Shop/Row/1.steps=added")
    try shop.edit("Sources/Shop/Row.swift", "count += 1", "count += 2")
    let outcome = try shop.run("verify", "--json").expect(1)
    XCTAssertEqual(
      try outcome.statuses().filter { $1 != "passed" }, ["Shop/Row/1.steps=added": "changed"])
    try shop.edit("Sources/Shop/Row.swift", "\"Add\"", "\"More\"")
    let lost = try shop.run("verify", "--json").expect(1).entry("Shop/Row/1.steps=added")
    XCTAssertEqual(lost.status, "failed")
    XCTAssertEqual(
      lost.message?.hasSuffix("The candidates are: \"More\"."), true, lost.message ?? "")
  }

  func testACroppedPictureChangesWithItsPadding() throws {
    let shop = try makeShop()
    try shop.write(#"{"overrides": [{"match": "*/Row/*", "crop": true}]}"#, to: "snapshot.json")
    let recorded = try shop.run("record", "--json").expect(0)
    XCTAssertEqual(try recorded.entry("Shop/Item/1").height, 2556)
    XCTAssertEqual(
      Double(try recorded.entry("Shop/Row/1").height ?? 0), 3 * (40.33 + 16), accuracy: 1.1)
    try shop.edit("Sources/Shop/Row.swift", ".vertical, 10", ".vertical, 14")
    try shop.run("verify").expect(1, saying: "vertical padding", "1 changed, 1 passed")
  }
}
