import XCTest

@testable import SnapshotTesting

final class RecordModeTests: SnapshotCase {
  typealias Record = SnapshotTestingConfiguration.Record

  func testEveryModeWithAMissingAMatchingAndAnotherReference() {
    let table: [(mode: Record, writesMissing: Bool, passesMatch: Bool, rewrites: Bool)] = [
      (.all, true, false, true), (.failed, true, true, true), (.missing, true, true, false),
      (.never, false, true, false),
    ]
    for row in table {
      let (name, file) = (row.mode.name, "test.\(row.mode.name).txt")
      XCTAssertNotEqual(verify("old", as: .lines, named: name, record: row.mode), "")
      XCTAssertEqual(contents(of: file), row.writesMissing ? "old" : nil, name)
      verify("old", as: .lines, named: name)
      XCTAssertEqual(
        verify("old", as: .lines, named: name, record: row.mode) == "", row.passesMatch)
      XCTAssertNotEqual(verify("new", as: .lines, named: name, record: row.mode), "")
      XCTAssertEqual(contents(of: file), row.rewrites ? "new" : "old", name)
    }
  }

  func testTheArgumentBeatsTheScopeWhichBeatsTheGlobalWhichBeatsTheVariable() {
    func writes(_ name: String, record: Record? = nil) -> Bool {
      verify("x", as: .lines, named: name, record: record)
      return contents(of: "test.\(name).txt") != nil
    }
    defer { SnapshotTestingConfiguration.global.withLock { $0 = SnapshotTestingConfiguration() } }
    setenv("SNAPSHOT_TESTING_RECORD", "never", 1)
    XCTAssertFalse(writes("variable"))
    isRecording = true
    XCTAssertTrue(writes("global"))
    withSnapshotTesting(record: .never) {
      withSnapshotTesting(diffTool: .ksdiff) { XCTAssertFalse(writes("scope")) }
      XCTAssertTrue(writes("argument", record: .missing))
    }
  }

  func testAnAsynchronousScopeLastsAcrossSuspensions() async {
    let message = await withSnapshotTesting(record: .never) {
      await Task.yield()
      return verify("x", as: .lines)
    }
    assert(message, contains: "recording is off")
  }

  func testCINeverRecordsUnlessAsked() {
    setenv("CI", "true", 1)
    assert(verify("x", as: .lines), contains: "when CI is set")
    XCTAssertEqual(try FileManager.default.contentsOfDirectory(atPath: folder), [])
    setenv("SNAPSHOT_TESTING_RECORD", "missing", 1)
    verify("x", as: .lines)
    XCTAssertEqual(files, ["test.a.txt"])
  }

  func testAnUnknownModeFailsAndListsTheKnownOnes() {
    setenv("SNAPSHOT_TESTING_RECORD", "true", 1)
    assert(verify("x", as: .lines), contains: "all, failed, missing, never")
    XCTAssertEqual(files, [])
  }

  func testFalseMeansMissingInTheOldSpellings() {
    let (off, on) = (false, true)
    setenv("CI", "1", 1)
    _ = verifySnapshot(
      matching: "x", as: .lines, named: "a", record: off, snapshotDirectory: folder, testName: "t")
    XCTAssertEqual(contents(of: "t.a.txt"), "x")
    _ = verifySnapshot(
      of: "y", as: .lines, named: "a", record: on, snapshotDirectory: folder, testName: "t")
    XCTAssertNil(
      verifySnapshot(
        of: "y", as: .lines, named: "a", record: nil, snapshotDirectory: folder, testName: "t"))
  }

  func testAMismatchSavesTheNewFileAndUsesTheDiffTool() {
    verify("old", as: .lines)
    let saved = root + "/artifacts/SnapshotCase/test.a.txt"
    withSnapshotTesting(diffTool: "meld") {
      assert(verify("new", as: .lines), contains: "test.a.txt\" \"\(saved)\"")
    }
    XCTAssertEqual(try String(contentsOfFile: saved, encoding: .utf8), "new")
  }
}
