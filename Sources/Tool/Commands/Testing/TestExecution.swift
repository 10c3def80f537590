import Foundation
import StillsBuilder
import StillsReferences
import StillsSnapshotModel
import StillsSupport
import StillsWorkerClient

/// Has a worker run one test, and gives the verdict.
struct TestExecution: Sendable {
  let index: SourceIndex
  let environment: [String: String]
  let timeout: Double?
  /// As `TestSession` has them.
  private var records: [String: [Int]] = [:]
  private var rehearsal: [Int]?

  init(index: SourceIndex, environment: [String: String], timeout: Double?) {
    self.index = index
    self.environment = environment
    self.timeout = timeout
  }

  /// Spares each test of Swift Testing making all the others. If it fails, they only take longer.
  mutating func findRecords(on worker: Worker) {
    records = (try? session(of: .findRecords, host: nil, on: worker))?.records ?? [:]
    rehearsal = records.first { $0.key.hasPrefix("StillsTestRunner/") }?.value
  }

  /// The assertions are those whose files can be trusted: none, if the test reached cut code.
  /// Nil for a method that is only named like a test.
  func run(_ test: TestDeclaration, on worker: Worker) throws
    -> (result: TestResult, assertions: [TestSession.Assertion])?
  {
    var result = TestResult(id: test.id, status: .passed)
    result.file = test.file
    result.line = test.line
    do {
      let session = try session(of: test, on: worker)
      if session.isOutsideSuite, !index.lacksSuperclass(test) { return nil }
      try checkIsWhole(session, of: test)
      if !session.failures.isEmpty {
        result.status = .failed
        result.message = session.failures.joined(separator: "\n")
      } else if let reason = session.skip {
        result.status = .skipped
        result.message = reason.isEmpty ? nil : reason
      }
      var seen: Set<String> = []
      let warnings = (session.warnings + index.warnings(about: test)).filter {
        seen.insert($0).inserted
      }
      result.warnings = warnings.isEmpty ? nil : warnings
      return (result, session.assertions)
    } catch let problem as PreviewProblem {
      result.status = if case .unsupported = problem { .unsupported } else { .failed }
      result.message = problem.description
      return (result, [])
    } catch let absence as Unavailable {
      result.status = .skipped
      result.message = absence.reason
      return (result, [])
    }
  }

  /// The test is for another iOS than the chosen one.
  private struct Unavailable: Error {
    let reason: String
  }

  private func session(of test: TestDeclaration, on worker: Worker) throws -> TestSession {
    let entry: TestJob.Entry
    switch test.kind {
    case .unavailable(let reason): throw Unavailable(reason: reason)
    case .foreign(let superclass):
      throw PreviewProblem.unsupported(
        "A \(superclass) needs Objective-C's runtime to make its tests.")
    case .xcTest(let suite, let method):
      entry = .xcTest(name: test.name, suite: suite, method: method)
    case .swiftTesting:
      let fileName = URL(file: "/" + test.file).lastPathComponent
      entry = .swiftTesting(
        module: test.module, fileName: fileName, line: test.line,
        records: records["\(test.module)/\(fileName):\(test.line)"])
    }
    if let loss = index.loss(of: test) { throw PreviewProblem.unsupported(loss) }
    return try session(of: entry, host: test.host, on: worker)
  }

  private func session(of entry: TestJob.Entry, host: String?, on worker: Worker) throws
    -> TestSession
  {
    var job = TestJob(entry: entry, host: host, environment: environment)
    job.rehearsal = rehearsal
    let json = String(decoding: try JSONEncoder().encode(job), as: UTF8.self)
    let answer = try worker.test(json, timeout: timeout).get()
    guard let session = try? JSONDecoder().decode(TestSession.self, from: Data(answer.utf8)) else {
      throw PreviewProblem.failed(
        "Its answer was damaged. Look for code that writes to descriptors.")
    }
    return session
  }

  private func checkIsWhole(_ session: TestSession, of test: TestDeclaration) throws {
    let skipped = session.skippedAtStart.map {
      UnseenPart(.cut, name: $0.first ?? "", code: $0.last ?? "")
    }
    if let cause = session.cut ?? StartUpCuts(skipped, index: index).cause(for: test) {
      throw PreviewProblem.unsupported(cause)
    }
    guard !session.isFinished, session.failures.isEmpty else { return }
    throw PreviewProblem.unsupported(
      index.absence(of: test) ?? "It is declared, but its framework doesn't find it here.")
  }
}
