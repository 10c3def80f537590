import CStillsVirtualWorld
import Foundation
import StillsReferences

/// Does once in the worker what every test's child does. Each new type or conformance costs a
/// search through all the libraries, and a small test meets dozens.
@MainActor
enum TestWarmUp {
  private typealias Rehearsal = @convention(c) (@convention(c) () -> Void) -> Void

  private static var isSessionWarm: Bool = false
  private static var hasRehearsed: Bool = false

  static func run(before job: TestJob) {
    let rehearses = job.rehearsal != nil && !hasRehearsed
    guard !isSessionWarm || rehearses else { return }
    TestSession(job: job).begin()
    defer { TestSession.end() }
    TestSession.update { $0.assertions.append(TestSession.Assertion(path: "")) }
    _ = TestSession.now.map(TestHandler.encoded)
    isSessionWarm = true
    guard rehearses, let symbol = dlsym(nil, "stills_rehearse") else { return }
    hasRehearsed = true
    // Tasks then wait in a plain line, and touch no queue whose state a child would inherit.
    stills_world_divert_main_queue {}
    defer { stills_world_divert_main_queue(nil) }
    unsafeBitCast(symbol, to: Rehearsal.self)(stills_world_run_main_work)
  }
}
