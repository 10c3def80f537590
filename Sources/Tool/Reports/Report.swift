import Foundation
import StillsReferences
import StillsSnapshotModel

/// The results of one run: the content of report.json.
package struct Report: Equatable, Sendable, Codable {
  package static let currentVersion: Int = 1

  package var version: Int = Report.currentVersion
  package var renderer: Int = Drawing.rendererRevision
  package var shard: String
  package var filter: [String]
  /// The folder of the references, relative to the root; nil if none were involved.
  package var references: String?
  /// The compile errors that no missing module explains and that the manifest doesn't list.
  package var errors: [CompileError]?
  /// Why this run's orphans may belong to previews that it couldn't see.
  package var blindSpot: String?
  /// What holds for the run as a whole.
  package var notices: [String]?
  /// The notices, warnings and unsupported ids that stood when the references were recorded.
  package var standing: [String]?
  /// The unsupported previews that the manifest doesn't list.
  package var newlyUnsupported: [String]?
  /// Sorted by id.
  package var snapshots: [SnapshotResult]
  /// Sorted by id; nil in a run of previews. With tests, a snapshot's id is its reference's path.
  package var tests: [TestResult]?

  package init(
    snapshots: [SnapshotResult], shard: String = "1/1", filter: [String] = [],
    notices: [String] = [], errors: [CompileError] = []
  ) {
    self.snapshots = snapshots.sorted { $0.id.utf8.lexicographicallyPrecedes($1.id.utf8) }
    self.shard = shard
    self.filter = filter
    self.notices = notices.isEmpty ? nil : notices
    self.errors = errors.isEmpty ? nil : errors
  }

  package init(json: [UInt8]) throws {
    self = try JSONDecoder().decode(Report.self, from: Data(json))
  }

  package func json() throws -> String {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
    return String(decoding: try encoder.encode(self), as: UTF8.self).printableJSON + "\n"
  }

  /// Whether no filter or shard left anything out.
  package var isWhole: Bool { shard == "1/1" && filter.isEmpty }

  /// Every notice and warning.
  package var notes: [String] {
    (notices ?? []) + snapshots.flatMap { $0.warnings ?? [] }
      + (tests ?? []).flatMap { $0.warnings ?? [] }
  }

  /// Notes which of its notes have these keys, and which of its unsupported ids are listed.
  package mutating func noteStanding(keys: Set<String>, isListed: (String) -> Bool) {
    let known: Set<String> =
      keys.isEmpty ? [] : Set(notes).filter { keys.contains(StandingNote.key(of: $0)) }
    let lost = (tests?.map(\.entry) ?? snapshots).filter {
      $0.status == .unsupported && isListed($0.id)
    }
    let all = known.union(lost.map(\.id)).sorted()
    standing = all.isEmpty ? nil : all
  }

  /// Whether every preview of the project was tried, and not one gave a picture.
  package var drewNothing: Bool {
    let hasPicture = snapshots.contains { $0.width != nil || $0.status == .listed }
    let hasLoss = snapshots.contains { $0.status == .failed || $0.status == .unsupported }
    return tests == nil && isWhole && hasLoss && !hasPicture
  }
}
