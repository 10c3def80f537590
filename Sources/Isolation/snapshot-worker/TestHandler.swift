import CStillsProcess
import CStillsVirtualWorld
import Foundation
import StillsFoundation
import StillsPreviews
import StillsReferences
import StillsSnapshotModel
import StillsSupport
import StillsWorkerClient

/// Runs one test in a child, after its app's start-up.
@MainActor
struct TestHandler {
  private typealias Answer = Result<String, PreviewProblem>

  /// What StillsTestRunner, in the project's library, calls its entry point.
  private static let runnerSymbol: String = "stills_run_test"

  let request: WorkerRequest
  let supervisor: Supervisor
  let starter: AppStarter

  func answer(_ json: String) -> [UInt8] {
    guard let job = try? JSONDecoder().decode(TestJob.self, from: Data(json.utf8)),
      let runner = dlsym(nil, Self.runnerSymbol)
    else {
      return Answer.failure(.failed("The tests have no runner. Delete the .stills folder."))
        .wireBytes
    }
    TestWarmUp.run(before: job)
    return run(job, by: unsafeBitCast(runner, to: (@convention(c) () -> Void).self))
  }

  private func run(_ job: TestJob, by runner: () -> Void) -> [UInt8] {
    let conditions = AppStarter.Conditions(
      module: job.host ?? "", variant: .base, screen: AskedScreen(), date: request.date,
      timeout: request.timeout)
    let failure = starter.failure(under: conditions)
    let ending = supervisor.run(timeout: request.timeout) {
      do throws(PreviewProblem) {
        try prepare(for: job, startUpFailure: failure).begin()
      } catch {
        return Answer.failure(error).wireBytes
      }
      MainWork.divert()
      stills_world_skip_idle_time()
      runner()
      Self.end(cut: nil)
    }
    let bytes: [UInt8] =
      switch ending {
      case .success(let bytes): bytes
      case .failure(let problem): Answer.failure(problem).wireBytes
      }
    guard starter.takeWasInterrupted(), failure == nil else { return bytes }
    var problem = PreviewProblem.unsupported("It reached code that doesn't compile here.")
    if case .failure(let known) = try? Answer(wireBytes: bytes) { problem = known }
    starter.remember(problem, under: conditions)
    return run(job, by: runner)
  }

  private func prepare(for job: TestJob, startUpFailure: PreviewProblem?) throws(PreviewProblem)
    -> TestSession
  {
    stills_world_begin(request.date)
    // Apps tell by these whether they are being tested or previewed.
    unsetenv("XCODE_RUNNING_FOR_PREVIEWS")
    for name in ["XCTestConfigurationFilePath", "XCTestBundlePath", "XCTestSessionIdentifier"] {
      setenv(name, "", 1)
    }
    // Relative URLs then lead to the machine's root, where nothing may be written.
    if job.host != nil, stills_are_writes_confined() {
      stills_world_report_root_as_working_folder()
    }
    for (name, value) in job.environment { setenv(name, value, 1) }
    var session = TestSession(job: job)
    if let startUpFailure {
      session.warnings.append("It ran without the app's start-up: \(startUpFailure)")
    } else if let host = job.host {
      let report = Diagnostics.notingParts(true) {
        Result { () throws(PreviewProblem) in try starter.start(host, date: request.date) }
      }
      session.skippedAtStart = try report.get().skipped.map { [$0.name, $0.code] }
    }
    return session
  }

  /// Ends the child, from any of its threads.
  nonisolated static func end(cut: _Cut?) -> Never {
    let warnings = Diagnostics.take().warnings
    TestSession.update { session in
      session.cut = session.cut ?? cut.map { "Left out \($0.name): \($0.summary)" }
      session.warnings += warnings
    }
    Supervisor.endChild(with: Answer.success(TestSession.now.map(encoded) ?? "").wireBytes)
  }

  nonisolated static func encoded(_ session: TestSession) -> String {
    String(decoding: (try? JSONEncoder().encode(session)) ?? Data(), as: UTF8.self)
  }
}
