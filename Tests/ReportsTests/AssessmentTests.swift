import StillsReferences
import XCTest

@testable import StillsReports

final class AssessmentTests: XCTestCase {
  /// The exit statuses of a verification and of another command, beside a passing snapshot.
  private func exits(_ entry: SnapshotResult, isNew: Bool = false, strict: Bool = false) -> [Int32]
  {
    var report = Report(snapshots: [entry, result("Z/Z/1", .passed)])
    report.newlyUnsupported = isNew ? [entry.id] : nil
    return [true, false].map { Assessment(report, isVerification: $0, isStrict: strict).exitStatus }
  }

  func testEachStatusHasItsExit() {
    let failing: [SnapshotResult.Status: [Int32]] = [
      .changed: [1, 1], .missing: [1, 1], .failed: [1, 1], .orphaned: [1, 0],
    ]
    for status in SnapshotResult.Status.allCases {
      XCTAssertEqual(exits(result("A/B/1", status)), failing[status] ?? [0, 0], "\(status)")
    }
    XCTAssertEqual(Set(SnapshotResult.Status.byUrgency), Set(SnapshotResult.Status.allCases))
  }

  func testVerifyAsksTheManifestAndOthersTheReference() {
    XCTAssertEqual(exits(result("A/B/1", .unsupported), isNew: true), [1, 0])
    XCTAssertEqual(exits(result("A/B/1", .unsupported) { $0.reference = "r.png" }), [0, 1])
  }

  func testStrictMindsWarningsAndUnsupportedPreviews() {
    let warned = result("A/B/1", .passed) { $0.warnings = ["A map"] }
    XCTAssertEqual(exits(warned), [0, 0])
    XCTAssertEqual(exits(warned, strict: true), [1, 1])
    XCTAssertEqual(exits(result("A/B/1", .unsupported), strict: true), [1, 1])
  }

  func testNoPictureAtAllExitsTwoOnlyForAWholeRun() {
    let broken = [result("A/B/1", .failed), result("A/B/2", .unsupported)]
    let reports = [
      Report(snapshots: broken), Report(snapshots: broken, shard: "2/3"),
      Report(snapshots: broken, filter: ["B"]), Report(snapshots: [], shard: "3/3"),
    ]
    XCTAssertEqual(reports.map { Assessment($0, isVerification: true).exitStatus }, [2, 1, 1, 0])
  }

  func testCausesAreRankedByPreviewsWhereverTheyStand() {
    let causes = verification([
      result("A/Ad/1", .unsupported, "Ad.swift:3: no such module 'Ads'"),
      result("A/Ad/1.dark", .unsupported, "Ad.swift:3: no such module 'Ads'"),
      result("A/Map/1", .unsupported, "My Views/Map.swift:9: cannot find 'Map' in scope"),
      result("A/Trip/1", .unsupported, "Trip.swift:20: cannot find 'Map' in scope"),
    ]).causes
    XCTAssertEqual(causes.map(\.text), ["cannot find 'Map' in scope", "no such module 'Ads'"])
    XCTAssertEqual(causes.map(\.ids), [["A/Map/1", "A/Trip/1"], ["A/Ad/1"]])
  }

  func testTheJSONIsSortedAndLeavesOutWhatDoesNotApply() throws {
    let report = Report(snapshots: [result("B/a/1", .ignored), result("B/Z/1", .listed)])
    XCTAssertEqual(
      try report.json().filter { !$0.isWhitespace },
      """
      {"filter":[],"renderer":\(report.renderer),"shard":"1/1","snapshots":[\
      {"id":"B/Z/1","status":"listed"},{"id":"B/a/1","status":"ignored"}],"version":1}
      """)
    let hostile = Report(snapshots: [hostileResult, changedCard])
    XCTAssertEqual(try Report(json: Array(hostile.json().utf8)), hostile)
  }
}
