import XCTest

@testable import StillsBuilder

final class TracingTests: XCTestCase {
  /// Each error as its declaration and message.
  private func errors(in files: [String: String]) throws -> [String] {
    try Sample(files).build().errors.map { "\($0.declaration): \($0.message)" }
  }

  func testWhatAMissingModuleCostsIsExplainedAllTheWayDown() throws {
    let files = [
      "Store.swift": """
      import MapKit
      final class Store: MKBase {
        var region: MKRegion = MKRegion()
        override func refresh() { super.refresh(); inherited() }
      }
      struct Place: Equatable { var name: String; var pin: MKPin }
      """,
      "Screen.swift": """
      import SwiftUI
      func same(_ one: Place, _ other: Place) -> Bool { one.pin == other.pin }
      struct Screen: View {
        let store: Store
        var body: some View {
          VStack {
            Text(store.region.name)
            Text(store.inheritedTitle).mapStyle(.flat)
          }
        }
      }
      """,
    ]
    XCTAssertEqual(try errors(in: files), [])
  }

  func testOnlyTheFirstCauseOfAMistakeIsReported() throws {
    let files = [
      "Cart.swift": "struct Cart { var count: Itn = 0 }",
      "Use.swift": "func total(of cart: Cart) -> Int { cart.count * 2 }",
    ]
    XCTAssertEqual(try errors(in: files), ["Cart.count: cannot find type 'Itn' in scope"])
  }

  func testAMissingModuleExcusesNoMistakeBesideIt() throws {
    let source = """
      import ChartKit
      import SwiftUI
      struct Cart { var title = "" }
      struct Sales: View {
        let cart = Cart()
        var body: some View {
          VStack {
            Chart { BarMark(x: 1) }
            Text("a").paddign()
            Text(cart.subtitle)
            Text(deleted)
          }
        }
        func buried() { plot(BarMark(x: 2)); _ = Carrt() }
        func twice(_ count: Int) -> Int { count * "two" }
      }
      """
    let found = try Sample(["Sales.swift": source]).build().errors
    XCTAssertEqual(found.map(\.line), [9, 10, 11, 14, 15], "\(found)")
  }

  func testAMisspelledImportIsNoMissingModule() throws {
    XCTAssertEqual(
      try errors(in: ["A.swift": "import Foundaton\nimport ARKit\nimport SwiftUIX\nlet a = 1"]),
      ["import Foundaton: no such module 'Foundaton'"])
  }

  func testTheUsersOwnIsolationIsChecked() throws {
    let found = try errors(in: ["A.swift": "@MainActor func draw() {}\nfunc load() { draw() }"])
    XCTAssertEqual(found.map { $0.prefix(33) }, ["load: call to main actor-isolated"])
  }

  func testFoundationsCallbacksMayUseTheMainActorAsOnIOS() throws {
    let source = """
      func later(_ work: @escaping @Sendable () -> Void) {}
      @MainActor final class Sync {
        var count = 0
        init() {
          _ = NotificationCenter.default.addObserver(forName: nil, object: nil, queue: .main) { _ in
            if self.count > 0 { print("again") }
          }
        }
        func tick() { _ = Timer(timeInterval: 1, repeats: false, block: { _ in self.count += 1 }) }
        func wrong() { later { self.count += 1 } }
      }
      """
    XCTAssertEqual(
      try Sample(["A.swift": source]).build().errors.map(\.declaration), ["Sync.wrong"])
  }

  func testAnErrorHasItsLineHoweverLinesEnd() throws {
    for end in ["\r\n", "\r"] {
      let source = ["let one = 1", "", "func two() -> Int { three }", ""].joined(separator: end)
      XCTAssertEqual(
        try Sample(["A.swift": source]).build().errors.map(\.line), [3], end.debugDescription)
    }
  }

  func testNamesThatAreClose() {
    for (name, other) in [
      ("Txet", "Text"), ("padding", "pading"), ("foregrondColr", "foregroundColor"),
    ] {
      XCTAssertTrue(Spelling.areClose(name, other), name)
    }
    for (name, other) in [("MKMapScreen", "MapScreen"), ("Item", "items"), ("BarMark", "BarMask2")]
    {
      XCTAssertFalse(Spelling.areClose(name, other), name)
    }
  }
}
