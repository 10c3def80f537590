import Foundation
import StillsReferences
import StillsSnapshotModel

/// report.html: one page that needs no server, and nothing but the pictures beside it.
package struct ReportPage {
  private struct Content: Encodable {
    var verdict: String
    var isSuccess: Bool
    var isGallery: Bool
    var errors: [String]
    var notices: [String]
    var causes: [Cause]
    var snapshots: [Entry]
  }

  private struct Cause: Encodable {
    var title: String
    var ids: [String]
    var acceptCommand: String
  }

  private struct Entry: Encodable {
    var id: String
    var status: SnapshotResult.Status
    var place: String?
    var message: String?
    var changes: [String]
    var warnings: [String]
    var width: Int?
    var height: Int?
    var regions: [PixelRegion]?
    var before: String?
    var actual: String?
    var diff: String?
    var acceptCommand: String?
    var findings: [AuditFinding] = []
    var readingOrder: [Frame]?
    var scale: Double?
    var tree: String?
  }

  private let assessment: Assessment
  private let root: String?
  private let acceptCommand: String

  /// With `root`, the way from the page to the project, it also shows the references that passed.
  package init(_ assessment: Assessment, root: String?, acceptCommand: String) {
    (self.assessment, self.root, self.acceptCommand) = (assessment, root, acceptCommand)
  }

  package func html() throws -> String {
    let report = assessment.report
    let isSuccess = assessment.exitStatus == 0
    let failures = assessment.judged.count(where: assessment.fails)
    let total = counted(assessment.judged.count, assessment.noun)
    let content = Content(
      verdict: (report.errors.map { counted($0.count, "error") + ", " } ?? "")
        + (failures == 0 ? total : "\(failures) of \(total) to look at")
        + (report.shard == "1/1" ? "" : ", shard \(report.shard)"),
      isSuccess: isSuccess,
      isGallery: report.references == nil && report.snapshots.allSatisfy { $0.findings == nil },
      errors: report.errors.map { $0.map(\.description) + [Assessment.errorAdvice(for: report)] }
        ?? [],
      notices: report.notices ?? [],
      causes: assessment.sharedCauses.map {
        Cause(title: $0.title, ids: $0.ids, acceptCommand: $0.acceptCommand(acceptCommand))
      },
      snapshots: orderedResults.map(entry))
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    // With no `<` in it, no name can end the script element or open a comment.
    let data = String(decoding: try encoder.encode(content), as: UTF8.self)
      .replacingScalars(["<": "\\u003c"])
    return """
      <!doctype html>
      <html lang="en">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>Stills</title>
      <link rel="icon" href="data:,">
      <style>
      \(Self.style)
      </style>
      \(Self.markup)
      <script id="data" type="application/json">\(data)</script>
      <script>
      'use strict';
      \(Self.viewerScript)
      \(Self.listScript)
      </script>
      </html>

      """
  }

  /// A gallery opens on its pictures; a verification on what went wrong.
  private var orderedResults: [SnapshotResult] {
    let results = assessment.byUrgency
    return results.filter { $0.status == .rendered } + results.filter { $0.status != .rendered }
  }

  private func entry(for result: SnapshotResult) -> Entry {
    var entry = Entry(
      id: result.id, status: result.status, place: result.place, message: result.message,
      changes: result.changes ?? [], warnings: result.warnings ?? [], width: result.width,
      height: result.height, regions: result.regions, before: result.referenceCopy,
      actual: result.actual, diff: result.diff, findings: result.findings ?? [],
      readingOrder: result.readingOrder, scale: result.scale, tree: result.tree)
    if result.status == .passed, let root, let reference = result.reference {
      entry.before = "\(root)/\(reference)"
    }
    if [.changed, .missing, .orphaned].contains(result.status) {
      let ids = [result.id] + [result.renamedFrom].compactMap { $0 }
      let prunes = result.status == .orphaned || result.renamedFrom != nil
      entry.acceptCommand =
        acceptCommand + ids.map { " --filter " + Self.exactPattern($0).shellQuoted }.joined()
        + (prunes ? " --prune" : "")
    }
    return entry
  }

  /// A plain id would select every id that contains it; a glob has to match the whole.
  private static func exactPattern(_ id: String) -> String {
    "[\(id.prefix(1))]\(id.dropFirst())"
  }
}
