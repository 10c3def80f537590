import Synchronization
import Testing
import XCTest

/// Numbers the snapshots that have no name.
final class SnapshotCounter: Sendable {
  /// Set by the `.snapshots` trait.
  @TaskLocal static var scoped: SnapshotCounter?

  private static let forSwiftTesting: SnapshotCounter = SnapshotCounter()
  private static let forXCTest: SnapshotCounter = {
    let counter = SnapshotCounter()
    XCTestObservationCenter.shared.addTestObserver(Resetter(counter))
    return counter
  }()

  static var current: SnapshotCounter {
    scoped ?? (Test.current == nil ? forXCTest : forSwiftTesting)
  }

  private let counts: Mutex<[[String]: Int]> = Mutex([:])

  func next(inDirectory directory: String, testName: String) -> Int {
    counts.withLock { counts in
      let number = counts[[directory, testName], default: 0] + 1
      counts[[directory, testName]] = number
      return number
    }
  }

  private final class Resetter: XCTestObservation {
    private let counter: SnapshotCounter

    init(_ counter: SnapshotCounter) {
      self.counter = counter
    }

    func testCaseDidFinish(_ testCase: XCTestCase) {
      counter.counts.withLock { $0 = [:] }
    }
  }
}
