import Foundation
import StillsBuilder
import StillsReferences
import StillsReports
import StillsSnapshotModel
import StillsSupport
import StillsWorkerClient

/// A project that is built and loaded, with its snapshots named and chosen.
struct LoadedProject {
  typealias Finish = @Sendable (Snapshot, Tolerance, inout SnapshotResult) throws -> Void

  let context: CommandContext
  let project: BuiltProject
  let plan: Plan
  /// The manifest as it was when the project was built; nil if there is none to be read.
  let recorded: Manifest?
  /// What the filter and the shard leave.
  let selected: [Plan.Item]
  private let pool: WorkerPool
  private let startUps: AppStartUps

  init(_ context: CommandContext) throws {
    try self.init(context, project: Self.build(context))
  }

  init(_ context: CommandContext, project: BuiltProject) throws {
    let settings = context.settings
    self.context = context
    self.project = project
    recorded = try? context.store.manifest()
    try Self.checkPackages(of: project, against: recorded, in: context)
    try context.checkView(in: project)
    pool = try WorkerPool(for: project, in: context)
    let worker = try pool.firstWorker()
    let sources = worker.sources.filter { project.modules.contains($0.module) }
    startUps = AppStartUps(
      of: sources, worker: worker, timeout: settings.longestTimeout, index: project.index)
    plan = try Self.plan(project, sources: sources, in: context, pool: pool, startUps: startUps)
    let filtered = try settings.filter.select(
      from: context.items(inFile: plan.items), id: \.result.id,
      file: { context.source($0.result.file) })
    selected = settings.shard.select(from: filtered, id: \.result.id)
  }

  static func build(_ context: CommandContext) throws -> BuiltProject {
    try context.stockFiles.checkInstalled()
    let builder = ProjectBuilder(installation: try .locate())
    var request = context.request
    request.recordedVersions = (try? context.store.manifest())?.versions ?? [:]
    return try builder.build(request) {
      context.console.errors.print($0.printable(newline: "\n"))
    }
  }

  /// The project's errors that the manifest doesn't list.
  var errors: [CompileError] {
    project.errors.filter { recorded?.errors.contains(Manifest.KnownError($0)) != true }
  }

  /// What holds for the project, whatever the command.
  var notices: [String] {
    project.notices + startUps.notices + plan.notices(seeingAll: !context.request.isSingleFile)
  }

  func report(of results: [SnapshotResult], notices: [String] = []) -> Report {
    let settings = context.settings
    var report = Report(
      snapshots: results, shard: settings.shard.description, filter: settings.filter.patterns,
      notices: notices + self.notices, errors: errors)
    report.noteStanding(keys: recorded?.notes ?? []) { recorded?.lists(unsupported: $0) == true }
    if results.contains(where: { $0.status == .orphaned }) { report.blindSpot = blindSpot }
    return report
  }

  /// Draws the selected snapshots, and lets `finish` settle the result of each that has a picture.
  ///
  /// No picture outlives its call, so memory doesn't grow with the number of previews. A run that
  /// expects matches is spared keeping pixels, and pays for those that it turns out to need.
  func draw(expectsMatches: Bool = false, then finish: @escaping Finish) throws -> [SnapshotResult]
  {
    let own = context.request.system
    let groups = Dictionary(grouping: selected.indices) { index in
      selected[index].result.status == .listed ? selected[index].variant.system ?? own : own
    }
    var results = selected.map(\.result)
    for (system, indices) in groups.sorted(by: { $0.key.major < $1.key.major }) {
      // `#available` is settled before compiling, so each iOS has a build of its own.
      let loaded = system == own ? self : try LoadedProject(context.running(system))
      let chosen = indices.map { selected[$0] }
      let items = system == own ? chosen : loaded.plan.counterparts(of: chosen, on: system)
      let drawn = try loaded.draw(items, expectsMatches: expectsMatches, then: finish)
      for (index, result) in zip(indices, drawn) { results[index] = result }
    }
    return results
  }

  private func draw(_ items: [Plan.Item], expectsMatches: Bool, then finish: @escaping Finish)
    throws -> [SnapshotResult]
  {
    let examination = Examination(
      outlines: context.settings.printsTree, audits: context.command == .audit,
      system: context.request.system, index: project.index)
    let startUps = startUps
    let system = context.request.system
    let repeatCount = context.settings.repeatCount
    let progress = Progress("Drawing", total: items.count, console: context.console)
    return try pool.map(items, progress: progress) { item, lane in
      var result = item.result
      guard result.status == .listed else { return result }
      if var snapshot = try item.draw(
        on: lane, times: repeatCount, keepsPixels: !expectsMatches, examination: examination,
        startUps: startUps, result: &result)
      {
        snapshot.system = system
        try finish(snapshot, item.options.comparisonTolerance, &result)
      }
      return result
    }
  }

  /// Without a package that they were drawn with, the references can't be judged.
  private static func checkPackages(
    of project: BuiltProject, against manifest: Manifest?, in context: CommandContext
  ) throws {
    let lost = project.absentPackages.filter { manifest?.packages?.contains($0.key) == true }
    guard let (name, cause) = lost.min(by: { $0.key < $1.key }) else { return }
    throw UsageError(
      "The package \(name) was there when the references were recorded, and can't be had now: "
        + "\(cause)\nTry again when it can be fetched. To do without it for good, take it out of "
        + "\"packages\" in \(context.console.path(of: URL(file: context.store.manifestPath))).")
  }

  private static func plan(
    _ project: BuiltProject, sources: [PreviewSource], in context: CommandContext, pool: WorkerPool,
    startUps: AppStartUps
  )
    throws -> Plan
  {
    let settings = context.settings
    let previews = context.previews(
      bearingOnFile: DeclaredPreview.all(declared: project.previews, found: sources))
    let batches = SplitBatch.all(of: previews)
    let progress = Progress("Finding previews", total: batches.count, console: context.console)
    let splits = try pool.map(batches, progress: progress) { batch, lane in
      try batch.split(by: lane.worker(), startUps: startUps, timeout: settings.longestTimeout)
    }
    let plan = Plan(
      Array(zip(previews, splits.joined())), settings: settings, audits: context.command == .audit)
    // An error may be why there are none, and then it is the better message.
    guard !plan.items.isEmpty || !project.errors.isEmpty else {
      if let file = context.request.file {
        throw UsageError(
          "There are no previews in \(context.console.path(of: file)). Add a #Preview, or draw a view "
            + "with render --view 'MyView()'.")
      }
      throw UsageError(
        "There are no previews in \(context.console.path(of: context.request.path)) (searched: "
          + "\(project.modules.joined(separator: ", "))). Add a #Preview or a PreviewProvider, or "
          + "choose another PATH or --target.")
    }
    return plan
  }
}
