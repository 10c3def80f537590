import StillsReferences
import StillsReports
import StillsSnapshotModel
import StillsSupport

/// `snapshot audit`: checks every picture for what is hard to see, to read or to use.
struct Audit {
  let loaded: LoadedProject

  private var context: CommandContext { loaded.context }

  func run() throws -> Int32 {
    try context.checkOutputIsApart()
    var accepted = try AcceptedFindings(in: context.references.path)
    let output = try OutputWriter(context.output, console: context.console)
    var results = try loaded.draw { snapshot, _, result in
      result.status = .rendered
      result.actual = "actual/\(result.id).png"
      try output.write(snapshot.encoded(), to: "actual/\(result.id).png")
    }
    var advice = ["Report:  \(Advice(console: context.console, output: context.output).page)"]
    if context.settings.acceptsFindings { accepted = try accept(results) }
    for index in results.indices { accepted.mark(&results[index]) }
    if results.contains(where: { !$0.newFindings.isEmpty }) {
      advice.append(
        "Accept:  run it again with --accept, and commit \(context.referencesPath)/audit.json")
    }
    let assessment = Assessment(
      loaded.report(of: results), isVerification: false, isStrict: context.settings.isStrict)
    try output.writeDocuments(assessment, root: nil, acceptCommand: "")
    return try context.printer.print(assessment, advice: assessment.exitStatus == 0 ? [] : advice)
  }

  private func accept(_ results: [SnapshotResult]) throws -> AcceptedFindings {
    let folder = context.references.path
    try FileStorage.createFolder(folder)
    let lock = FileLock.acquire(context.references, console: context.console)
    defer { withExtendedLifetime(lock) {} }
    var accepted = try AcceptedFindings(in: folder)
    accepted.accept(results, seenWhole: modulesSeenWhole(in: results))
    try accepted.write(in: folder)
    return accepted
  }

  /// Only there can a finding that is gone be told from one that wasn't looked for.
  private func modulesSeenWhole(in results: [SnapshotResult]) -> Set<String> {
    guard context.judgesOrphans, context.settings.shard == .whole, loaded.errors.isEmpty,
      context.settings.preview.isEmpty, context.settings.steps.isEmpty
    else { return [] }
    let broken = results.filter { $0.status == .failed }.map { String($0.id.prefix { $0 != "/" }) }
    return Set(loaded.project.modules.map(SnapshotNamer.component)).subtracting(broken)
  }
}
