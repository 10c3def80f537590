import Foundation
import StillsDrawing
import StillsProjectBuilder
import StillsReferences
import StillsWorkers

/// A project that is built and loaded, with its snapshots named and chosen.
struct Session {
  let workspace: Workspace
  let project: BuiltProject
  let plan: Plan
  /// What the filter and the shard leave.
  let selected: [Plan.Item]
  private let pool: WorkerPool

  init(_ workspace: Workspace) throws {
    try self.init(workspace, project: Self.build(workspace))
  }

  init(_ workspace: Workspace, project: BuiltProject) throws {
    let settings = workspace.settings
    (self.workspace, self.project) = (workspace, project)
    let date = settings.preview.date ?? settings.projectDefaults.date
    let configuration = WorkerConfiguration(
      libraries: project.libraries.map(\.path), mainBundle: project.mainBundle.path,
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
    return try builder.build(workspace.request) { workspace.console.errors.print($0) }
  }

  var notices: [String] { project.notices + plan.notices }

  /// Draws the selected snapshots, and lets `finish` settle the result of each that has a picture.
  ///
  /// No picture outlives its call, so memory doesn't grow with the number of previews. A run that
  /// expects matches is spared keeping pixels, and pays for those that it turns out to need.
  func draw(
    expectsMatches: Bool = false,
    then finish: @escaping @Sendable (Snapshot, Tolerance, inout SnapshotResult) throws -> Void
  ) throws -> [SnapshotResult] {
    let repeatCount = workspace.settings.repeatCount
    let progress = Progress("Drawing", total: selected.count, console: workspace.console)
    return try pool.map(selected, progress: progress) { item, lane in
      var result = item.result
      guard result.status == .listed else { return result }
      if let snapshot = try item.draw(
        on: lane, times: repeatCount, keepsPixels: !expectsMatches, result: &result)
      {
        try finish(snapshot, item.options.comparisonTolerance, &result)
      }
      return result
    }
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
    guard !plan.items.isEmpty else {
      throw UsageError(
        "There are no previews in \(workspace.console.path(of: workspace.request.path)) (searched: "
          + "\(project.modules.joined(separator: ", "))). Add a #Preview or a PreviewProvider, or "
          + "choose another PATH or --target.")
    }
    return plan
  }
}
