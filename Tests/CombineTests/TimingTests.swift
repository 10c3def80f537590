import Combine
import XCTest

final class TimingTests: XCTestCase {
  private let clock: ManualScheduler = ManualScheduler()
  private let source: PassthroughSubject<Int, Never> = PassthroughSubject()

  private func send(_ values: ClosedRange<Int>, every seconds: Double) {
    for value in values {
      source.send(value)
      clock.advance(by: seconds)
    }
  }

  func testDebounceWaitsForQuiet() {
    let recorder = Recorder(source.debounce(for: .milliseconds(500), scheduler: clock))
    send(1...3, every: 0.25)
    XCTAssertEqual(recorder.values, [])
    clock.advance(by: 0.25)
    XCTAssertEqual(recorder.values, [3])
  }

  func testThrottleKeepsTheFirstOrTheLatestOfAnInterval() {
    let latest = Recorder(source.throttle(for: 1, scheduler: clock, latest: true))
    let first = Recorder(source.throttle(for: 1, scheduler: clock, latest: false))
    send(1...8, every: 0.25)
    XCTAssertEqual(latest.values, [1, 4, 8])
    XCTAssertEqual(first.values, [1, 2, 5])
  }

  func testDelayCollectAndTimeout() {
    let delayed = Recorder(source.delay(for: 3, scheduler: clock))
    let batches = Recorder(source.collect(.byTime(clock, 2)))
    let limited = Recorder(source.timeout(1.5, scheduler: clock))
    send(1...4, every: 1)
    XCTAssertEqual(delayed.values, [1, 2])
    XCTAssertEqual(batches.values, [[1, 2], [3, 4]])
    XCTAssertNil(limited.completion)
    clock.advance(by: 1)
    XCTAssertEqual(limited.completion, .finished)
  }

  func testAConcurrentQueueKeepsTheOrder() {
    let done = expectation(description: "finished")
    let sink = (0..<200).publisher.receive(on: DispatchQueue.global()).collect().sink {
      XCTAssertEqual($0, Array(0..<200))
      done.fulfill()
    }
    withExtendedLifetime(sink) { wait(for: [done], timeout: 30) }
  }

  func testTimerAndMainSchedulers() {
    let done = expectation(description: "ticked")
    let sink = Timer.publish(every: 0.001, on: .main, in: .common).autoconnect().prefix(3)
      .receive(on: RunLoop.main).delay(for: 0.001, scheduler: DispatchQueue.main).count()
      .sink {
        XCTAssertEqual($0, 3)
        done.fulfill()
      }
    withExtendedLifetime(sink) { wait(for: [done], timeout: 30) }
  }

  func testNotifications() {
    let center = NotificationCenter()
    let name = Notification.Name("changed")
    let recorder = Recorder(center.publisher(for: name).map(\.name))
    center.post(name: name, object: nil)
    recorder.subscription?.cancel()
    center.post(name: name, object: nil)
    XCTAssertEqual(recorder.values, [name])
  }
}
