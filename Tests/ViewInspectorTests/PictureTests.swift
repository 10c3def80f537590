import SwiftUI
import SwiftUICore
import ViewInspector
import XCTest

/// A part whose mark isn't found is built apart, where a tap would never reach the picture.
final class PictureTests: XCTestCase {
  @MainActor private func assertTapIsDrawn(_ view: some View, line: UInt = #line) throws {
    let inspected = try view.inspect()
    try inspected.find(Counter.self).find(button: "Add to Count").tap()
    let host = try XCTUnwrap(inspected._host as? ViewHost)
    // A header is in capitals.
    let shown = host.placed?.first {
      ($0.element as? TextElement)?.string.lowercased() == "count: 1"
    }
    XCTAssertNotNil(shown, line: line)
  }

  @MainActor func testInContainers() async throws {
    try assertTapIsDrawn(Form { Counter() })
    try assertTapIsDrawn(
      List { Section("") { ForEach(0..<1) { _ in Counter().tag(1).padding() } } })
    try assertTapIsDrawn(
      List {
        Section {
          Text("")
        } header: {
          Counter()
        }
      })
    try assertTapIsDrawn(GroupBox { Counter() })
    try assertTapIsDrawn(DisclosureGroup("", isExpanded: .constant(true)) { Counter() })
    try assertTapIsDrawn(GeometryReader { _ in ScrollViewReader { _ in Counter() } })
    try assertTapIsDrawn(TimelineView(.everyMinute) { _ in Counter() })
    try assertTapIsDrawn(HSplitView { Counter() })
    try assertTapIsDrawn(AnyLayout(HStackLayout()) { Counter() })
  }

  @MainActor func testInLabels() async throws {
    try assertTapIsDrawn(
      Button {
      } label: {
        Counter()
      })
    try assertTapIsDrawn(Toggle(isOn: .constant(true)) { Counter() })
    try assertTapIsDrawn(LabeledContent("") { Counter() })
    try assertTapIsDrawn(
      Label {
        Counter()
      } icon: {
        Text("")
      })
  }

  @MainActor func testInNavigation() async throws {
    try assertTapIsDrawn(NavigationStack { Counter().navigationTitle("Title") })
    try assertTapIsDrawn(NavigationView { Counter() })
    try assertTapIsDrawn(
      NavigationSplitView {
        Counter()
      } detail: {
        Text("")
      })
    try assertTapIsDrawn(TabView { Counter().tabItem { Text("") } })
    try assertTapIsDrawn(TabView { Tab("One", systemImage: "star") { Counter() } })
    try assertTapIsDrawn(
      NavigationStack { NavigationLink("", destination: Counter(), isActive: .constant(true)) })
    try assertTapIsDrawn(
      NavigationStack(path: .constant([1])) {
        Text("").navigationDestination(for: Int.self) { _ in Counter() }
      })
  }

  @MainActor func testInModifiers() async throws {
    try assertTapIsDrawn(Text("").overlay { Counter() })
    try assertTapIsDrawn(Text("").safeAreaInset(edge: .top) { Counter() })
    try assertTapIsDrawn(Text("").sheet(isPresented: .constant(true)) { Counter() })
    try assertTapIsDrawn(Text("").fullScreenCover(isPresented: .constant(true)) { Counter() })
  }
}
