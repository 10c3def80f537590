import Foundation
import StillsReferences
import Synchronization

/// Runs the test of the active session. The worker calls it in a child, on the main thread.
@_cdecl("stills_run_test")
public func _runTest() {
  switch TestSession.now?.job.entry {
  case .xcTest(let name, let suite, let method):
    XCTestRunner.run(name, suite: suite, method: method)
  case .swiftTesting(let module, let fileName, let line, let records):
    let content = records == nil ? nil : TestContent()
    content?.keep(records ?? [])
    SwiftTestingRunner.run(
      module: module, fileName: fileName, line: line, isAlone: content != nil, by: finish)
  case .findRecords:
    try? finish {
      let records = await TestContent()?.recordsByPlace() ?? [:]
      TestSession.update { $0.records = records }
    }
  case nil: break
  }
}

/// Runs `Rehearsal` in the worker, which may have no thread and no run loop. `turn` does the tasks'
/// work that is ready.
@_cdecl("stills_rehearse")
public func _rehearse(turn: @convention(c) () -> Void) {
  guard let records = TestSession.now?.job.rehearsal, let content = TestContent() else { return }
  content.keep(records)
  defer { content.restore() }
  SwiftTestingRunner.run(module: "", fileName: "Rehearsal.swift", line: 0, isAlone: true) { work in
    try finish(work, turn: turn)
  }
}

/// Runs the main run loop, and so tasks and the clock, until the work is done.
func finish(_ work: @escaping @MainActor () async throws -> Void) throws {
  try finish(work) { _ = RunLoop.main.run(mode: .default, before: .distantFuture) }
}

private func finish(_ work: @escaping @MainActor () async throws -> Void, turn: () -> Void) throws {
  let ending = Mutex<Result<Void, any Error>?>(nil)
  Task { @MainActor in
    var result: Result<Void, any Error> = .success(())
    do { try await work() } catch { result = .failure(error) }
    ending.withLock { $0 = result }
  }
  while true {
    if let result = ending.withLock({ $0 }) { return try result.get() }
    turn()
  }
}
