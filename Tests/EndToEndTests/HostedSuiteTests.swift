import Foundation
import XCTest

/// Runs `snapshot test` on suites that lean on iOS's ways, and on each kind of project.
final class HostedSuiteTests: XCTestCase {
  private let spec: String = """
    name: Shop
    targets:
      Shop: {type: application, platform: iOS, sources: [App]}
      Units: {type: bundle.unit-test, platform: iOS, sources: [Units], dependencies: [{target: Shop}]}
    """

  func testAnAppWithAMainFileHostsTestsThatUseObjectiveCsWays() throws {
    let sandbox = try makeSandbox([
      "project.yml": spec,
      "App/main.swift": """
      import UIKit
      var launched: String?
      var delegate: UIApplicationDelegate.Type = Real.self
      final class Real: NSObject, UIApplicationDelegate {}
      private final class Quiet: NSObject, UIApplicationDelegate {
        override init() { launched = "quiet" }
      }
      if ProcessInfo().environment["XCTestBundlePath"] != nil { delegate = Quiet.self }
      func unused() {}
      UIApplicationMain(CommandLine.argc, CommandLine.unsafeArgv, nil, NSStringFromClass(delegate))
      """,
      "App/Parts.swift": """
      import UIKit
      import UserNotifications
      import libxml2
      func rootName(of html: String) -> String {
        let document = htmlReadMemory(html, Int32(html.utf8.count), nil, nil, 0)
        return String(cString: xmlDocGetRootElement(document).pointee.name)
      }
      func word(for status: UNAuthorizationStatus) -> String {
        switch status {
        case .notDetermined, .denied, .authorized, .provisional, .ephemeral: "known"
        @unknown default: "new"
        }
      }
      final class Rows: UITableViewController {
        var accessibilityIdentifier: String? { "rows" }
        var taps = 0
        @objc func tap() { taps += 1 }
        func update(_ updates: () -> Void) { tableView.performBatchUpdates(updates) }
        override func tableView(_: UITableView, trailingSwipeActionsConfigurationForRowAt path: IndexPath) -> UISwipeActionsConfiguration? {
          UISwipeActionsConfiguration(actions: [UIContextualAction(style: .normal, title: "Pin") { _, _, _ in }])
        }
      }
      """,
      "Units/Mock.swift": "@testable import Shop\nstruct Mock { var color: UIColor = .red }",
      "Units/Units.swift": """
      import UserNotifications
      import XCTest
      @testable import Shop
      class Units: XCTestCase {
        func testStart() { XCTAssertEqual(launched, "quiet") }
        func testLibrary() { XCTAssertEqual(rootName(of: "<p>a"), "html") }
        func testImpliedUIKit() { XCTAssertEqual(Mock().color, .red) }
        func testStatus() throws {
          let status = try XCTUnwrap(UNAuthorizationStatus(rawValue: 10))
          XCTAssertEqual([word(for: status), word(for: .ephemeral)], ["new", "known"])
          XCTAssertEqual([status.rawValue, UNAuthorizationStatus.authorized.rawValue], [10, 2])
        }
        func testResponse() { XCTAssertEqual(HTTPURLResponse().statusCode, 0); XCTAssertNil(URLResponse().mimeType) }
        func testSession() { XCTAssertEqual(URLSessionConfiguration.default.tlsMaximumSupportedProtocolVersion, .TLSv13) }
        func testTarget() throws {
          let rows = Rows()
          let item = UIBarButtonItem(title: "Tap", style: .plain, target: rows, action: #selector(Rows.tap))
          let target = try XCTUnwrap(item.target)
          _ = target.perform(item.action)
          _ = item.target?.perform(item.action, with: nil)
          XCTAssertEqual(rows.taps, 2)
        }
        func testTable() {
          let rows = Rows()
          rows.update { rows.taps = 5 }
          let swipe = rows.tableView.delegate?.tableView?(rows.tableView, trailingSwipeActionsConfigurationForRowAt: [0, 0])
          XCTAssertEqual([rows.accessibilityIdentifier, swipe?.actions.first?.title, "\\(rows.taps)"], ["rows", "Pin", "5"])
        }
        func testWorkingFolder() {
          // It passes for the root only where writing there is forbidden.
          let isRoot = URL(fileURLWithPath: "a").path == "/a"
          XCTAssertEqual((try? Data().write(to: URL(fileURLWithPath: "a"))) == nil, isRoot)
          XCTAssertNoThrow(try Data().write(to: URL.documentsDirectory.appending(path: "a")))
        }
      }
      """,
    ])
    try sandbox.run("test").expect(0, saying: "Tests: 9 passed")
  }

