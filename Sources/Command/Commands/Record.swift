import Foundation
import StillsProjectBuilder
import StillsReferences
import StillsReports

/// `snapshot record`: writes the references that are missing or have changed, and the manifest.
struct Record {
  let session: Session

  func run() throws -> Int32 {
    let workspace = session.workspace
    let (store, settings) = (workspace.store, workspace.settings)
    try FileStorage.createFolder(workspace.references.path)
    let lock = FileLock.acquire(workspace.references, console: workspace.console)
    // The folder was made for the lock's sake; this removes it only if it has stayed empty.
    defer { withExtendedLifetime(lock) { _ = rmdir(workspace.references.path) } }
    let manifest = try store.replaceableManifest()
    store.removeAbandonedWrites()

    let renames = RenameFinder(among: session.unownedReferences())
    var results = try session.draw { snapshot, tolerance, result in
      result.reference = workspace.referencePath(of: result.id)
      guard try Self.needsRecording(snapshot, tolerance, &result, in: workspace) else { return }
      if result.status == .missing { renames.note(result.id, snapshot.raster.digest) }
      do {
        try store.write(snapshot.encoded(), for: result.id)
        result.status = .recorded
      } catch let error as FileStorage.Failure {
        (result.status, result.message) = (.failed, error.description)
      }
    }
    let renamed = renames.apply(to: &results, store: store)
    results = session.notingKeptReferences(results)
    var orphans = session.orphanResults(renames.unowned, renames: renamed)
    var notices = session.notices
    if !workspace.report(of: results, notices: []).drewNothing {
      let current = try workspace.typefaces.manifest()
      try store.write(session.manifest(after: results, old: manifest, current: current))
      for index in orphans.indices where settings.prunes { try store.prune(&orphans[index]) }
    }
    if settings.prunes, !workspace.judgesOrphans {
      notices.append("Nothing is pruned by a run with a filter, on a later shard or of one file.")
    }

    var report = workspace.report(of: results + orphans, notices: notices)
    report.references = workspace.referencesPath
    let hasLosses = results.contains { $0.status == .unsupported && $0.reference != nil }
    return try workspace.publisher.publish(
      Assessment(report, isVerification: false, isStrict: settings.isStrict),
      advice: ["References:  \(workspace.console.path(of: workspace.references))"]
        + (hasLosses ? [Advice.aboutLosses] : []))
  }

  /// Gives the result its verdict, and says whether the picture is to be written.
  private static func needsRecording(
    _ snapshot: Snapshot, _ tolerance: Tolerance, _ result: inout SnapshotResult,
    in workspace: Workspace
  ) throws -> Bool {
    do {
      guard let reference = try workspace.store.reference(for: result.id) else {
        result.status = .missing
        return true
      }
      result.apply(try snapshot.judge(against: reference, tolerance: tolerance))
      guard result.status == .changed else { return false }
      guard !workspace.settings.allowsGaps,
        let objection = reference.objection(toGaps: snapshot.gaps)
      else { return true }
      result.message = objection
      return false
    } catch let error as PictureFileError {
      result.status = .failed
      result.message = error.isReplaceable ? "It replaces an unreadable file." : error.description
      return error.isReplaceable
    }
  }
}
