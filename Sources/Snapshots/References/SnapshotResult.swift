import StillsSnapshotModel

/// What happened to one snapshot: an entry of report.json, which leaves out what doesn't apply.
package struct SnapshotResult: Equatable, Sendable, Codable {
  package enum Status: String, CaseIterable, Sendable, Codable {
    case listed, rendered, recorded, pruned, ignored
    case passed, changed, missing, failed, unsupported, orphaned
  }

  package var id: String
  package var status: Status
  package var width: Int?
  package var height: Int?
  package var changedPixels: Int?
  /// Boxes around the changed pixels.
  package var regions: [PixelRegion]?
  package var message: String?
  package var changes: [String]?
  /// What explains the whole change, in words that name no snapshot.
  package var cause: String?
  package var warnings: [String]?
  package var tree: String?
  /// Empty for a picture that was audited and is fine.
  package var findings: [AuditFinding]?
  /// Where a screen reader stops.
  package var readingOrder: [Frame]?
  /// Pixels per point, where frames in points are given.
  package var scale: Double?
  /// Relative to the root.
  package var file: String?
  package var line: Int?
  /// Relative to the root.
  package var reference: String?
  package var referenceDigest: String?
  /// Relative to the output folder.
  package var actual: String?
  /// Relative to the output folder.
  package var diff: String?
  package var renamedFrom: String?

  package init(id: String, status: Status, message: String? = nil) {
    self.id = id
    self.status = status
    self.message = message
  }

  package var newFindings: [AuditFinding] { (findings ?? []).filter { !$0.accepted } }

  /// Makes this `passed` or `changed`, with the size and everything that the verdict says.
  package mutating func apply(_ verdict: Verdict) {
    let comparison = verdict.comparison
    status = verdict.isMatch ? .passed : .changed
    width = comparison.size.width
    height = comparison.size.height
    changedPixels = verdict.isMatch && comparison.regions.isEmpty ? nil : comparison.changedPixels
    regions = comparison.regions.isEmpty ? nil : Self.limited(comparison.regions)
    message = verdict.message
    changes = verdict.changes.isEmpty ? nil : verdict.changes
    cause = verdict.cause
  }

  /// Keeps a report small when the changes are scattered: the last box covers all the rest.
  private static func limited(_ regions: [PixelRegion]) -> [PixelRegion] {
    let limit = 20
    guard regions.count > limit else { return regions }
    let rest = regions[limit...].reduce(regions[limit - 1]) { $0.union($1) }
    return regions.prefix(limit - 1) + [rest]
  }
}
