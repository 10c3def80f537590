import Foundation
import StillsSupport
import XCTest

@testable import StillsBuilder

/// An edit recompiles the files that can notice it, and no others.
final class IncrementalTests: XCTestCase {
  private static let manifest: String = """
    // swift-tools-version: 6.0
    import PackageDescription
    let package = Package(name: "Kit", targets: [
      .target(name: "Base"), .target(name: "Top", dependencies: ["Base"])])
    """

  func testAValueStaysInItsFileUnlessItsTypeChanges() throws {
    let sample = try Sample([
      "Theme.swift": """
      enum Theme { static let gap = Sizes.small }
      struct Card { var count = 1; let title: String }
      """,
      "Sizes.swift": "enum Sizes { static let small = Int8(1) }",
      "More.swift": #"enum More { static let large = Int8(9), wide = "wide" }"#,
      "Use.swift":
        #"@_cdecl("probe") public func probe() { print(Theme.gap, Card(title: "").count) }"#,
    ])
    XCTAssertEqual(try sample.build().run(), ["1 1"])
    try sample.expect("Theme", "count = 1", "count = 2", compiles: ["Theme"], prints: "1 2")
    try sample.expect("Theme", "Sizes.small", "More.large", compiles: ["Theme"], prints: "9 2")
    // Use.swift was compiled before anything led from it to `More`.
    try sample.expect(
      "More", "Int8(9)", "Double(9)", compiles: ["More", "Theme", "Use"], prints: "9.0 2")
    try sample.expect(
      "Theme", "More.large", "More.wide", compiles: ["Theme", "Use"], prints: "wide 2")
  }

  func testAnEarlierValueMayComeBackWithAnotherType() throws {
    let sample = try Sample([
      "Theme.swift": "enum Theme { static let gap = Sizes.small }",
      "Sizes.swift": "enum Sizes { static let small = Int8(1), large = Int8(9) }",
      "Use.swift": #"@_cdecl("probe") public func probe() { print(Theme.gap) }"#,
    ])
    XCTAssertEqual(try sample.build().run(), ["1"])
    try sample.expect("Theme", "small", "large", compiles: ["Theme"], prints: "9")
    try sample.expect(
      "Sizes", "Int8(1)", "Double(1)", compiles: ["Sizes", "Theme", "Use"], prints: "9")
    try sample.expect("Theme", "large", "small", compiles: ["Theme", "Use"], prints: "1.0")
  }

  func testADeclarationReachesThoseWhoUseItWithoutNamingIt() throws {
    let sample = try Sample([
      "Inner.swift": "struct InnerPart { var first = 1 }\nfunc unused() {}",
      "Outer.swift": "struct OuterPart { private var inner = InnerPart(); var last = 7 }",
      "Words.swift": """
      protocol Named {}
      func pick(_ value: Any) -> String { "any" }
      func pick(_ value: some Named) -> String { "named" }
      """,
      "Extra.swift": "// nothing",
      "Apart.swift": "func apart() -> Bool { true }",
      "Use.swift": """
      @_cdecl("probe") public func probe() { print(MemoryLayout<OuterPart>.size, pick(1), 5.isZero) }
      extension BinaryInteger { var isZero: String { "general" } }
      """,
    ])
    XCTAssertEqual(try sample.build().run(), ["16 any general"])
    try sample.expect(
      "Inner", "func unused()", "func unused(_: Int)", compiles: ["Inner"], prints: "16 any general"
    )
    try sample.expect(
      "Inner", "first = 1", "first = 1, second = 2", compiles: ["Inner", "Outer", "Use"],
      prints: "24 any general")
    try sample.expect(
      "Extra", "// nothing", #"extension Int { var isZero: String { "special" } } // more"#,
      compiles: ["Extra", "Use"], prints: "24 any special")
    try sample.edit("Extra.swift", replacing: "// more", with: "\nextension Int: Named {}")
    XCTAssertEqual(try sample.build().run(), ["24 named special"])
  }

  func testALibrarysDeclarationsReachOnlyTheFilesThatLeadToThem() throws {
    let sample = try Sample([
      "Package.swift": Self.manifest,
      "Sources/Base/Base.swift": """
      struct Inner { var first = 1 }
      public struct Outer { var inner = Inner(); public var last = 7 }
      public func make() -> Outer { Outer() }
      public enum Theme { public static let gap = Int8.min }
      """,
      "Sources/Top/Size.swift":
        "import Base\nfunc size() -> Int { MemoryLayout.size(ofValue: Base.make()) }",
      "Sources/Top/Top.swift": """
      import SwiftUI
      import Base
      struct Top_Previews: PreviewProvider { static var previews: some View { Text("") } }
      @_cdecl("probe") public func probe() { print(size(), Theme.gap) }
      """,
    ])
    XCTAssertEqual(try sample.build().run(), ["16 -128"])
    let base = "Sources/Base/Base"
    try sample.expect(base, "Int8.min", "Int8.max", compiles: ["Base"], prints: "16 127")
    try sample.expect(
      base, "first = 1", "first = 1, second = 2", compiles: ["Base", "Size"], prints: "24 127")
    try sample.expect(
      base, "Int8.max", "UInt16.max", compiles: ["Base", "Top"], prints: "24 65535")
  }

