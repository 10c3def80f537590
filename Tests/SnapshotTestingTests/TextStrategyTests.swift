import SnapshotTesting
import XCTest

final class TextStrategyTests: SnapshotCase {
  private enum Role: CaseIterable { case guest, owner }

  private struct User {
    var name: String = "Ann"
    var age: Int? = 7
    var role: Role = .owner
    var tags: Set<String> = ["b", "a"]
    var scores: [String: Int] = ["x": 1]
    var seen: Date = Date(timeIntervalSince1970: 0)
    var friend: URL?
  }

  private final class Link {
    weak var next: Link?
  }

  func testDumpIsSortedAndStable() throws {
    XCTAssertEqual(
      try format(of: User(), as: .dump),
      """
      ▿ User
        ▿ age: Optional<Int>
          - some: 7
        - friend: Optional<URL>.none
        - name: "Ann"
        - role: Role.owner
        ▿ scores: 1 key/value pair
          ▿ (2 elements)
            - key: "x"
            - value: 1
        - seen: 1970-01-01T00:00:00Z
        ▿ tags: 2 members
          - "a"
          - "b"

      """)
    XCTAssertFalse(try format(of: NSObject(), as: .dump).contains("0x"))
  }

  func testDumpStopsAtACycle() throws {
    let link = Link()
    link.next = link
    XCTAssertEqual(
      try format(of: link, as: .dump),
      "▿ Link\n  ▿ next: Optional<Link>\n    ▿ some (circular reference detected)\n")
  }

  func testJSON() throws {
    let expected = "{\n  \"a\" : 2,\n  \"b\" : 1\n}"
    XCTAssertEqual(try format(of: ["b": 1, "a": 2], as: .json), expected)
    XCTAssertEqual(try format(of: ["b": 1, "a": 2] as Any, as: .json), expected)
    assert(verify(User(), as: .json), contains: "can't be written as JSON")
    assert(verify([Double.nan], as: .json), contains: "invalidValue")
    XCTAssertEqual(files, [])
  }

  func testAFunctionBecomesATable() {
    verify(
      { (role: Role) in role == .owner }, as: Snapshotting<Role, String>.func(into: .description))
    XCTAssertEqual(contents(of: "test.a.csv"), "\"guest\",\"false\"\n\"owner\",\"true\"")
  }

  func testDataSaysWhereItDiffers() {
    verify(Data([1, 2, 3]), as: .data)
    assert(
      verify(Data([1, 9]), as: .data), contains: "Expected 3 bytes and got 2, differing from byte 1"
    )
  }

  func testALineDiffShowsEachChangeInItsContext() {
    let old = (1...20).map(String.init)
    var new = old
    new[1] = "two "
    new.remove(at: 17)
    XCTAssertEqual(
      Diffing.lines.diff(old.joined(separator: "\n"), new.joined(separator: "\n"))?.0,
      "@@ -1,5 +1,5 @@\n 1\n-2\n+two ¬\n 3\n 4\n 5\n@@ -15,6 +15,5 @@\n 15\n 16\n 17\n-18\n 19\n 20"
    )
    XCTAssertEqual(Diffing.lines.diff("a\r\nb", "a\nb")?.0, "@@ -1,2 +1,2 @@\n-a␍\n+a\n b")
  }
}
