import StillsReferences
import StillsReports
import StillsSupport

/// `snapshot accept` and `review`: takes a verification's pictures as the references.
struct Accept {
  let context: CommandContext
  /// Without `--references`, the output must have been verified against the usual folder.
  let trustsReferences: Bool

  func run() throws -> Int32 {
    let console = context.console
    let settings = context.settings
    let output = OutputFolder(url: context.output)
    let latest = try output.report()
    if latest.tests != nil { return try acceptTests(from: output) }
    try check(latest)
    try FileStorage.createFolder(context.references.path)
    let referencesLock = FileLock.acquire(context.references, console: console)
    let outputLock = FileLock.acquire(output.url, shared: true, console: console)
    defer { withExtendedLifetime((referencesLock, outputLock)) {} }
    // Read again, since a run that held the lock may have replaced it.
    let verified = try output.report()
    let manifest = try context.store.replaceableManifest()

    context.store.removeAbandonedWrites()
    var results = try withChosenCauses(
      settings.filter.select(
        from: verified.snapshots.filter {
          !context.request.isSingleFile || context.isChosenFile($0.file)
        },
        id: \.id, file: { context.source($0.file) }))
    let acceptor = Acceptor(verified, in: output, store: context.store, settings: settings)
    if context.command == .review {
      results = try Review(context: context, acceptor: acceptor).ask(
        about: results, of: verified)
    } else {
      results = results.map { acceptor.concerns($0) ? acceptor.accept($0) : $0 }
    }
    if verified.errors == nil || manifest == nil {
      let takesAll = results.count == verified.snapshots.count
      try updateManifest(manifest, from: output, results: results, takesAll: takesAll)
    }
    try acceptor.prune(&results)

    var report = Report(
      snapshots: results, shard: verified.shard, filter: settings.filter.patterns,
      errors: verified.errors ?? [])
    report.references = context.referencesPath
    report.standing = verified.standing
    return try context.printer.print(
      Assessment(report, isVerification: false, isStrict: settings.isStrict))
  }

  /// The references of tests lie all over the project, so their ids are paths from its root.
  private func acceptTests(from output: OutputFolder) throws -> Int32 {
    let settings = context.settings
    let lock = FileLock.acquire(output.url, shared: true, console: context.console)
    defer { withExtendedLifetime(lock) {} }
    let verified = try output.report()
    let ids = verified.snapshots.map(\.id) + (verified.tests ?? []).map(\.id)
    let chosen = Set(try settings.filter.select(from: ids) { $0 })
    let acceptor = Acceptor(
      verified, in: output, store: ReferenceStore(directory: context.root.path), settings: settings)
    var results = try withChosenCauses(verified.snapshots.filter { chosen.contains($0.id) })
    if context.command == .review {
      results = try Review(context: context, acceptor: acceptor).ask(about: results, of: verified)
    } else {
      results = results.map { acceptor.concerns($0) ? acceptor.accept($0) : $0 }
    }

    var known = try KnownLosses(in: context.references.path)
    let before = known.unsupported
    known.learn(
      from: (verified.tests ?? []).filter { chosen.contains($0.id) && settings.causes.isEmpty })
    let takesAll = chosen == Set(ids) && settings.causes.isEmpty
    if takesAll, !results.contains(where: { $0.isRefused(allowsLosses: settings.allowsGaps) }) {
      let keys = StandingNote.keys(
        of: verified.notes, after: Set(known.notes ?? []), seesAll: verified.isWhole)
      known.notes = keys.isEmpty ? nil : keys.sorted()
    }
    let errors = verified.errors ?? []
    if settings.allowsGaps {
      known.errors = Set(known.errors + errors.map(Manifest.KnownError.init)).sorted()
    }
    try known.write(in: context.references.path)
    let listed = Set(known.unsupported).subtracting(before).count
    var report = Report(
      snapshots: results, shard: verified.shard, filter: settings.filter.patterns,
      notices: listed == 0 ? [] : ["Listed \(counted(listed, "unsupported test")) as known."]
    )
    if !errors.isEmpty, !settings.allowsGaps {
      report.notices =
        (report.notices ?? []) + ["The project has errors. --allow-gaps lists them as known."]
    }
    report.references = verified.references
    return try context.printer.print(
      Assessment(report, isVerification: false, isStrict: settings.isStrict))
  }

  private func withChosenCauses(_ results: [SnapshotResult]) throws -> [SnapshotResult] {
    func has(_ result: SnapshotResult, _ wanted: String) -> Bool {
      result.cause.map { $0 == wanted || SharedCause.code(of: $0) == wanted.lowercased() } ?? false
    }
    let wanted = context.settings.causes
    if let unknown = wanted.first(where: { cause in !results.contains { has($0, cause) } }) {
      throw UsageError(
        "No change has the cause '\(unknown)'. Verify again, and copy the command that it prints.")
    }
    return results.filter { result in wanted.isEmpty || wanted.contains { has(result, $0) } }
  }

  private func check(_ report: Report) throws {
    guard let references = report.references else {
      throw UsageError(
        "\(context.console.path(of: context.output)) is not the output of a verify. "
          + "Run 'snapshot verify' first.")
    }
    guard trustsReferences || references == context.referencesPath else {
      throw UsageError(
        "This output was verified against \(references), not \(context.referencesPath). "
          + "Say which is meant, with --references.")
    }
  }

  private func updateManifest(
    _ current: Manifest?, from output: OutputFolder, results: [SnapshotResult], takesAll: Bool
  ) throws {
    let settings = context.settings
    // The references that weren't chosen are still those of the old renderer and fonts.
    let change = current == nil || takesAll ? try output.manifestChange() : nil
    guard var manifest = change?.applied(to: current) ?? current else { return }
    manifest.learn(from: results, allowsLosses: settings.allowsGaps)
    manifest.keepNotes(of: current, ifRefused: results, allowsLosses: settings.allowsGaps)
    try context.store.write(manifest)
  }
}
