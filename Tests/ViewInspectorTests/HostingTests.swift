import Combine
import SwiftUI
import ViewInspector
import XCTest

private struct Hooked: View {
  @State var count: Int = 0
  @EnvironmentObject var model: Model
  @Environment(\.lineSpacing) var spacing: CGFloat
  let inspection: Inspection<Self> = Inspection()
  let numbers: PassthroughSubject<Int, Never> = PassthroughSubject()
  nonisolated(unsafe) var didAppear: ((Self) -> Void)?

  var body: some View {
    Button("\(model.name) \(count)") { count += 1 }
      .onReceive(numbers) { count = $0 }
      .onReceive(inspection.notice) { inspection.visit(self, $0) }
      .onAppear { didAppear?(self) }
  }
}

private struct HookedModifier: ViewModifier {
  @State var count: Int = 0
  @EnvironmentObject var model: Model
  let inspection: Inspection<Self> = Inspection()
  var didAppear: ((Self) -> Void)?

  func body(content: Content) -> some View {
    content.overlay(Button("\(model.name) \(count)") { count += 1 })
      .onReceive(inspection.notice) { inspection.visit(self, $0) }
      .onAppear { didAppear?(self) }
  }
}

private struct Tagged: UIViewRepresentable {
  let tag: Int

  func makeUIView(context: Context) -> UIView { UIView() }
  func updateUIView(_ view: UIView, context: Context) { view.tag = tag }
}

private struct Controlled: UIViewControllerRepresentable, CustomInspectable {
  var customInspectableContent: some SwiftUI.View { Text("Stand-in") }

  func makeUIViewController(context: Context) -> UIViewController { UIViewController() }
  func updateUIViewController(_ controller: UIViewController, context: Context) {
    controller.title = "Made"
  }
}

final class HostingTests: XCTestCase {
  func testOnAppearSeesATapAtOnce() {
    var view = MainActor.assumeIsolated { Hooked() }
    let appeared = view.on(\.didAppear) { hosted in
      try hosted.button().tap()
      XCTAssertEqual(hosted.strings, ["Ada 1"])
    }
    ViewHosting.host(view: view.environmentObject(Model()))
    wait(for: [appeared], timeout: 5)
  }

  @MainActor func testSeveralInspectionsEachRunOnce() async {
    let view = Hooked()
    var seen: [Int] = []
    let first = view.inspection.inspect(after: TimeInterval(0)) { hosted in
      XCTAssertEqual(try hosted.actualView().spacing, 9)
      try hosted.button().tap()
      seen.append(try hosted.actualView().count)
      view.numbers.send(5)
    }
    let second = view.inspection.inspect(onReceive: view.numbers, after: TimeInterval(0)) {
      hosted in
      XCTAssertEqual(hosted.strings, ["Ada 5"])
      seen.append(try hosted.actualView().count)
      view.numbers.send(6)
    }
    let third = view.inspection.inspect(
      onReceive: view.numbers.dropFirst(), after: TimeInterval(0.01)
    ) {
      seen.append(try $0.actualView().count)
    }
    ViewHosting.host(view: view.environmentObject(Model()).lineSpacing(9))
    await fulfillment(of: [first, second, third], timeout: 5)
    XCTAssertEqual(seen, [1, 5, 6])
  }

  @MainActor func testHooksOnAModifier() async throws {
    var modifier = HookedModifier()
    let appeared = modifier.on(\.didAppear) { hosted in
      try hosted.find(button: "Ada 0").tap()
      XCTAssertEqual(try hosted.actualView().count, 1)
    }
    ViewHosting.host(view: Text("").modifier(modifier).environmentObject(Model()))
    await fulfillment(of: [appeared], timeout: 5)

    let other = HookedModifier()
    try await ViewHosting.host(Text("").modifier(other).environmentObject(Model())) {
      try await other.inspection.inspect { try $0.find(button: "Ada 0").tap() }
      try await other.inspection.inspect { XCTAssertEqual($0.strings, ["Ada 1"]) }
    }
  }

  @MainActor func testAsyncInspectionsSideBySide() async throws {
    let view = Hooked()
    try await ViewHosting.host(view.environmentObject(Model())) { _ in
      try await withThrowingDiscardingTaskGroup { group in
        group.addTask { try await Self.expect(["Ada 3"], afterValueIn: view) }
        group.addTask { try await Self.send(3, to: view) }
      }
    }
  }

  @MainActor private static func expect(_ strings: [String], afterValueIn view: Hooked) async throws
  {
    try await view.inspection.inspect(onReceive: view.numbers) {
      XCTAssertEqual($0.strings, strings)
    }
  }

  @MainActor private static func send(_ number: Int, to view: Hooked) async throws {
    try await view.inspection.inspect(after: .milliseconds(50)) { _ in view.numbers.send(number) }
  }

  @MainActor func testAnUnhostedViewDoesNotHang() async {
    do {
      try await Hooked().inspection.inspect { _ in }
      XCTFail("There is no view to answer")
    } catch { XCTAssertTrue("\(error)".hasPrefix("Hooked did not answer"), "\(error)") }
  }

  @MainActor func testAHostedViewIsInspectedWithNoHook() async throws {
    var log: [String] = []
    let view = WithState(value: 0) { count in
      Button("Add") { count.wrappedValue += 1 }
        .onChange(of: count.wrappedValue) { log.append("\($1)") }
        .onDisappear { log.append("gone") }
    }
    ViewHosting.host(view: view.padding())
    try view.inspect().button().tap()
    ViewHosting.expel()
    XCTAssertEqual(log, ["1", "gone"])
  }

  @MainActor func testRepresentables() async throws {
    let view = VStack {
      Tagged(tag: 3)
      Tagged(tag: 4)
      Controlled()
    }
    let found = try view.inspect().findAll(Tagged.self).map { try $0.actualView() }
    assertThrows(try found[0].uiView(), "View for Tagged is absent")
    XCTAssertEqual(try view.inspect().strings, ["Stand-in"])
    try await ViewHosting.host(view) {
      XCTAssertEqual(try found.map { try $0.uiView().tag }, [3, 4])
      XCTAssertEqual(
        try view.inspect().find(Controlled.self).actualView().viewController().title, "Made")
    }
  }
}
