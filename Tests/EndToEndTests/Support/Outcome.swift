import Foundation
import XCTest

/// How a program ended, and what it printed.
struct Outcome {
  /// An entry of the JSON report, read as another program would read it.
  struct Entry: Decodable {
    var id: String
    var status: String
    var width: Int?
    var height: Int?
    var changedPixels: Int?
    var message: String?
    var changes: [String]?
    var warnings: [String]?
    var file: String?
    var line: Int?
    var reference: String?
    var actual: String?
    var diff: String?
    var renamedFrom: String?
    var tree: String?
    var findings: [Finding]?
  }

  struct Finding: Decodable {
    var rule: String
    var message: String
    var file: String
    var line: Int
    var frame: [String: Double]
  }

  struct Report: Decodable {
    var shard: String
    var notices: [String]?
    var snapshots: [Entry]
  }

  /// 128 and the signal's number if it was killed.
  let status: Int32
  let output: String
  let errors: String

  /// Standard output as `--json` writes it.
  func report() throws -> Report {
    let report = try? JSONDecoder().decode(Report.self, from: Data(output.utf8))
    return try XCTUnwrap(report, "No report was printed:\n\(output)\n\(errors)")
  }

  /// Each snapshot's status, by id.
  func statuses() throws -> [String: String] {
    Dictionary(try report().snapshots.map { ($0.id, $0.status) }) { "\($0) and \($1)" }
  }

  func entry(_ id: String) throws -> Entry {
    try XCTUnwrap(report().snapshots.first { $0.id == id }, "\(id) is not in:\n\(output)")
  }

  /// Asserts the exit status, and that each phrase was printed on one of the streams.
  @discardableResult
  func expect(
    _ expected: Int32, saying phrases: String..., file: StaticString = #filePath, line: UInt = #line
  ) -> Outcome {
    let printed = output + errors
    XCTAssertEqual(status, expected, "It printed:\n\(printed)", file: file, line: line)
    for phrase in phrases {
      XCTAssert(
        printed.contains(phrase), "'\(phrase)' is not in:\n\(printed)", file: file, line: line)
    }
    return self
  }
}
