import SnapshotTesting
import SwiftUI
import Testing
import ViewInspector
import XCTest

private struct Outer: View {
  var body: some View { List { Section { Counter() } } }
}

private struct Runaway: View {
  @State private var count: Int = 0

  var body: some View {
    count += 1
    return Text("\(count)")
  }
}

final class StateTests: XCTestCase {
  @MainActor func testStateLastsAcrossInspectionsAndInNestedViews() async throws {
    let view = Outer()
    try view.inspect().find(button: "Add to Count").tap()
    try view.inspect().find(button: "Add to Count").tap()
    XCTAssertEqual(try view.inspect().find(Counter.self).actualView().count, 2)
  }

  @MainActor func testStateOfAnotherTestIsGone() async throws {
    try Outer().inspect().find(button: "Add to Count").tap()
    XCTAssertEqual(try Outer().inspect().find(Counter.self).actualView().count, 1)
  }

  func testEqualViewsDoNotShareState() throws {
    let (one, other) = (Counter(), Counter())
    try one.inspect().find(button: "Add to Count").tap()
    XCTAssertEqual(try one.inspect().strings.first, "Count: 1")
    XCTAssertEqual(try other.inspect().strings.first, "Count: 0")
  }

  func testAStepKeepsItsValueAndLeadsToCurrentOnes() throws {
    let stack = try Counter().inspect().vStack()
    let (before, button) = try (stack.text(0), stack.button(1))
    try button.tap()
    try button.tap()
    XCTAssertEqual(try [before.string(), stack.text(0).string()], ["Count: 0", "Count: 2"])
  }

  @MainActor func testOutsideChangesShowAtOnce() async throws {
    struct Profile: View {
      @Binding var age: Int
      @ObservedObject var model: Model

      var body: some View { Text("\(model.name), \(age)") }
    }
    let (age, model) = (Binding(wrappedValue: 36), Model())
    let view = try Profile(age: age, model: model).inspect()
    age.wrappedValue = 37
    XCTAssertEqual(try view.text().string(), "Ada, 37")
    model.name = "Grace"
    XCTAssertEqual(try view.text().string(), "Grace, 37")
  }

  @MainActor func testAChangeThatNothingAnnouncesIsFound() async throws {
    var name = "before"
    let view = try Screen { Text(name) }.inspect()
    name = "after"
    XCTAssertEqual(view.strings, ["after"])
  }

  @MainActor func testAViewThatNeverSettlesThrows() async {
    XCTAssertThrowsError(try Runaway().inspect()) {
      XCTAssertTrue("\($0)".hasPrefix("Runaway keeps changing its state"), "\($0)")
    }
  }

  @MainActor func testASnapshotShowsTheStateAfterATap() async throws {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    defer { try? FileManager.default.removeItem(at: folder) }
    func differs(_ view: InspectableView<ViewType.ClassifiedView>) -> Bool {
      verifySnapshot(
        of: view, as: .image, named: "one", record: .missing, snapshotDirectory: folder.path) != nil
    }
    _ = differs(try List { Counter(count: 1) }.frame(width: 200, height: 200).inspect())
    let view = try List { Counter() }.frame(width: 200, height: 200).inspect()
    XCTAssertTrue(differs(view))
    try view.find(button: "Add to Count").tap()
    XCTAssertFalse(differs(view))
  }
}

/// These run side by side, and off the main thread.
struct SwiftTestingStateTests {
  @Test(arguments: 1...3) func eachCaseHasItsOwnState(taps: Int) throws {
    for _ in 0..<taps { try Outer().inspect().find(button: "Add to Count").tap() }
    #expect(try Outer().inspect().strings.first == "Count: \(taps)")
  }

  @Test @MainActor func hostingRunsCallbacks() async throws {
    let view = WithState(value: "new") { text in
      Text(text.wrappedValue).onAppear { text.wrappedValue = "shown" }
    }
    try await ViewHosting.host(view) { #expect($0.value == "shown") }
  }
}
