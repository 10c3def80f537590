import FoundationXML
import StillsReports
import XCTest

final class FormatTests: XCTestCase {
  private let plain: TerminalReport = TerminalReport(
    style: TextStyle(usesColor: false), root: "app", output: "out")

  func testTheTerminalSaysWhatChangedAndWhereToLook() {
    let assessment = verification(
      [
        result("Main/A/1", .passed) { $0.warnings = ["No image \"logo\""] }, changedCard,
        result("Main/Map/1", .unsupported, "Map.swift:2: no MapKit"),
      ], notices: ["Other fonts."])
    XCTAssertEqual(
      plain.summary(of: assessment).joined(separator: "\n"),
      """
      note: Other fonts.

      unsupported  Main/Map/1
        Map.swift:2: no MapKit

      changed  Main/Card/Empty  app/Views/Card.swift:31
        - Card: Text "1" became "2"
        12 pixels changed.
        actual out/actual/Main/Card/Empty.png
        diff   out/diff/Main/Card/Empty.png

      Warnings:
        1 snapshot: No image "logo" (Main/A/1)

      Unsupported, by previews lost:
        1 preview: no MapKit (Main/Map/1)

      1 changed, 1 unsupported, 1 passed.
      """)
  }

  func testProjectTextCanNeitherSteerATerminalNorStartALine() {
    let assessment = verification([hostileResult], notices: [hostileText])
    let text = (plain.summary(of: assessment) + plain.listing(of: assessment.report))
      .joined(separator: "\n")
    XCTAssert(text.unicodeScalars.allSatisfy { $0.value >= 32 || $0 == "\n" || $0 == "\t" })
    XCTAssertFalse(text.split(separator: "\n").contains { $0.drop { $0 == " " }.hasPrefix("::") })
  }

  func testJUnitCountsAndKeepsHostileTextAsText() throws {
    let assessment = verification([
      hostileResult, changedCard, result("Kit/A/1", .failed, "Crashed"),
      result("Kit/A/2", .ignored), result("Kit/A/3", .passed),
    ])
    let document = try XMLDocument(xmlString: JUnitReport(assessment).xml)
    let values = { (path: String) in try document.nodes(forXPath: path).map { $0.stringValue } }
    XCTAssertEqual(try values("/testsuites/@*"), ["Stills", "5", "2", "1", "1"])
    XCTAssertEqual(try values("//testsuite/@name"), ["Kit", "Main"])
    XCTAssertEqual(try values("//error/@message"), ["Crashed"])
    XCTAssertEqual(try values("//testcase[@line='31']/failure/@type"), ["changed"])
    XCTAssertEqual(try values("//testcase").count, 5)
    XCTAssertEqual(try values("//system-out").first??.hasPrefix("Warning: </script><!--<img"), true)
  }

  func testAnnotationsStandAtThePreviewsLine() {
    let report = GitHubReport(verification([changedCard, result("Main/A/1", .passed)]))
    XCTAssertEqual(
      report.annotations(root: "ios"),
      [
        "::error file=ios/Views/Card.swift,line=31,title=Main/Card/Empty%3A changed"
          + "::Card: Text \"1\" became \"2\"%0A12 pixels changed."
      ])
  }

  func testHostileTextStaysInsideItsAnnotationAndItsCell() throws {
    let report = GitHubReport(verification([hostileResult]))
    let annotation = try XCTUnwrap(report.annotations(root: ".").first)
    XCTAssertFalse(annotation.contains(where: \.isNewline))
    XCTAssert(annotation.contains("title=Main/A%2Cb%3Ac/") && annotation.contains("100%250A"))
    // A blank line would end the HTML block, and let what follows be read as Markdown.
    let blocks = report.stepSummary.components(separatedBy: "\n\n").filter { !$0.isEmpty }
    XCTAssertEqual(blocks.map { $0.prefix(4) }, ["<h3>", "<tab"])
    XCTAssertFalse(report.stepSummary.contains("<img"))
  }

  func testTheStepSummaryStaysUnderGitHubsLimit() {
    let long = String(repeating: "\"", count: 20_000)
    let results = (0..<300).map { result("Main/A/\($0)", .changed, long) }
    let summary = GitHubReport(verification(results)).stepSummary
    XCTAssertLessThan(summary.utf8.count, 1 << 20)
    XCTAssert(summary.contains("and 200 more"))
  }
}
