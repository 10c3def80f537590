import Foundation
import StillsSupport
import SwiftUI

/// Blocks a test while its thread's run loop goes on running.
enum Waiting {
  private final class Box<Value>: @unchecked Sendable {
    private let lock: NSLock = NSLock()
    private var stored: Value?

    var value: Value? {
      get { lock.withLock { stored } }
      set { lock.withLock { stored = newValue } }
    }
  }

  static func value<Value>(of work: Async<Value>, timeout: TimeInterval) throws -> Value {
    let box = Box<Result<Value, any Error>>()
    work.start { box.value = $0 }
    letPass(timeout) { box.value != nil }
    guard let result = box.value else {
      throw SnapshotFailure(
        "The strategy gave no value within the timeout of \(timeout) seconds."
          + " Raise `timeout:`, or check that it calls its callback.")
    }
    return try result.get()
  }

  static func letPass(_ seconds: TimeInterval, until isDone: () -> Bool = { false }) {
    let deadline = ProcessInfo.processInfo.systemUptime + seconds
    while !isDone(), ProcessInfo.processInfo.systemUptime < deadline {
      // A run loop with nothing to watch returns at once.
      _ = RunLoop.current.run(mode: .default, before: Date())
      Thread.sleep(forTimeInterval: 0.001)
    }
  }

  /// Lets time pass for a mounted view, and warns if its work had no way to run.
  static func letPassForView(_ seconds: TimeInterval, until isDone: () -> Bool = { false }) {
    let mainQueueRan = Box<Bool>()
    DispatchQueue.main.async { mainQueueRan.value = true }
    letPass(seconds, until: isDone)
    guard mainQueueRan.value == nil, MainThread.isCurrent, !isDone() else { return }
    Diagnostics.advise(
      "The view's tasks and main-queue blocks could not run during the wait, because the test"
        + " itself holds the main actor. Wait in a test that is not @MainActor.")
  }
}
