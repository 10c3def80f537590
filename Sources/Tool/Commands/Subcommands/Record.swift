import Foundation
import StillsReferences
import StillsReports
import StillsSupport

/// `snapshot record`: writes the references that are missing or have changed, and the manifest.
struct Record {
  let loaded: LoadedProject

  func run() throws -> Int32 {
    let context = loaded.context
    let store = context.store
    let settings = context.settings
    try FileStorage.createFolder(context.references.path)
    let lock = FileLock.acquire(context.references, console: context.console)
    // The folder was made for the lock's sake; this removes it only if it has stayed empty.
    defer { withExtendedLifetime(lock) { _ = rmdir(context.references.path) } }
    let manifest = try store.replaceableManifest()
    store.removeAbandonedWrites()

    let errors = settings.allowsGaps ? [] : loaded.errors
    let renames = RenameFinder(among: loaded.unownedReferences())
    var results = try loaded.draw { snapshot, tolerance, result in
      result.reference = context.referencePath(of: result.id)
      guard
        try Self.needsRecording(
          snapshot, tolerance, &result, in: context, replaces: errors.isEmpty)
      else { return }
      if result.status == .missing { renames.note(result.id, snapshot.raster.digest) }
      do {
        try store.write(snapshot.encoded(), for: result.id)
        result.status = .recorded
      } catch let error as FileStorage.Failure {
        result.status = .failed
        result.message = error.description
      }
    }
    let renamed = renames.apply(to: &results, store: store)
    results = loaded.notingKeptReferences(results)
    let orphans = loaded.orphanResults(renames.unowned, renames: renamed)
    var report = loaded.report(of: results + orphans, notices: notices)
    report.errors = errors.isEmpty ? nil : errors
    report.references = context.referencesPath
    if !report.drewNothing {
      if errors.isEmpty || manifest == nil { try writeManifest(after: results, old: manifest) }
      if settings.prunes { try prune(&report, manifest: manifest) }
    }
    let hasWritten = results.contains { $0.status == .recorded }
    let hasLosses = results.contains { $0.status == .unsupported && $0.reference != nil }
    return try context.printer.print(
      Assessment(report, isVerification: false, isStrict: settings.isStrict),
      advice: (hasWritten ? ["References:  \(context.console.path(of: context.references))"] : [])
        + (hasLosses ? [Advice.aboutLosses] : []))
  }

  private var notices: [String] {
    let context = loaded.context
    let listed = context.settings.allowsGaps ? loaded.errors : []
    let isPruningIdle = context.settings.prunes && !context.judgesOrphans
    return listed.map { "Now listed in the manifest as known: \($0)" }
      + (isPruningIdle
        ? ["Nothing is pruned by a run with a filter, of a shard or of one file."] : [])
  }

  private func writeManifest(after results: [SnapshotResult], old: Manifest?) throws {
    let context = loaded.context
    var manifest = try loaded.manifest(
      after: results, old: old, current: context.currentManifest(drawsPDF: loaded.project.holdsPDF))
    if context.settings.allowsGaps {
      manifest.errors.formUnion(loaded.errors.map(Manifest.KnownError.init))
    }
    try context.store.write(manifest)
  }

  private func prune(_ report: inout Report, manifest: Manifest?) throws {
    var run = report
    run.noteNewlyUnsupported(since: manifest)
    // These have a picture, which didn't become the reference.
    let unwritten = run.snapshots.first {
      [.changed, .failed].contains($0.status) && $0.width != nil
    }
    try Pruning(report: run).prune(
      Set(run.snapshots.filter { $0.status == .orphaned }.map(\.id)), in: &report.snapshots,
      from: loaded.context.store, unwritten: unwritten?.id)
  }

  /// Gives the result its verdict, and says whether the picture is to be written.
  private static func needsRecording(
    _ snapshot: Snapshot, _ tolerance: Tolerance, _ result: inout SnapshotResult,
    in context: CommandContext, replaces: Bool
  ) throws -> Bool {
    do {
      guard let reference = try context.store.reference(for: result.id) else {
        result.status = .missing
        return true
      }
      result.apply(try snapshot.judge(against: reference, tolerance: tolerance))
      guard result.status == .changed else {
        // Within a tolerance the pixels may differ, and then they are not this release's to change.
        return replaces && result.message == nil && snapshot.outdates(reference)
      }
      guard replaces else {
        result.message = Report.objectionToErrors
        return false
      }
      guard !context.settings.allowsGaps,
        let objection = reference.objection(toCuts: snapshot.cuts)
      else { return true }
      result.message = objection
      return false
    } catch let error as PictureFileError {
      result.status = .failed
      let isReplaced = replaces && error.isReplaceable
      result.message = isReplaced ? "It replaces an unreadable file." : error.description
      return isReplaced
    }
  }
}
