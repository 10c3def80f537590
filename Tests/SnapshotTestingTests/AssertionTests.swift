import XCTest

@testable import SnapshotTesting

final class AssertionTests: SnapshotCase {
  func testCleansNamesAsARegularExpressionWould() {
    let table = [
      "testCard()": "testCard", "test_a(b:c:)": "test_a-b-c", "a - b": "a-b", "-1": "1",
      "1.5": "1-5",
      "5%": "5", "👍": "", "❤️": "\u{FE0F}", "日本語": "日本語", "../x": "x", "cafe\u{301}": "cafe\u{301}",
    ]
    for (name, cleaned) in table {
      XCTAssertEqual(Array(ReferenceLocation.clean(name).utf8), Array(cleaned.utf8), name)
    }
  }

  func testNumbersAreSharedByStrategiesAndSkipNamedCalls() {
    let reported = failures {
      assertSnapshot(of: 1, as: .dump, file: testFile, testName: "testCard()")
      assertSnapshot(
        of: Data(), as: .data, named: "Raw bytes", file: testFile, testName: "testCard()")
      assertSnapshots(of: [1], as: [.json, .plist], file: testFile, testName: "testCard()")
      assertSnapshots(
        matching: 1, as: ["key": .description], file: testFile, testName: "testCard()")
    }
    XCTAssertEqual(reported.map { $0.line - #line }, [-7, -6, -4, -4, -3])
    XCTAssertEqual(
      filesBesideTestFile,
      [
        "testCard.1.txt", "testCard.2.json", "testCard.3.plist", "testCard.Raw-bytes",
        "testCard.key.txt",
      ])
  }

  // Whichever of these two runs second shows that the counter was reset.
  func testNumbersStartAgainInOneTest() {
    XCTAssertEqual(SnapshotCounter.current.next(inDirectory: "shared", testName: "shared"), 1)
  }

  func testNumbersStartAgainInAnother() {
    XCTAssertEqual(SnapshotCounter.current.next(inDirectory: "shared", testName: "shared"), 1)
  }

  func testTwoNamesForOneFileFailAndLoseNothing() {
    verify("minus", as: .lines, named: "-1")
    assert(
      verify("plus", as: .lines, named: "+1", record: .all),
      contains: #""-1" of test() and "+1" of test()"#)
    assert(verify("first", as: .lines, named: nil), contains: "number 1 of test()")
    XCTAssertEqual(contents(of: "test.1.txt"), "minus")
  }

  func testAThrowingValueFails() {
    func value() throws -> String { throw SnapshotFailure("no value") }
    XCTAssertEqual(
      verifySnapshot(of: try value(), as: .lines, snapshotDirectory: folder),
      "Snapshot failed: no value")
  }

  func testWaitsForAnAsynchronousStrategyUntilTheTimeout() {
    let later = SimplySnapshotting.lines.asyncPullback { (number: Int) in
      Async { callback in
        nonisolated(unsafe) let callback = callback
        DispatchQueue.main.async { callback("\(number)") }
      }
    }
    verify(7, as: later)
    XCTAssertEqual(contents(of: "test.a.txt"), "7")
    let never = SimplySnapshotting.lines.asyncPullback { (_: Int) in Async { _ in } }
    assert(verify(7, as: never, timeout: 0.01), contains: "timeout of 0.01 seconds")
  }

  func testAStrategyOfOnesOwn() {
    let diffing = Diffing<Int>(
      toData: { Data([UInt8($0)]) }, fromData: { Int($0[0]) },
      diff: { abs($0 - $1) > 1 ? ("\($0) is far from \($1)", []) : nil })
    let length = Snapshotting(pathExtension: "bin", diffing: diffing).pullback { (text: String) in
      text.count
    }
    verify("abc", as: length)
    XCTAssertEqual(verify("abcd", as: length), "")
    assert(verify("abcde", as: .wait(for: 0.001, on: length)), contains: "3 is far from 5")
  }
}
