import Foundation
import Synchronization

/// All that one test has done, gathered in the worker's child and sent to the command.
///
/// A child can't write outside its home, so it is the command that records references.
package struct TestSession: Sendable, Codable {
  /// An assertion against a reference file.
  package struct Assertion: Sendable, Codable {
    /// The reference, as the child names it.
    package var path: String
    /// Nil unless it is a picture that Stills drew. It has no id yet.
    package var picture: SnapshotResult?
    /// The new file, unless the reference matches or must be kept.
    package var actual: Data?
    package var diff: Data?
    /// Whether the mode asks for `actual` to become the reference.
    package var records: Bool = false

    package init(path: String) {
      self.path = path
    }
  }

  private static let current: Mutex<TestSession?> = Mutex(nil)

  package let job: TestJob
  /// Whether the test was found, and ran or was skipped.
  package var isFinished: Bool = false
  /// Whether its class turned out to be no `XCTestCase`.
  package var isOutsideSuite: Bool = false
  /// For each `@Test`, by `fileID:line`, its own record of test content and those of its suites.
  package var records: [String: [Int]] = [:]
  package var failures: [String] = []
  /// Why it was skipped, which may be empty.
  package var skip: String?
  /// The cut code that ended it.
  package var cut: String?
  package var warnings: [String] = []
  package var assertions: [Assertion] = []
  /// The name and the digest of each cut that the app's start-up went on without.
  package var skippedAtStart: [[String]] = []

  /// False under `swift test`.
  package static var isActive: Bool { current.withLock { $0 != nil } }
  package static var now: TestSession? { current.withLock { $0 } }

  package init(job: TestJob) {
    self.job = job
  }

  package func begin() {
    Self.current.withLock { $0 = self }
  }

  package static func end() {
    current.withLock { $0 = nil }
  }

  /// Does nothing under `swift test`.
  package static func update(_ change: (inout TestSession) -> Void) {
    current.withLock { current in
      guard var session = current.take() else { return }
      change(&session)
      current = session
    }
  }

  package mutating func fail(_ message: String, file: String?, line: Int) {
    let name = file?.split(separator: "/").last
    failures.append(name.map { line > 0 ? "\($0):\(line): \(message)" : message } ?? message)
  }
}
