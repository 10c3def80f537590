import Foundation
import StillsBuilder
import StillsReferences
import StillsReports
import StillsSupport

/// `snapshot test`: runs each unit test in a process of its own, and writes the output folder.
struct RunTests {
  private typealias Outcome = (test: TestResult, pictures: [SnapshotResult])

  /// The variables that steer SnapshotTesting. A test sees no others of the machine's.
  private static let inheritedVariables: Set<String> = [
    "CI", "SNAPSHOT_TESTING_RECORD", "SNAPSHOT_IOS", "SNAPSHOT_SUFFIX",
  ]

  let context: CommandContext
  let project: BuiltProject

  private var settings: Settings { context.settings }

  func run() throws -> Int32 {
    try context.checkOutputIsApart()
    let known = try KnownLosses(in: context.references.path)
    let knownErrors = known.errors + ((try? context.store.manifest())?.errors ?? [])
    let errors = project.errors.filter { !knownErrors.contains(Manifest.KnownError($0)) }
    let tests = try selectedTests()
    let output = try OutputWriter(context.output, console: context.console)
    let outcomes = try run(
      tests,
      files: TestFiles(
        root: context.root, checkout: project.checkout, output: output,
        replacesReferences: errors.isEmpty))

    var report = Report(
      snapshots: outcomes.flatMap(\.pictures), shard: settings.shard.description,
      filter: settings.filter.patterns, notices: project.notices, errors: errors)
    report.references = "."
    report.tests = outcomes.map(\.test)
    let unlisted = Set(outcomes.filter { $0.test.status == .unsupported }.map(\.test.id))
      .subtracting(known.unsupported)
    report.newlyUnsupported = unlisted.isEmpty ? nil : unlisted.sorted()
    report.noteStanding(keys: Set(known.notes ?? []), isListed: known.unsupported.contains)
    let assessment = Assessment(report, isVerification: true, isStrict: settings.isStrict)
    try output.writeDocuments(assessment, root: context.root, acceptCommand: context.acceptCommand)
    let advice = Advice(console: context.console, output: context.output)
    return try context.printer.print(
      assessment, advice: advice.afterVerifying(report, acceptCommand: context.acceptCommand))
  }

  private func selectedTests() throws -> [TestDeclaration] {
    guard !project.tests.isEmpty else {
      throw UsageError(
        "There are no tests in \(project.modules.joined(separator: ", ")). Add an XCTestCase or a "
          + "@Test, or choose another PATH or --target.")
    }
    let sorted = project.tests.sorted { $0.id.utf8.lexicographicallyPrecedes($1.id.utf8) }
    let filtered = try settings.filter.select(
      from: sorted.filter { !context.request.isSingleFile || context.isChosenFile($0.file) },
      areTests: true, id: \.id, file: { context.source($0.file) })
    return settings.shard.select(from: filtered, id: \.id)
  }

  private func run(_ tests: [TestDeclaration], files: TestFiles) throws
    -> [Outcome]
  {
    var environment = context.console.environment.filter {
      Self.inheritedVariables.contains($0.key)
    }
    if let mode = settings.recordMode { environment["SNAPSHOT_TESTING_RECORD"] = mode }
    if let system = settings.system { environment["SNAPSHOT_IOS"] = String(system.major) }
    var execution = TestExecution(
      index: project.index, environment: environment,
      timeout: settings.preview.timeout ?? settings.projectDefaults.timeout)
    let pool = try WorkerPool(for: project, in: context)
    if tests.contains(where: { if case .swiftTesting = $0.kind { true } else { false } }) {
      execution.findRecords(on: try pool.firstWorker())
    }
    let progress = Progress("Testing", total: tests.count, console: context.console)
    return try pool.map(tests, progress: progress) { [execution] test, lane -> Outcome? in
      guard var outcome = try execution.run(test, on: lane.worker()) else { return nil }
      let pictures = try files.store(outcome.assertions, of: &outcome.result)
      return (test: outcome.result, pictures: pictures)
    }.compactMap { $0 }
  }
}
