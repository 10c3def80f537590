import SwiftUI
import ViewInspector
import XCTest

private struct Page: View {
  var body: some View {
    VStack {
      HStack { Button("Deep") {} }.id(7)
      Text("Shallow").tag("tag").accessibilityLabel("Spoken").accessibilityIdentifier("name")
      Counter(title: "Laps").overlay(Text("Over"))
      NavigationLink("Onwards") { Page() }
    }
  }
}

final class SearchTests: XCTestCase {
  @MainActor func testOrders() async throws {
    let page = try Page().inspect()
    XCTAssertEqual(try page.find(ViewType.Text.self).string(), "Shallow")
    XCTAssertEqual(try page.find(ViewType.Text.self, traversal: .depthFirst).string(), "Deep")
    XCTAssertEqual(
      try page.find(ViewType.Text.self, traversal: .depthFirst, skipFound: 1).string(), "Shallow")
    XCTAssertEqual(page.strings, ["Deep", "Shallow", "Laps: 0", "Add to Laps", "Over", "Onwards"])
    XCTAssertEqual(page.findAll(ViewType.Slider.self).count, 0)
    assertThrows(try page.find(text: "None"), "Search did not find a match")
    assertThrows(
      try page.find(ViewType.Button.self, skipFound: 5), "Search did only find 2 matches")
  }

  @MainActor func testEachFormOfFind() async throws {
    let page = try Page().inspect()
    let paths = try [
      page.find(button: "Deep").pathToRoot, page.find(navigationLink: "Onwards").pathToRoot,
      page.find(viewWithId: 7).pathToRoot, page.find(viewWithTag: "tag").pathToRoot,
      page.find(viewWithAccessibilityLabel: "Spoken").pathToRoot,
      page.find(viewWithAccessibilityIdentifier: "name").pathToRoot,
      page.find(ViewType.HStack.self, containing: "Deep").pathToRoot,
      page.find(Counter.self, containing: "Laps: 0").pathToRoot, page.find(text: "Over").pathToRoot,
    ]
    let expected = [
      "hStack(0).button(0)", "navigationLink(3)", "hStack(0)", "text(1)", "text(1)", "text(1)",
      "hStack(0)", "view(Counter.self, 2)", "view(Counter.self, 2).overlay().text()",
    ]
    XCTAssertEqual(paths, expected.map { "view(Page.self).vStack()." + $0 })
  }

  @MainActor func testConditionsAndRelations() async throws {
    let page = try Page().inspect()
    let counter = try page.find(Counter.self) { try $0.actualView().title == "Laps" }
    XCTAssertEqual(
      try counter.find(ViewType.Button.self).labelView().text().string(), "Add to Laps")
    XCTAssertEqual(try page.find { try $0.id() == AnyHashable(7) }.hStack().count, 1)
    let stack = try page.find(text: "Laps: 0").find(ViewType.VStack.self, relation: .parent)
    XCTAssertEqual(stack.count, 2)
    XCTAssertEqual(page.findAll(Counter.self).count, 1)
  }

  @MainActor func testAMissingObjectStopsOnlyItsOwnView() async throws {
    let view = HStack {
      Greeting()
      Text("Beside")
    }
    let missing = #"Greeting is missing EnvironmentObjects: ["model: Model"]"#
    XCTAssertEqual(try view.inspect().strings, ["Beside"])
    assertThrows(try view.inspect().hStack().view(Greeting.self, 0).text(), missing)
    assertThrows(
      try view.inspect().find(text: "Hello, Ada"),
      "Search did not find a match. Possible blockers: \(missing)")
    XCTAssertEqual(try view.environmentObject(Model()).inspect().strings, ["Hello, Ada", "Beside"])
  }

  @MainActor func testRowsOffScreenAreFoundAndKeepTheirState() async throws {
    let list = List(0..<60, id: \.self) { Counter(title: "\($0)") }
    let lazy = ScrollView { LazyVStack { ForEach(0..<60) { Counter(title: "\($0)") } } }
    for view in try [list.inspect(), lazy.inspect()] {
      for title in ["0", "59", "59"] { try view.find(button: "Add to \(title)").tap() }
      XCTAssertEqual(
        view.strings.filter { $0.contains(":") && !$0.hasSuffix(": 0") }, ["0: 1", "59: 2"])
    }
  }
}
