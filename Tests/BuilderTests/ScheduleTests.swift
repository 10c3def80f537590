import Synchronization
import XCTest

@testable import StillsBuilder

final class ScheduleTests: XCTestCase {
  private struct Failure: Error, Equatable { let step: Int }

  func testAStepRunsOnceAndAfterWhatItNeeds() throws {
    let needs = (0..<200).map { step in Set((0..<step).filter { (step * 7 + $0 * 13) % 31 == 0 }) }
    let finished = Mutex<[Int]>([])
    try Schedule(needs: needs).run(width: 4) { step in
      finished.withLock {
        XCTAssert(needs[step].isSubset(of: $0), "\(step)")
        $0.append(step)
      }
    }
    XCTAssertEqual(finished.withLock { $0.sorted() }, Array(0..<200))
  }

  func testStepsOverlapAndTheEarliestErrorIsThrown() {
    let laterHasFailed = DispatchSemaphore(value: 0)
    let run = {
      try Schedule(needs: [[], [], [1]]).run(width: 2) { step in
        XCTAssertNotEqual(step, 2, "What it needs has failed")
        if step == 1 { laterHasFailed.signal() }
        if step == 0 { XCTAssertEqual(laterHasFailed.wait(timeout: .now() + 20), .success) }
        throw Failure(step: step)
      }
    }
    XCTAssertThrowsError(try run()) { XCTAssertEqual($0 as? Failure, Failure(step: 0)) }
  }
}