  func testPrefiresGeneratedTestsRecordInEachMode() throws {
    let folder = "Units/__Snapshots__/Units/"
    let sandbox = try makeSandbox([
      "project.yml": spec,
      "App/Card.swift": """
      import Prefire
      import SwiftUI
      struct Card_Previews: PreviewProvider, PrefireProvider {
        static var previews: some View {
          VStack { Text("Hello").snapshot(delay: 2, precision: 0.75) }
            .previewLayout(.sizeThatFits).previewDisplayName("Card")
        }
      }
      """,
      "Units/Units.swift": """
      import Prefire
      import SnapshotTesting
      import SwiftUI
      import XCTest
      @testable import Shop
      @MainActor class Units: XCTestCase {
        let device = DeviceConfig(safeArea: .zero, size: CGSize(width: 200, height: 400), traits: .init())
        func testProvider() {
          let snapshot = PrefireSnapshot(Card_Previews._allPreviews[0], device: device)
          let (view, asked) = snapshot.loadViewWithPreferences()
          XCTAssertEqual([asked.delay, Double(asked.precision)], [2, 0.75])
          XCTAssertFalse(snapshot.isScreen)
          assertSnapshot(of: view, as: .wait(for: asked.delay, on: .image(layout: .sizeThatFits)), record: asked.record, testName: snapshot.name)
        }
        func testMacros() {
          let view = PrefireSnapshot({ UILabel() }, name: "Label", isScreen: true, device: device)
          let text = PrefireSnapshot({ Text("a") }, name: "Text", isScreen: true, device: device)
          XCTAssertEqual([view.loadViewWithPreferences().1.delay, text.loadViewWithPreferences().1.delay], [0, 0])
        }
      }
      """,
    ])
    let reference = folder + "Card.1.stills.png"
    try sandbox.run("test", "--record", "never").expect(1, saying: "1 missing")
    XCTAssertEqual(sandbox.files(in: folder), [:])
    try sandbox.run("test", "--record", "failed").expect(1, saying: "1 recorded")
    XCTAssertEqual(try sandbox.picture(reference).width % 200, 0)
    try sandbox.run("test", "--record", "failed").expect(0, saying: "Tests: 2 passed")
    try sandbox.run("test", "--record", "all").expect(1, saying: "1 recorded")

    let first = try sandbox.data(reference)
    try sandbox.edit("App/Card.swift", "Hello", "Hallo")
    try sandbox.run("test", "--record", "never").expect(1, saying: "1 changed")
    XCTAssertEqual(try sandbox.data(reference), first)
    try sandbox.run("test", "--record", "failed").expect(1, saying: "1 recorded")
    XCTAssertNotEqual(try sandbox.data(reference), first)
    try sandbox.run("test").expect(0, saying: "Tests: 2 passed")
  }

  func testTuistsTestTargetsRun() throws {
    let sandbox = try makeSandbox([
      "Project.swift": """
      import ProjectDescription
      let project = Project(name: "Shop", targets: [
        .target(name: "Shop", destinations: .iOS, product: .app, bundleId: "a.shop", sources: ["App/**"]),
        .target(
          name: "Units", destinations: .iOS, product: .unitTests, bundleId: "a.units", sources: ["Units/*.swift"],
          resources: ["Units/*.json"], dependencies: [.target(name: "Shop"), .xctest]),
      ])
      """,
      "App/Total.swift": "func total() -> Int { 3 }", "Units/order.json": "{}",
      "Units/Units.swift": """
      import XCTest
      @testable import Shop
      class Units: XCTestCase {
        func testTotal() { XCTAssertEqual(total(), 3) }
        func testFixture() { XCTAssertNotNil(Bundle.module.url(forResource: "order", withExtension: "json")) }
      }
      """,
    ])
    try sandbox.run("test").expect(0, saying: "Tests: 2 passed")
  }

  func testPodsReachATestTargetAndTheSuppliedOnesAreNotCompiled() throws {
    let sandbox = try makeSandbox([
      "project.yml": spec,
      "Podfile.lock": "PODS:\n  - Checks (1.0)\n  - Money (1.0)\n  - SnapshotTesting (1.9.0)\n",
      "Pods/Money/Money.swift": "public let cents = 100",
      "Pods/Checks/Checks.swift": """
      import XCTest
      public func checkEven(_ number: Int) { XCTAssertEqual(number % 2, 0, "odd") }
      """,
      "Pods/SnapshotTesting/Theirs.swift": "import WebKit\npublic let isTheirs = true",
      "App/Total.swift": "import Money\nfunc total() -> Int { 3 * cents }",
      "Units/__Snapshots__/Units/testText.1.txt": "300",
      "Units/Units.swift": """
      import Checks
      import SnapshotTesting
      import XCTest
      @testable import Shop
      class Units: XCTestCase {
        func testEven() { checkEven(total()) }
        func testOdd() { checkEven(total() + 1) }
        func testText() { assertSnapshot(of: "\\(total())", as: .lines) }
      }
      """,
    ])
    try sandbox.run("test").expect(1, saying: "Tests: 1 failed, 2 passed", "odd")
  }
}
