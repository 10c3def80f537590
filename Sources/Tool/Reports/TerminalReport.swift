import StillsReferences

/// Results as lines for a person to read.
package struct TerminalReport: Sendable {
  /// How many causes and warnings are named; the JSON report has them all.
  private static let longestRanking: Int = 15

  private let style: TextStyle
  private let root: String
  private let output: String
  private let isVerbose: Bool
  private let acceptCommand: String?

  /// The folders are given as the reader would type them.
  package init(
    style: TextStyle, root: String = ".", output: String = ".", isVerbose: Bool = false,
    acceptCommand: String? = nil
  ) {
    self.style = style
    self.root = root
    self.output = output
    self.isVerbose = isVerbose
    self.acceptCommand = acceptCommand
  }

  /// Errors, what is new, whatever needs a look or was done, and the tally.
  package func summary(of assessment: Assessment) -> [String] {
    let report = assessment.report
    let standing = hiddenNotes(of: report)
    let shared = assessment.sharedCauses
    let grouped = isVerbose ? [] : Set(shared.flatMap(\.ids))
    let results = assessment.byUrgency
    let failing = results.filter {
      assessment.fails($0) && !grouped.contains($0.id) && !failsOnlyByFindings($0, in: assessment)
    }
    let done = results.filter {
      isWorthALine($0) && !assessment.fails($0) && !standing.contains($0.id)
    }
    let lost = report.tests == nil ? "preview" : "test"
    let entries: [[String]] =
      [preamble(of: report), done.flatMap(lines(for:))] + shared.map { lines(for: $0, in: report) }
      + failing.map(linesOfFailure)
    let endings: [[String]] = [
      isVerbose ? lines(forFindings: assessment.findings(accepted: true)) : [],
      lines(forFindings: assessment.findings(accepted: false)),
      ranking(
        "Warnings", assessment.warnings.filter { !standing.contains($0.text) },
        noun: assessment.noun),
      ranking(
        "Unsupported, by \(lost)s lost",
        assessment.causes.filter { !standing.isSuperset(of: $0.ids) },
        noun: lost),
      [lastLine(of: assessment)],
    ]
    return Array((entries + endings).filter { !$0.isEmpty }.joined(separator: [""]))
  }

  /// The path of each picture, and under it any outline.
  package func pictures(of report: Report) -> [String] {
    report.snapshots.flatMap { result -> [String] in
      guard let path = result.actual else { return [] }
      let tree = (result.tree ?? "").split(separator: "\n").map { "  " + $0 }
      return [style(Self.join(output, path).printable(), .bold)] + tree
    }
  }

  /// One line a snapshot, in columns separated by tabs.
  package func listing(of report: Report) -> [String] {
    report.snapshots.map { result in
      var columns = [result.id, result.place.map { Self.join(root, $0) } ?? ""]
      if result.status != .listed {
        columns.append(([result.status.rawValue] + result.explanation).joined(separator: ": "))
      }
      return columns.filter { !$0.isEmpty }.map { $0.printable() }.joined(separator: "\t")
    }
  }

  /// What holds for the run as a whole: its errors, as the compiler says them, and its notices.
  package func preamble(of report: Report) -> [String] {
    let errors = (report.errors ?? []).map { error in
      "\(Self.join(root, error.file).printable()):\(error.line): " + style("error: ", .red)
        + error.message.printable()
    }
    let standing = hiddenNotes(of: report)
    let notices = (report.notices ?? []).filter { !standing.contains($0) }.map {
      style("note: ", .yellow) + $0.printable(newline: "\n  | ")
    }
    return errors + (errors.isEmpty ? [] : [Assessment.errorAdvice(for: report)]) + notices
  }

  package func lines(for result: SnapshotResult) -> [String] {
    let place = result.place.map { "  " + style(Self.join(root, $0).printable(), .dim) } ?? ""
    let title = "\(style.label(for: result.status))  \(style(result.id.printable(), .bold))\(place)"
    let details = (result.changes ?? []).map { "- " + $0 } + [result.message].compactMap { $0 }
    let pictures = [("actual", result.actual), ("diff  ", result.diff)].compactMap { name, path in
      path.map { style("\(name) ", .dim) + Self.join(output, $0).printable() }
    }
    let body = details.map { $0.printable(newline: "\n  | ") } + pictures
    return [title] + body.map { "  " + $0 }
  }

  private func hiddenNotes(of report: Report) -> Set<String> {
    isVerbose ? [] : Set(report.standing ?? [])
  }

  private func lastLine(of assessment: Assessment) -> String {
    let report = assessment.report
    let absorbed = report.snapshots.count { $0.status == .passed && $0.message != nil }
    let counts = [
      report.standing.map { counted($0.count, "standing note") },
      absorbed > 0 ? "\(absorbed) within a tolerance" : nil,
    ].compactMap { $0 }
    let rest =
      isVerbose || counts.isEmpty ? "" : " \(counts.joined(separator: ", ")); --verbose shows them."
    return style(assessment.tally + ".", assessment.exitStatus == 0 ? .green : .red) + rest
  }

  /// The first of its snapshots stands for all.
  private func lines(for cause: SharedCause, in report: Report) -> [String] {
    let rest = cause.ids.count - Self.longestRanking
    let ids =
      cause.ids.prefix(Self.longestRanking).joined(separator: ", ")
      + (rest > 0 ? ", and \(rest) more" : "")
    let first = isVerbose ? nil : report.snapshots.first { $0.id == cause.ids[0] }
    let accepting = acceptCommand.map {
      "  " + style("accept ", .dim) + cause.acceptCommand($0).printable()
    }
    return [
      "\(style.label(for: .changed))  \(style(cause.title.printable(), .bold))",
      "  " + ids.printable(),
    ]
      + (first.map(lines(for:))?.dropFirst() ?? []) + [accepting].compactMap { $0 }
  }

  /// As a compiler says them, so that an editor can go to the line.
  private func lines(forFindings findings: [(finding: AuditFinding, ids: [String])]) -> [String] {
    findings.map { finding, ids in
      let place = finding.place.map { Self.join(root, $0).printable() + ": " } ?? ""
      let rule =
        finding.accepted
        ? "\(finding.rule.rawValue) (accepted): " : style("\(finding.rule.rawValue): ", .red)
      let others = ids.count > 1 ? " and \(ids.count - 1) more" : ""
      return place + rule + finding.message.printable() + " "
        + style("(\(ids[0].printable())\(others))", .dim)
    }
  }

  private func failsOnlyByFindings(_ result: SnapshotResult, in assessment: Assessment) -> Bool {
    var rest = result
    rest.findings = nil
    return !assessment.fails(rest)
  }

  /// A picture that is otherwise fine fails a strict run by its warnings.
  private func linesOfFailure(_ result: SnapshotResult) -> [String] {
    let isFine = [.passed, .recorded, .rendered].contains(result.status)
    let warnings = isFine ? result.warnings ?? [] : []
    return lines(for: result) + warnings.map { "  Fails --strict: " + $0.printable() }
  }

  private func isWorthALine(_ result: SnapshotResult) -> Bool {
    [.recorded, .pruned, .orphaned, .unsupported].contains(result.status)
      || (isVerbose && result.status == .passed && result.message != nil)
  }

  private func ranking(_ title: String, _ causes: [Assessment.Cause], noun: String) -> [String] {
    guard !causes.isEmpty else { return [] }
    let named = causes.prefix(Self.longestRanking).map { cause in
      let example = cause.ids[0].printable() + (cause.ids.count > 1 ? ", …" : "")
      return "  \(counted(cause.ids.count, noun)): \(cause.text.printable()) "
        + style("(\(example))", .dim)
    }
    let rest = causes.count - named.count
    return [style(title + ":", .bold)] + named
      + (rest > 0 ? ["  … and \(rest) more, which --json lists"] : [])
  }

  static func join(_ folder: String, _ path: String) -> String {
    folder == "." ? path : "\(folder)/\(path)"
  }
}
