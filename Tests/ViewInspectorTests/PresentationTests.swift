import SwiftUI
import ViewInspector
import XCTest

private struct Closable: View {
  @Environment(\.dismiss) private var dismiss: DismissAction

  var body: some View { Button("Close") { dismiss() } }
}

private struct WrappedSheet<Popup: View>: ViewModifier, PopupPresenter {
  let isPresented: Binding<Bool>
  let onDismiss: (() -> Void)?
  let popupBuilder: () -> Popup

  func body(content: Content) -> some View {
    content.sheet(isPresented: isPresented, onDismiss: onDismiss, content: popupBuilder)
  }
}

final class PresentationTests: XCTestCase {
  @MainActor func testALinkLeadsToItsDestination() async throws {
    let link = try NavigationLink("Open") { Counter(title: "Laps") }.inspect().navigationLink()
    XCTAssertEqual(try link.labelView().text().string(), "Open")
    XCTAssertEqual(try link.view(Counter.self).actualView().title, "Laps")
  }

  @MainActor func testALinkWithABinding() async throws {
    let view = try WithState(value: false) { isActive in
      NavigationView { NavigationLink("Open", destination: Counter(), isActive: isActive) }
    }.inspect()
    let link = try view.find(navigationLink: "Open")
    XCTAssertEqual(view.strings, ["Open"])
    try link.activate()
    XCTAssertTrue(try link.isActive())
    try view.find(button: "Add to Count").tap()
    XCTAssertEqual(view.strings.first, "Count: 1")
    try link.deactivate()
    XCTAssertEqual(view.strings, ["Open"])
  }

  @MainActor func testAValueIsPushed() async throws {
    let view = try NavigationStack {
      NavigationLink("Open", value: 4).navigationDestination(for: Int.self) { Text("Page \($0)") }
    }.inspect()
    let link = try view.find(navigationLink: "Open")
    XCTAssertEqual(try link.navigationDestination(for: 9).text().string(), "Page 9")
    XCTAssertEqual(view.strings, ["Open"])
    try link.activate()
    XCTAssertEqual(view.strings, ["Open", "Page 4"])
    try view.find(ViewType.NavigationDestination.self).set(isPresented: false)
    XCTAssertFalse(try link.isActive())
  }

  @MainActor func testAStockSheetOpensAndCloses() async throws {
    let view = try WithState(value: false) { isShown in
      List {
        Button("Show") { isShown.wrappedValue = true }.sheet(isPresented: isShown) { Closable() }
      }
    }.inspect()
    assertThrows(try view.list().button(0).sheet(), "View for Sheet is absent")
    try view.find(button: "Show").tap()
    try view.list().button(0).sheet().view(Closable.self).button().tap()
    XCTAssertEqual(view.strings, ["Show"])
  }

  @MainActor func testAWrappedSheetCallsOnDismissOnceHostedOrNot() async throws {
    var dismissals = 0
    let isShown = Binding(wrappedValue: true)
    let view = Screen {
      Text("").modifier(
        WrappedSheet(isPresented: isShown, onDismiss: { dismissals += 1 }) { Text("In") })
    }
    XCTAssertEqual(view.pathOfText("In"), "view(Screen<EmptyView>.self).text().sheet().text()")
    try view.inspect().text().sheet().dismiss()
    XCTAssertEqual(dismissals, 1)
    isShown.wrappedValue = true
    try await ViewHosting.host(view) { try view.inspect().text().sheet().dismiss() }
    XCTAssertEqual(dismissals, 2)
  }

  @MainActor func testACoverShowsOnlyWhatTheUserWrote() async throws {
    let isShown = Binding(wrappedValue: true)
    let text = try Text("").fullScreenCover(isPresented: isShown) { AnyView(Text("In")) }.inspect()
      .text()
    XCTAssertEqual(try text.fullScreenCover().anyView().text().string(), "In")
    try text.fullScreenCover().dismiss()
    assertThrows(try text.fullScreenCover(), "View for FullScreenCover is absent")
  }

  @MainActor func testAlerts() async throws {
    var chosen: [String] = []
    let isShown = Binding(wrappedValue: true)
    let text = try Text("")
      .alert("Sure?", isPresented: isShown) { Button("Yes") { chosen.append("yes") } }
      .alert(isPresented: isShown) {
        Alert(title: Text("Old"), dismissButton: .destructive(Text("No")) { chosen.append("no") })
      }.inspect().text()
    XCTAssertEqual(try text.alert().title().string(), "Sure?")
    try text.alert().actions().button().tap()
    XCTAssertEqual(try text.alert(1).primaryButton().style(), .destructive)
    try text.alert(1).primaryButton().tap()
    XCTAssertEqual(chosen, ["yes", "no"])
    assertThrows(try text.alert(), "View for Alert is absent")
  }

  @MainActor func testAToolbarButtonChangesItsScreen() async throws {
    let view = try WithState(value: 0) { count in
      Text("\(count.wrappedValue)").navigationTitle("Title").toolbar {
        ToolbarItem(placement: .primaryAction) { Button("Add") { count.wrappedValue += 1 } }
      }
    }.inspect()
    try view.find(button: "Add").tap()
    XCTAssertEqual(view.strings, ["1", "Add"])
    XCTAssertEqual(try view.text().toolbar().item(0).placement(), .primaryAction)
    XCTAssertEqual(try view.text().navigationTitle(), "Title")
  }

  @MainActor func testOnlyTheSelectedTabIsThere() async throws {
    let tabs = try TabView(selection: Binding(wrappedValue: 1)) {
      Text("One").tabItem { Text("First") }.tag(1)
      Text("Two").tag(2)
    }.inspect().tabView()
    XCTAssertEqual(tabs.strings, ["One", "First"])
    assertThrows(try tabs.text(1), "View for tab with tag 2 is absent")
    try tabs.select(value: 2)
    XCTAssertEqual(tabs.strings, ["Two"])
  }
}

extension View {
  fileprivate func pathOfText(_ text: String) -> String? {
    try? inspect().find(text: text).pathToRoot
  }
}