  func testACutIsKeptUntilSomethingThatItLeadsToChanges() throws {
    let sample = try Sample([
      "Uplink.swift": """
      import AbsentKit
      final class Uplink {
        let socket = AbsentSocket()
        func open() { socket.open() }
      }
      func show() { print(store().owner.name) }
      """,
      "Store.swift": "struct Store { var owner = Owner() }\nfunc store() -> Store { Store() }",
      "Owner.swift": "struct Owner { var age = 1 }",
      "Theme.swift": "struct Theme { static let gap = Int8.min }",
      "Use.swift": #"@_cdecl("probe") public func probe() { _ = Theme.gap; show() }"#,
    ])
    let skipped = "skipped show at Uplink.swift:6"
    XCTAssertEqual(try sample.build().run(), [skipped])
    try sample.expect("Theme", "Int8.min", "Int8.max", compiles: ["Theme"], prints: skipped)
    XCTAssertEqual(sample.progress, ["Compiling Main"])
    try sample.expect(
      "Theme", "static", "var isOn = false; static", compiles: ["Theme", "Use"], prints: skipped)
    XCTAssertEqual(sample.progress, ["Compiling Main"])
    try sample.edit("Owner.swift", replacing: "age = 1", with: #"name = "mended""#)
    XCTAssertEqual(try sample.build().run(), ["mended"])
  }

  func testAFailedBuildLeavesNothingStale() throws {
    let sample = try Sample([
      "Box.swift": "struct Box { var first = 1 }",
      "Use.swift": #"@_cdecl("probe") public func probe() { print(MemoryLayout<Box>.size) }"#,
    ])
    XCTAssertEqual(try sample.build().run(), ["8"])
    try sample.edit("Box.swift", replacing: "first = 1", with: "first = 1, second = 2")
    let broken = "Localizable.strings"
    try sample.write([broken: "\"unfinished"])
    XCTAssertThrowsError(try sample.build())
    (sample.root / broken).remove()
    try sample.edit("Box.swift", replacing: ", second = 2", with: "")
    XCTAssertEqual(try sample.build().run(), ["8"])
  }

  func testADigestCoversWhatItsNodeLeadsToAndNoMore() {
    func digests(changing changed: String) -> [String] {
      let edges: [String: Set<String>] = [
        "top": ["left"], "left": ["right", "unknown"], "right": ["left", "leaf"], "leaf": [],
        "apart": ["leaf"],
      ]
      let reach = ReachDigests(
        Dictionary(uniqueKeysWithValues: edges.map { ($0, ($0 == changed ? "new" : "old", $1)) }))
      return ["right", "top", "left", "leaf", "apart"].map(reach.digest)
    }
    func differences(after changed: String) -> [Bool] {
      zip(digests(changing: ""), digests(changing: changed)).map { $0 != $1 }
    }
    XCTAssertEqual(differences(after: "top"), [false, true, false, false, false])
    XCTAssertEqual(differences(after: "left"), [true, true, true, false, false])
    XCTAssertEqual(differences(after: "leaf"), [true, true, true, true, true])
  }
}

extension Sample {
  /// Edits a file and builds. Files are named without `.swift`.
  fileprivate func expect(
    _ name: String, _ old: String, _ new: String, compiles: [String], prints: String,
    line: UInt = #line
  ) throws {
    let before = try objects()
    try edit(name + ".swift", replacing: old, with: new)
    XCTAssertEqual(try build().run(), [prints], line: line)
    XCTAssertEqual(try objects().filter { before[$0] != $1 }.keys.sorted(), compiles, line: line)
  }

  /// The stamp of each source file's object.
  private func objects() throws -> [String: String] {
    var stamps: [String: String] = [:]
    for ledger in (root / ".stills/build").descendants() where ledger.stem == "ledger" {
      let entries = try Document(json: ledger.contents())["entries"]
      for path in entries.keys {
        let object = ledger.parent / "\(entries[path]["name"].string ?? "").o"
        stamps[URL(file: path).stem] = object.stem + object.stamp
      }
    }
    return stamps
  }
}
