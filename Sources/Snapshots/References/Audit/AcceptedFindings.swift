import Foundation
import StillsSnapshotModel

/// audit.json: the findings that a team has accepted.
package struct AcceptedFindings: Equatable, Sendable {
  package struct Unreadable: Error, CustomStringConvertible {
    package let description: String
  }

  /// It has no frame, line, file or preview, so that all of those may move.
  private struct Key: Hashable, Sendable {
    let module: String
    let view: String
    let rule: String
    let subject: String
    let variant: String

    init(_ entry: Stored.Entry) {
      module = entry.module
      view = entry.view
      rule = entry.rule
      subject = entry.subject
      variant = entry.variant ?? ""
    }

    init(_ finding: AuditFinding, in id: String) {
      module = String(id.prefix { $0 != "/" })
      view = finding.view
      rule = finding.rule.rawValue
      subject = finding.subject
      variant = String(id.dropFirst(SnapshotNamer.baseID(of: id).count + 1))
    }

    var parts: [String] { [module, view, rule, subject, variant] }
  }

  private struct Stored: Codable {
    struct Entry: Codable {
      var module: String
      var view: String
      var rule: String
      var subject: String
      var variant: String?
      var count: Int?
    }

    var version: Int
    var findings: [Entry]?
  }

  private struct Versioned: Decodable {
    var version: Int
  }

  package static let fileName: String = "audit.json"
  private static let version: Int = 1

  /// How often each may stand in one picture.
  private var counts: [Key: Int] = [:]

  package init() {}

  /// Empty if there is no such file among the references.
  package init(in folder: String) throws {
    let path = "\(folder)/\(Self.fileName)"
    guard let bytes = try FileStorage.read(path) else { return }
    let version = (try? JSONDecoder().decode(Versioned.self, from: Data(bytes)))?.version
    if let version, version > Self.version {
      throw Unreadable(
        description: "\(path) has version \(version), from a later Stills. Update Stills.")
    }
    guard let stored = try? JSONDecoder().decode(Stored.self, from: Data(bytes)) else {
      let cause = hasConflictMarkers(bytes) ? "holds merge conflict markers" : "is damaged"
      throw Unreadable(description: "\(path) \(cause). Mend it, or delete it and accept again.")
    }
    counts = Dictionary(
      (stored.findings ?? []).map { (Key($0), $0.count ?? 1) }, uniquingKeysWith: max)
  }

  /// Marks the findings of a result that are listed.
  package func mark(_ result: inout SnapshotResult) {
    var seen: [Key: Int] = [:]
    for (index, finding) in (result.findings ?? []).enumerated() {
      let key = Key(finding, in: result.id)
      seen[key, default: 0] += 1
      result.findings?[index].accepted = seen[key, default: 0] <= counts[key, default: 0]
    }
  }

  /// Lists the results' findings, and forgets the others of the modules that were seen whole.
  package mutating func accept(_ results: [SnapshotResult], seenWhole modules: Set<String>) {
    counts = counts.filter { !modules.contains($0.key.module) }
    for result in results {
      let keys = (result.findings ?? []).map { (Key($0, in: result.id), 1) }
      counts.merge(Dictionary(keys, uniquingKeysWith: +), uniquingKeysWith: max)
    }
  }

  /// Sorted, so that branches merge. A folder that already says the same is left alone.
  package func write(in folder: String) throws {
    guard try AcceptedFindings(in: folder) != self else { return }
    let entries = counts.sorted { $0.key.parts.lexicographicallyPrecedes($1.key.parts) }.map {
      Stored.Entry(
        module: $0.module, view: $0.view, rule: $0.rule, subject: $0.subject,
        variant: $0.variant.isEmpty ? nil : $0.variant, count: $1 > 1 ? $1 : nil)
    }
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
    let data = try encoder.encode(Stored(version: Self.version, findings: entries))
    try FileStorage.write(Array(data + "\n".utf8), to: "\(folder)/\(Self.fileName)")
  }
}
