import XCTest

/// Code that compiles without a cut declaration warns where it can tell, and nowhere else.
final class SilentCutTests: XCTestCase {
  func testOnlyAPreviewThatCanTellIsWarned() throws {
    let sandbox = try makeSandbox([
      "Package.swift": """
      // swift-tools-version: 6.0
      import PackageDescription
      let package = Package(name: "P", platforms: [.iOS(.v17)], targets: [
        .target(name: "Vector"), .target(name: "App", dependencies: ["Vector"])])
      """,
      "Sources/Vector/Vector.swift": """
      import AbsentKit
      import SwiftUI
      public final class Engine: AbsentBase { public var name: String { "engine" } }
      struct Text { let engine: Engine? = nil }
      public struct Options { let engine: Engine? = nil }
      extension Color {
        public init(vector: Int) { self = Engine?.none == nil ? .red : .blue }
        var opacity: Engine? { nil }
      }
      public func == (a: Engine?, b: Engine?) -> Bool { true }
      """,
      "Sources/App/Link.swift": """
      import AbsentKit
      import Foundation
      final class Socket: NSObject, AbsentDelegate { var state = "closed" }
      extension Socket: AbsentObserver {
        func socket(_ absent: AbsentSocket, didRead count: Int) {}
        func socket(_ name: String, didClose code: Int) {}
      }
      struct Price {
        func text(in style: AbsentStyle? = nil) -> String { "styled" }
        func text() -> String { "plain" }
      }
      struct Box<Value> { var value: Value }
      extension Box where Value == AbsentValue { init(_ value: Value, absent: Bool) { self.value = value } }
      enum Shop { struct Options {} }
      """,
      "Sources/App/A.swift": """
      import SwiftUI
      import Vector
      #Preview("internal names") { SwiftUI.Text("a").opacity(1).background(Color(white: 0.5)) }
      #Preview("a member's name") { Text("\\(Shop.Options())") }
      #Preview("a delegate") { Text(Socket().state).onAppear { Socket().socket("a", didClose: 1) } }
      #Preview("an initializer") { Color(vector: 1).frame(width: 9) }
      #Preview("a public type") { Text("\\(Options.self)") }
      #Preview("an overload") { Text(Price().text()) }
      #Preview("another label") { Text(Box(value: "a").value) }
      """,
    ])
    let snapshots = try sandbox.render().expect(0).report().snapshots
    let causes = snapshots.compactMap { entry in
      entry.warnings?.first?.firstMatch(of: /act otherwise without (\w+)/).map {
        "\(entry.line ?? 0) \($0.1)"
      }
    }
    XCTAssertEqual(snapshots.count, 7)
    XCTAssertEqual(causes.sorted(), ["6 Engine", "7 Engine", "8 Price"])
  }

  func testStartUpDoesNotChangeWhatItOnlyTests() throws {
    let sandbox = try makeSandbox([
      "A.swift": """
      import AbsentKit
      import SwiftUI
      enum Monitor {
        static let name = "monitor"
        static func start() { AbsentSDK.start { $0.isOn = true } }
      }
      @main struct Shop: App {
        static var isOn = true
        static let title = "Shop"
        init() {
          Monitor.start()
          if Self.isOn { var options = AbsentOptions(); options.level = Self.isOn ? 1 : 2 }
        }
        var body: some Scene { WindowGroup { Text("home") } }
      }
      #Preview("named") { Text(Shop.title + Monitor.name).bold(Shop.isOn) }
      """
    ])
    let outcome = try sandbox.render().expect(0)
    try outcome.expectClean(["Main/A/named"])
    XCTAssertEqual(try outcome.report().notices?.contains { $0.contains("Monitor.start") }, true)
  }
}
