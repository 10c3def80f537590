import XCTest

final class ForeignCallTests: XCTestCase {
  func testOnlyACallThatCouldShowWarns() throws {
    let sandbox = try makeSandbox([
      "Check.swift": Outcome.checkSource,
      "A.swift": #"""
      import ClosedKit
      import SwiftUI
      struct Item { var name = "a"; var tags = ["b"] }
      final class Model {
        let tracker = Tracker.shared
        let store: RemoteStore
        var count = 0
        init() { self.store = RemoteStore.open(named: "a"); Telemetry.start() }
        func next() -> Int { count += 1; return count }
        func load() -> Int {
          Telemetry.log(TelemetryEventOpen, with: ["n": next(), "item": Item()], level: .info, at: nil)
          tracker.screen("home").send()
          Telemetry.shared.isOn = true
          return count
        }
        func register() { Telemetry.observe(self) }
        func listen() { let run = { self.count += 1 }; Telemetry.observe([run]) }
        func start(if isOn: Bool) { count = 5; if isOn { Telemetry.start { $0.level = .all } } }
        func style() { UIGlowView.appearance().glow() }
        func attempt() -> Bool { do { try Telemetry.flush(); return true } catch { return false } }
      }
      struct Screen: View {
        var act: (Model) -> Void
        var body: some View { Text("a").onAppear { Telemetry.log("shown"); act(Model()) } }
      }
      #Preview("plain") { check(Model().load(), "1") }
      #Preview("action") { Screen { _ in } }
      #Preview("object") { Screen { $0.register() } }
      #Preview("closure") { Screen { $0.listen() } }
      #Preview("passed over") { Screen { $0.start(if: false); _ = check($0.count, "5") } }
      #Preview("trailing") { Screen { $0.start(if: true) } }
      #Preview("apple") { Screen { $0.style() } }
      #Preview("throwing") { Text("\(Model().attempt())") }
      #Preview("view") { VStack { Text("a"); TelemetryBanner() } }
      """#,
    ])
    let outcome = try sandbox.render().expect(0)
    try outcome.expectClean(["Main/A/plain", "Main/A/action", "Main/A/passed-over"])
    for name in ["object", "closure", "trailing", "apple"] {
      XCTAssertEqual(try outcome.entry("Main/A/\(name)").warnings?.count, 1, name)
    }
    for name in ["throwing", "view"] {
      XCTAssertEqual(try outcome.entry("Main/A/\(name)").status, "unsupported", name)
    }
  }
}
