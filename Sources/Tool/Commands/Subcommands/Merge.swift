import Foundation
import StillsReferences
import StillsReports
import StillsSnapshotModel
import StillsSupport

/// `snapshot merge`: joins the output folders of all the shards of one run.
struct Merge {
  private struct Part {
    let folder: OutputFolder
    let report: Report
    let shard: Shard
  }

  let arguments: Arguments
  let console: Console

  func run() throws -> Int32 {
    let settings = try arguments.settings(over: Settings())
    guard let destination = settings.output else { throw UsageError("'merge' needs --output DIR.") }
    guard !arguments.paths.map(\.resolved).contains(destination.resolved) else {
      throw UsageError("--output names one of the shards' folders. Choose a folder of its own.")
    }
    let parts = try arguments.paths.map(part(in:)).sorted { $0.shard.index < $1.shard.index }
    try checkComplete(parts)
    let report = try joinedReport(parts)

    let output = try OutputWriter(destination, console: console)
    for part in parts {
      for name in part.report.snapshots.flatMap(\.pictures) {
        guard let bytes = try FileStorage.read((part.folder.url / name).path) else {
          throw UsageError("\(label(part)) lacks \(name). Fetch the shard's whole output folder.")
        }
        try output.write(bytes, to: name)
      }
    }
    try joinManifests(parts, into: output)

    let assessment = Assessment(
      report, isVerification: report.references != nil, isStrict: settings.isStrict)
    let acceptCommand =
      "\(console.programName) accept --from \(console.path(of: destination).shellQuoted)"
    try output.writeDocuments(assessment, root: nil, acceptCommand: acceptCommand)
    let advice = Advice(console: console, output: destination)
    var printer = ReportPrinter(
      console: console, settings: settings, command: .merge, output: destination)
    printer.acceptCommand = acceptCommand
    return try printer.print(
      assessment, advice: advice.afterVerifying(report, acceptCommand: acceptCommand))
  }

  private func part(in url: URL) throws -> Part {
    let folder = OutputFolder(url: url)
    let report = try folder.report()
    guard let shard = Shard(report.shard) else {
      throw UsageError("The report in \(url.path) has no shard such as 1/3. Verify again.")
    }
    return Part(folder: folder, report: report, shard: shard)
  }

  private func label(_ part: Part) -> String {
    "\(console.path(of: part.folder.url)) (shard \(part.shard))"
  }

  private func checkComplete(_ parts: [Part]) throws {
    for (first, second) in zip(parts, parts.dropFirst()) {
      let one = first.report
      let other = second.report
      let faults = [
        (first.shard.count != second.shard.count, "divide the run differently"),
        (first.shard == second.shard, "are the same shard"),
        (one.filter != other.filter, "have different filters"),
        (one.renderer != other.renderer, "were drawn by different releases"),
        (one.references != other.references, "have different references"),
      ]
      if let fault = faults.first(where: \.0) {
        throw UsageError(
          "\(label(first)) and \(label(second)) \(fault.1). Give each shard of one run once.")
      }
    }
    let count = parts[0].shard.count
    let present = Set(parts.map(\.shard.index))
    let missing = (1...count).lazy.filter { !present.contains($0) }.prefix(20)
    guard missing.isEmpty else {
      let names = missing.map { "\($0)/\(count)" }.joined(separator: ", ")
      throw UsageError("A shard is missing: \(names). Give the output folder of every shard.")
    }
  }

  private func joinedReport(_ parts: [Part]) throws -> Report {
    let reports = parts.map(\.report)
    var ids: Set<String> = []
    var notices: Set<String> = []
    var errors: Set<CompileError> = []
    let tests = reports.compactMap(\.tests)
    // Two tests may share a reference.
    var pictured: Set<String> = []
    let results = reports.flatMap(\.snapshots).filter {
      tests.isEmpty || pictured.insert($0.id).inserted
    }
    let all = results.map(\.id) + tests.joined().map(\.id)
    if let twice = all.first(where: { !ids.insert($0).inserted }) {
      throw UsageError(
        "\(twice) is in two shards, so they saw different previews. Run all on one commit.")
    }
    var report = Report(
      snapshots: results, filter: reports[0].filter,
      notices: reports.flatMap { $0.notices ?? [] }.filter { notices.insert($0).inserted },
      errors: reports.flatMap { $0.errors ?? [] }.filter { errors.insert($0).inserted })
    if !tests.isEmpty {
      report.tests = tests.joined().sorted { $0.id.utf8.lexicographicallyPrecedes($1.id.utf8) }
    }
    let standing = Set(reports.flatMap { $0.standing ?? [] })
    report.standing = standing.isEmpty ? nil : standing.sorted()
    report.blindSpot = reports.compactMap(\.blindSpot).first
    report.renderer = reports[0].renderer
    report.references = reports[0].references
    let unlisted = reports.flatMap { $0.newlyUnsupported ?? [] }
    report.newlyUnsupported = unlisted.isEmpty ? nil : unlisted.sorted()
    return report
  }

  private func joinManifests(_ parts: [Part], into output: OutputWriter) throws {
    var old: [UInt8]? = nil
    var joined: Manifest? = nil
    for part in parts {
      guard let change = try part.folder.manifestChange() else { continue }
      joined = change.applied(to: joined)
      old = try FileStorage.read((part.folder.url / "reference/manifest.json").path)
    }
    if let joined { try output.writeManifests(old: old, new: joined) }
  }
}
