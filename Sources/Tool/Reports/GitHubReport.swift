import StillsReferences

/// Results for GitHub Actions: annotations at the previews' lines, and a step summary.
package struct GitHubReport {
  /// With the limit on a cell, this keeps a summary under GitHub's 1 MiB.
  private static let mostRows: Int = 100
  private static let longestCell: Int = 1000

  private let assessment: Assessment

  package init(_ assessment: Assessment) {
    self.assessment = assessment
  }

  /// Workflow commands, a line each. `root` is the project's place in the repository.
  package func annotations(root: String) -> [String] {
    let standing = Set(assessment.report.standing ?? [])
    let findings = assessment.findings(accepted: false).map { finding, _ in
      let place = finding.file.map {
        "file=\(Self.property(TerminalReport.join(root, $0))),line=\(finding.line ?? 1),"
      }
      return "::error \(place ?? "")title=\(finding.rule.rawValue)::\(Self.data(finding.message))"
    }
    let notices = (assessment.report.notices ?? []).filter { !standing.contains($0) }.map {
      "::notice title=Stills::" + Self.data($0)
    }
    let errors = (assessment.report.errors ?? []).map { error in
      let file = Self.property(TerminalReport.join(root, error.file))
      let title = Self.property("Error in \(error.declaration)")
      return "::error file=\(file),line=\(error.line),title=\(title)::\(Self.data(error.message))"
    }
    return errors + notices + findings
      + assessment.byUrgency.filter { assessment.fails($0) && $0.newFindings.isEmpty }.map {
        result in
        let properties = [
          ("file", (result.file ?? result.reference).map { TerminalReport.join(root, $0) }),
          ("line", result.line.map(String.init)),
          ("title", "\(result.id): \(result.status.rawValue)"),
        ].compactMap { name, value in value.map { "\(name)=\(Self.property($0))" } }
        let text = Self.details(of: result).joined(separator: "\n")
        return "::error \(properties.joined(separator: ","))::\(Self.data(text))"
      }
  }

  /// Markdown made of HTML blocks, inside which nothing is read as Markdown.
  package var stepSummary: String {
    let report = assessment.report
    let shard = report.shard == "1/1" ? "" : ", shard \(report.shard)"
    let mark = assessment.exitStatus == 0 ? "✅" : "❌"
    var blocks = ["<h3>\(mark) Snapshots\(shard.markupEscaped): \(assessment.tally)</h3>"]
    if let errors = report.errors {
      blocks += Self.table(["Error"], errors.map { [[$0.description]] })
      blocks.append("<p>\(Assessment.errorAdvice(for: report).markupEscaped)</p>")
    }
    blocks += (report.notices ?? []).map { "<blockquote>\($0.markupEscaped)</blockquote>" }
    let shared = assessment.sharedCauses
    let grouped = Set(shared.flatMap(\.ids))
    let failing = assessment.byUrgency.filter { assessment.fails($0) && !grouped.contains($0.id) }
    blocks += Self.table(
      ["Status", "Snapshot", "What happened"],
      shared.map { [["changed"], $0.ids, [$0.title]] }
        + failing.map { [[$0.status.rawValue], [$0.id], Self.details(of: $0)] })
    blocks += Self.table(
      [report.tests == nil ? "Previews lost" : "Tests lost", "Unsupported because"],
      assessment.causes.map { [[String($0.ids.count)], [$0.text]] })
    return blocks.joined(separator: "\n\n") + "\n\n"
  }

  private static func details(of result: SnapshotResult) -> [String] {
    let lines = result.explanation + (result.warnings ?? []).map { "Warning: " + $0 }
    return lines.isEmpty ? [result.status.rawValue] : lines
  }

  private static func table(_ titles: [String], _ rows: [[[String]]]) -> [String] {
    guard !rows.isEmpty else { return [] }
    let head = "<tr>" + titles.map { "<th>\($0)</th>" }.joined() + "</tr>"
    let body = rows.prefix(mostRows).map { row in
      "<tr>" + row.map { "<td>\(cell($0))</td>" }.joined() + "</tr>"
    }
    let table = (["<table>", head] + body + ["</table>"]).joined(separator: "\n")
    let rest = rows.count - body.count
    return [table] + (rest > 0 ? ["<p>… and \(rest) more, in report.html.</p>"] : [])
  }

  private static func cell(_ lines: [String]) -> String {
    let text = lines.joined(separator: "\n").unicodeScalars
    let shown = String(text.prefix(longestCell)) + (text.count > longestCell ? "…" : "")
    return shown.split(separator: "\n").map { String($0).markupEscaped }.joined(separator: "<br>")
  }

  private static func data(_ text: String) -> String {
    text.replacingScalars(["%": "%25"]).withoutControls(newline: "%0A")
  }

  private static func property(_ text: String) -> String {
    data(text).replacingScalars([":": "%3A", ",": "%2C"])
  }
}
