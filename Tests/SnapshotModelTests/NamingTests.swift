import StillsSnapshotModel
import XCTest

final class NamingTests: XCTestCase {
  private func ids(_ names: [String?], group: String = "Card") -> [String] {
    var namer = SnapshotNamer()
    let source = PreviewSource(index: 0, module: "Main", group: group, isProvider: true)
    return names.map { namer.id(in: source, displayName: $0) }
  }

  func testUnnamedPreviewsCountOnlyEachOther() {
    XCTAssertEqual(
      ids([nil, "Dark Mode", "", nil]),
      ["Main/Card/1", "Main/Card/Dark-Mode", "Main/Card/2", "Main/Card/3"])
  }

  func testIdsEqualIgnoringCaseGetSuffixes() {
    XCTAssertEqual(
      ids(["a-2", "A", "a", "a", "a 3", "1", nil]).map { $0.dropFirst("Main/Card/".count) },
      ["a-2", "A", "a-3", "a-4", "a-3-2", "1", "1-2"])
  }

  func testLettersOfAnyScriptStay() {
    for name in ["日本語", "a_b", "-1", "हिन्दी", "مرحبا", "café"] {
      XCTAssertEqual(SnapshotNamer.component(name), name)
    }
    XCTAssertEqual(Array(SnapshotNamer.component("cafe\u{301}").utf8), Array("caf\u{e9}".utf8))
  }

  func testWhatIsLostLeavesADigest() {
    // XXH3-64 of no bytes is 2d06800538d394c2.
    XCTAssertEqual(SnapshotNamer.component(""), "-2d0680")
    let names = ["../x", "./x", "x.", "👍", "👎", "❤️", "..", "a/b", "a\0b", "a\nb", "1.5", "1,5"]
    let components = names.map(SnapshotNamer.component)
    XCTAssertEqual(Set(components).count, names.count)
    for component in components {
      XCTAssertNotNil(component.wholeMatch(of: /[a-z0-9]*-[0-9a-f]{6}/), component)
    }
  }

  func testLongNamesAreCutAtAWholeCharacter() {
    let exact = String(repeating: "a", count: 80)
    XCTAssertEqual(SnapshotNamer.component(exact), exact)
    XCTAssertEqual(SnapshotNamer.component(exact + "b").utf8.count, 87)
    XCTAssertNotEqual(SnapshotNamer.component(exact + "b"), SnapshotNamer.component(exact + "c"))
    XCTAssertEqual(SnapshotNamer.component(String(repeating: "語", count: 300)).utf8.count, 85)
  }

  func testVariantsAreSpelledInOrder() throws {
    let variants = try Variant.list(parsing: "rtl+dark, device=iPad Pro 11,dark + rtl,locale=de")
    XCTAssertEqual(variants.map(\.spelling), ["dark+rtl", "device=iPad-Pro-11", "locale=de"])
    let id = SnapshotNamer.id("Main/Card/1", variant: try Variant(parsing: "device=iPad Pro 12.9"))
    XCTAssertEqual(id, "Main/Card/1.device=iPad-Pro-12.9")
    XCTAssertEqual(SnapshotNamer.baseID(of: id), "Main/Card/1")
    XCTAssertEqual(SnapshotNamer.id("Main/Card/1", variant: .base), "Main/Card/1")
  }

  func testWrongVariantsAreRefused() {
    for text in ["", "drak", "dark+", "locale=", "locale=../x", "device=a/b", "small+large", "="] {
      XCTAssertThrowsError(try Variant(parsing: text), text) { error in
        XCTAssert("\(error)".hasPrefix("'\(text)' is not a variant: "))
      }
    }
  }
}
