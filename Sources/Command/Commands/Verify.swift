import StillsImageFormats
import StillsProjectBuilder
import StillsReferences
import StillsReports
import Synchronization

/// `snapshot verify`: compares every picture with its reference, and writes the output folder.
struct Verify {
  let session: Session

  private var workspace: Workspace { session.workspace }

  func run() throws -> Int32 {
    try workspace.checkOutputIsApart()
    let lock = FileLock.acquire(workspace.references, shared: true, console: workspace.console)
    defer { withExtendedLifetime(lock) {} }
    var notices: [String] = []
    let manifest = try readManifest(notices: &notices)
    let output = try OutputWriter(workspace.output, console: workspace.console)
    let untracked = Mutex(0)
    let results = try compareAll(writingTo: output) { untracked.withLock { $0 += 1 } }
    if case let count = untracked.withLock({ $0 }), count > 0 {
      notices.append(
        "Edits to what is cut or not drawn can't be seen in \(counted(count, "reference")) of an "
          + "earlier release. Run `snapshot record` on unchanged sources to bring them up to date.")
    }

    let current = try workspace.typefaces.manifest()
    if results.contains(where: { $0.status == .changed }),
      let difference = manifest?.differences(from: current)
    {
      notices.insert(difference, at: 0)
    }
    var report = session.report(of: results, notices: notices)
    report.references = workspace.referencesPath
    report.noteNewlyUnsupported(since: manifest)
    let accepted = session.manifest(after: results, old: manifest, current: current)
    if accepted != manifest, !report.drewNothing, report.errors == nil || manifest == nil {
      try output.writeManifests(old: FileStorage.read(workspace.store.manifestPath), new: accepted)
    }

    let assessment = Assessment(
      report, isVerification: true, isStrict: workspace.settings.isStrict)
    try output.writeDocuments(
      assessment, root: workspace.root, acceptCommand: workspace.acceptCommand)
    let advice = Advice(console: workspace.console, output: workspace.output)
    return try workspace.publisher.publish(
      assessment, advice: advice.afterVerifying(report, acceptCommand: workspace.acceptCommand))
  }

  private func readManifest(notices: inout [String]) throws -> Manifest? {
    do {
      return try workspace.store.manifest()
    } catch let error as Manifest.Unreadable where !error.isFromLaterRelease {
      notices.insert(error.description, at: 0)
      return nil
    }
  }

  private func compareAll(writingTo output: OutputWriter, untracked: @escaping @Sendable () -> Void)
    throws -> [SnapshotResult]
  {
    let (workspace, renames) = (workspace, RenameFinder(among: session.unownedReferences()))
    var results = try session.draw(expectsMatches: true) { snapshot, tolerance, result in
      result.reference = workspace.referencePath(of: result.id)
      do {
        if let reference = try workspace.store.reference(for: result.id) {
          try Self.compare(snapshot, with: reference, tolerance, &result, output: output)
          let isTracked = snapshot.unseen.isEmpty || reference.notes?.unseen != nil
          if result.status == .passed, reference.isWrittenByStills, !isTracked { untracked() }
        } else {
          (result.status, result.message) = (.missing, "There is no reference yet.")
          result.reference = nil
          renames.note(result.id, snapshot.raster.digest)
        }
      } catch let error as PictureFileError {
        (result.status, result.message) = (.failed, error.description)
      }
      guard result.status == .changed || result.status == .missing else { return }
      result.actual = "actual/\(result.id).png"
      try output.write(snapshot.encoded(), to: "actual/\(result.id).png")
    }
    let renamed = renames.apply(to: &results, store: workspace.store)
    let orphans = try session.orphanResults(renames.unowned, renames: renamed).map { orphan in
      var orphan = orphan
      let bytes = (try? FileStorage.read(workspace.store.path(for: orphan.id))) ?? []
      orphan.referenceDigest = Digest(bytes).hex
      if let copy = orphan.referenceCopy { try output.write(bytes, to: copy) }
      return orphan
    }
    return session.notingKeptReferences(results) + orphans
  }

  private static func compare(
    _ snapshot: Snapshot, with reference: PictureFile, _ tolerance: Tolerance,
    _ result: inout SnapshotResult, output: OutputWriter
  ) throws {
    result.apply(try snapshot.judge(against: reference, tolerance: tolerance))
    result.referenceDigest = reference.digest
    guard let copy = result.referenceCopy else { return }
    let diff = try snapshot.diffPicture(against: reference, tolerance: tolerance)
    result.diff = "diff/\(result.id).png"
    try output.write(WritePolicy.diffFile(diff), to: "diff/\(result.id).png")
    try output.write(reference.bytes, to: copy)
  }
}
