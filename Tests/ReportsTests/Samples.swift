import StillsReferences
import StillsReports

/// Text that would do harm in HTML, XML, a terminal or a workflow's log if it weren't escaped.
let hostileText: String =
  "</script><!--<img src=x onerror=\"document.title='hacked'\"> <\u{338}b> ]]> &amp; 100%0A \u{1B}[2J"
  + "\u{0}\u{FFFF}\r\n::error::injected\n\n# Heading"

func result(
  _ id: String, _ status: SnapshotResult.Status, _ message: String? = nil,
  with edit: (inout SnapshotResult) -> Void = { _ in }
) -> SnapshotResult {
  var result = SnapshotResult(id: id, status: status, message: message)
  if [.passed, .changed, .missing, .recorded, .rendered].contains(status) {
    (result.width, result.height) = (40, 20)
  }
  edit(&result)
  return result
}

func verification(_ results: [SnapshotResult], notices: [String] = []) -> Assessment {
  var report = Report(snapshots: results, notices: notices)
  report.references = "__Snapshots__"
  return Assessment(report, isVerification: true)
}

let changedCard: SnapshotResult = result("Main/Card/Empty", .changed, "12 pixels changed.") {
  $0.changes = ["Card: Text \"1\" became \"2\""]
  ($0.file, $0.line) = ("Views/Card.swift", 31)
  ($0.actual, $0.diff) = ("actual/Main/Card/Empty.png", "diff/Main/Card/Empty.png")
  $0.regions = [PixelRegion(x: 2, y: 3, width: 4, height: 3)]
}

let hostileResult: SnapshotResult = result("Main/A,b:c/" + hostileText, .changed, hostileText) {
  ($0.changes, $0.warnings, $0.file) = ([hostileText], [hostileText], hostileText)
}
