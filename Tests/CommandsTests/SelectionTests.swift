import StillsSupport
import XCTest

@testable import StillsCommands
@testable import StillsFrontEnd

final class SelectionTests: XCTestCase {
  func testGlobsMatchWholeIDs() {
    let cases: [(String, Bool)] = [
      ("Main/Card/12.dark", true), ("*", true), ("Main/*", true), ("*.dark", true),
      ("*/Card/??.*", true), ("*/[0-9]2*", true), ("[M]ain/Card/12.dark", true),
      ("*/[!1]2*", false), ("Card", false), ("*/Card", false), ("main/*", false), ("", false),
      ("Main/[", false), ("[z-a]*", false),
    ]
    for (pattern, matches) in cases {
      XCTAssertEqual(Glob(pattern).matches("Main/Card/12.dark"), matches, pattern)
    }
    let manyStars = Glob(String(repeating: "*a", count: 40) + "b")
    XCTAssertFalse(manyStars.matches(String(repeating: "a", count: 200)))
  }

  func testFiltersJoinSubstringsAndGlobs() throws {
    let ids = ["Main/Card/1", "Main/Card/1.dark", "Main/Größe/1", "Main/Row/1"]
    XCTAssertEqual(
      try Filter(patterns: ["Row", "*.dark"]).select(from: ids) { $0 }, [ids[1], ids[3]])
    XCTAssertEqual(try Filter(patterns: ["Gro\u{308}"]).select(from: ids) { $0 }, [ids[2]])
    XCTAssertThrowsError(try Filter(patterns: ["card"]).select(from: ids) { $0 }) { error in
      XCTAssert("\(error)".contains("No snapshot's id matches 'card'. Did you mean 'Card'?"))
    }
  }

  private func shards(of ids: [String], count: Int) -> [[String]] {
    (1...count).map { index in Shard(index: index, count: count).select(from: ids) { $0 } }
  }

  func testShardsCoverEverythingOnceAndDifferByOneAtMost() {
    for (total, count) in [(0, 2), (2, 5), (7, 3), (100, 7), (64, 8)] {
      let ids = (0..<total).map { "Main/Card/\($0)" }
      let parts = shards(of: ids, count: count)
      XCTAssertEqual(parts.joined().sorted(), ids.sorted())
      XCTAssert(parts.allSatisfy { (0...1).contains($0.count - total / count) })
      XCTAssertEqual(shards(of: ids.reversed(), count: count).map(Set.init), parts.map(Set.init))
    }
  }

  func testANewPreviewMovesFewOthers() {
    let ids = (0..<300).map { "Main/Card/\($0)" }
    let (before, after) = (shards(of: ids, count: 4), shards(of: ["Main/A/1"] + ids, count: 4))
    let moved = zip(before, after).flatMap { Set($0).subtracting($1) }
    XCTAssertLessThanOrEqual(moved.count, 8)
  }
}
