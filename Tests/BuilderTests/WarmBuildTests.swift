import Foundation
import XCTest

@testable import StillsBuilder

/// A build that remembers its cuts must give what one from nothing gives.
final class WarmBuildTests: XCTestCase {
  private static let files: [String: String] = [
    "Model.swift": """
    import MapKit
    import SwiftUI
    enum Tab: Int { case home = 0, map = 1 }
    let pair = ("one", 2)
    let picked = pair.0
    protocol Named { func name() -> String }
    extension Named { func name() -> String { "default" } }
    struct Shop: Named, Equatable {
      var size: Int = 3
      func name() -> String { "shop" }
    }
    class Plan { func title() -> String { "plan" } }
    class Yearly: Plan { override func title() -> String { "yearly" } }
    """,
    "Theme.swift": """
    enum Theme { static let title = Words.short }
    enum Words { static let short = "s", long = "long", count = 2 }
    struct Badge { var owner = Shop() }
    extension String { var shouted: String { self + "!" } }
    func badge() -> String { "\\(Badge().owner.size)".shouted }
    """,
    "Screen.swift": """
    import SwiftUI
    struct Screen: View {
      func row(_ count: Int) -> some View { VStack { Text("first") } }
      func row(_ name: String) -> some View { VStack { Text("x"); Text(name); Text("y") } }
      var body: some View {
        VStack {
          Text(picked).padding()
          Text("\\(Tab.map.rawValue)")
          Text(Shop().name() + Yearly().title())
          Text(Theme.title)
          Text(badge().shouted)
          row(1)
          row("a")
        }
      }
    }
    @_cdecl("probe") public func probe() { print(Screen().drawn) }
    """,
  ]

  /// Each is made if its first text is there, and undone if its second is.
  private static let edits: [(file: String, right: String, wrong: String)] = [
    ("Model.swift", "home = 0", "home = 1"),
    ("Model.swift", "pair.0", "pair.1"),
    ("Model.swift", "size: Int = 3", "size: MKSize = 3"),
    ("Model.swift", #"{ "shop" }"#, "{ 4711 }"),
    ("Model.swift", "override func title()", "override func titel()"),
    ("Model.swift", "Named, Equatable", "Nmed, Equatable"),
    ("Model.swift", "import MapKit\n", "// no\n\n"),
    ("Screen.swift", #"{ Text("first") }"#, #"{ Text("more"); Text("second") }"#),
    ("Theme.swift", "= Words.short", "= Words.long"),
    ("Theme.swift", #"short = "s""#, "short = 5"),
    ("Theme.swift", "var owner", "var holder"),
    ("Theme.swift", "var shouted", "var whispered"),
    ("Screen.swift", "Text(name)", "Text(nmae)"),
    ("Screen.swift", ".padding()", ".pading()"),
  ]

  func testRandomEdits() throws {
    let steps = ProcessInfo.processInfo.environment["STILLS_PROPERTY_STEPS"].flatMap(Int.init) ?? 10
    var random = SeededGenerator(seed: 12)
    var files = Self.files
    let warm = try Sample(files)
    var sawErrors: Set<Bool> = [try !warm.build().errors.isEmpty]
    for step in 0..<steps {
      for _ in 0..<Int.random(in: 1...2, using: &random) {
        let edit = try XCTUnwrap(Self.edits.randomElement(using: &random))
        let text = try XCTUnwrap(files[edit.file])
        let isMade = text.contains(edit.wrong)
        files[edit.file] = text.replacing(
          isMade ? edit.wrong : edit.right, with: isMade ? edit.right : edit.wrong)
      }
      try warm.write(files)
      let cold = try Sample(files)
      let (remembered, fresh) = (try warm.build(), try cold.build())
      XCTAssertEqual(remembered.errors, fresh.errors, "step \(step)")
      XCTAssertEqual(remembered.cuts, fresh.cuts, "step \(step)")
      XCTAssertEqual(try remembered.run(), try fresh.run(), "step \(step)")
      sawErrors.insert(!fresh.errors.isEmpty)
    }
    XCTAssertEqual(sawErrors, [true, false])
  }

  func testACutStaysWithItsSiteWhenAnotherOfItsNameIsAdded() throws {
    let sample = try Sample(Self.files)
    try sample.edit("Screen.swift", replacing: "Text(name)", with: "Text(nmae)")
    _ = try sample.build()
    try sample.edit("Screen.swift", replacing: #"Text("first")"#, with: #"Text("0"); Text("1")"#)
    XCTAssertEqual(try sample.build().run().first?.contains(" x <Text in Screen.row at"), true)
  }
}
