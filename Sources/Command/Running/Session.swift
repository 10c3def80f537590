import Foundation
import StillsDrawing
import StillsProjectBuilder
import StillsReferences
import StillsReports
import StillsWorkers

/// A project that is built and loaded, with its snapshots named and chosen.
struct Session {
  let workspace: Workspace
  let project: BuiltProject
  let plan: Plan
  /// The manifest as it was when the project was built; nil if there is none to be read.
  let recorded: Manifest?
  /// What the filter and the shard leave.
  let selected: [Plan.Item]
  private let pool: WorkerPool

  init(_ workspace: Workspace) throws {
    try self.init(workspace, project: Self.build(workspace))
  }

  init(_ workspace: Workspace, project: BuiltProject) throws {
    let settings = workspace.settings
    (self.workspace, self.project) = (workspace, project)
    recorded = try? workspace.store.manifest()
    try Self.checkPackages(of: project, against: recorded, in: workspace)
    let date = settings.preview.date ?? settings.projectDefaults.date
    let configuration = WorkerConfiguration(
      libraries: project.libraries.map(\.path), mainBundle: project.mainBundle.path,
      checkout: project.checkout.path,
      fonts: (project.fonts + settings.fonts).map(\.path),
      pinnedFonts: workspace.typefaces.pinnedFolder.path,
      date: date?.timeIntervalSince1970 ?? WorkerConfiguration.defaultDate)
    pool = WorkerPool(
      jobs: settings.jobs, executable: try Installation.locate().worker.path,
      configuration: configuration)
    plan = try Self.plan(project, in: workspace, pool: pool)
    let filtered = try settings.filter.select(from: plan.items, id: \.result.id)
    selected = settings.shard.select(from: filtered, id: \.result.id)
  }

  static func build(_ workspace: Workspace) throws -> BuiltProject {
    try workspace.typefaces.checkInstalled()
    let builder = ProjectBuilder(installation: try .locate())
    return try builder.build(workspace.request) {
      workspace.console.errors.print($0.printable(newline: "\n"))
    }
  }

  /// The project's errors that the manifest doesn't list.
  var errors: [CompileError] {
    project.errors.filter { recorded?.errors.contains(Manifest.KnownError($0)) != true }
  }

  func report(of results: [SnapshotResult], notices: [String] = []) -> Report {
    let settings = workspace.settings
    var report = Report(
      snapshots: results, shard: settings.shard.description, filter: settings.filter.patterns,
      notices: notices + project.notices + plan.notices, errors: errors)
    if results.contains(where: { $0.status == .orphaned }) { report.blindSpot = blindSpot }
    return report
  }

  /// Draws the selected snapshots, and lets `finish` settle the result of each that has a picture.
  ///
  /// No picture outlives its call, so memory doesn't grow with the number of previews. A run that
  /// expects matches is spared keeping pixels, and pays for those that it turns out to need.
  func draw(
    expectsMatches: Bool = false,
    then finish: @escaping @Sendable (Snapshot, Tolerance, inout SnapshotResult) throws -> Void
  ) throws -> [SnapshotResult] {
    let index = project.index
    let repeatCount = workspace.settings.repeatCount
    let progress = Progress("Drawing", total: selected.count, console: workspace.console)
    return try pool.map(selected, progress: progress) { item, lane in
      var result = item.result
      guard result.status == .listed else { return result }
      if let snapshot = try item.draw(
        on: lane, times: repeatCount, keepsPixels: !expectsMatches, index: index, result: &result)
      {
        try finish(snapshot, item.options.comparisonTolerance, &result)
      }
      return result
    }
  }

  /// Without a package that they were drawn with, the references can't be judged.
  private static func checkPackages(
    of project: BuiltProject, against manifest: Manifest?, in workspace: Workspace
  ) throws {
    let lost = project.absentPackages.filter { manifest?.packages?.contains($0.key) == true }
    guard let (name, cause) = lost.min(by: { $0.key < $1.key }) else { return }
    throw UsageError(
      "The package \(name) was there when the references were recorded, and can't be had now: "
        + "\(cause)\nTry again when it can be fetched. To do without it for good, take it out of "
        + "\"packages\" in \(workspace.console.path(of: URL(file: workspace.store.manifestPath))).")
  }

  private static func plan(_ project: BuiltProject, in workspace: Workspace, pool: WorkerPool)
    throws -> Plan
  {
    let settings = workspace.settings
    let sources = try pool.sources().filter { project.modules.contains($0.module) }
    let candidates = Candidate.all(declared: project.previews, found: sources)
    let batches = SplitBatch.all(of: candidates)
    let progress = Progress("Finding previews", total: batches.count, console: workspace.console)
    let splits = try pool.map(batches, progress: progress) { batch, lane in
      try batch.split(by: lane.worker(), timeout: settings.longestTimeout)
    }
    let plan = Plan(Array(zip(candidates, splits.joined())), settings: settings)
    // An error may be why there are none, and then it is the better message.
    guard !plan.items.isEmpty || !project.errors.isEmpty else {
      throw UsageError(
        "There are no previews in \(workspace.console.path(of: workspace.request.path)) (searched: "
          + "\(project.modules.joined(separator: ", "))). Add a #Preview or a PreviewProvider, or "
          + "choose another PATH or --target.")
    }
    return plan
  }
}
