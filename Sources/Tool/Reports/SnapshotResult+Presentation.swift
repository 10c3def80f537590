import StillsReferences

extension SnapshotResult.Status {
  /// What most needs a look comes first.
  static let byUrgency: [Self] = [
    .changed, .failed, .missing, .orphaned, .unsupported, .recorded, .pruned, .passed, .rendered,
    .listed, .ignored,
  ]
}

extension SnapshotResult {
  /// Where an output folder keeps its copy of the reference, if this result has one there.
  package var referenceCopy: String? {
    status == .changed || status == .orphaned ? "reference/\(id).png" : nil
  }

  /// `Card.swift:31`, as far as it is known.
  var place: String? {
    file.map { file in line.map { "\(file):\($0)" } ?? file }
  }

  /// What changed and why, a line each, without the warnings.
  var explanation: [String] {
    (changes ?? []) + [message].compactMap { $0 } + newFindings.map(\.summary)
  }
}

extension AuditFinding {
  var place: String? { file.map { file in line.map { "\(file):\($0)" } ?? file } }

  var summary: String { "\(rule.rawValue): \(message)" }
}
