import Foundation

/// Runs steps side by side, each after those that it needs.
final class Schedule: @unchecked Sendable {
  /// As the main thread's, since syntax trees are walked by recursion.
  private static let stackSize: Int = 8 << 20

  /// For each step, the earlier ones that it needs.
  private let needs: [Set<Int>]
  /// Guards all below.
  private let condition: NSCondition = NSCondition()
  private var waiting: [Int]
  private var done: Set<Int> = []
  private var errors: [Int: any Error] = [:]
  private var threadCount: Int = 0

  init(needs: [Set<Int>]) {
    self.needs = needs
    waiting = Array(needs.indices)
  }

  /// Throws the error of the earliest step that fails, as running them in turn would.
  func run(width: Int, _ perform: @escaping (Int) throws -> Void) throws {
    nonisolated(unsafe) var shared: ((Int) throws -> Void)? = perform
    // `perform` may not outlive the call, and a thread's block is released later.
    defer { shared = nil }
    threadCount = max(1, min(width, needs.count))
    // Not Dispatch's, which would run the steps' own parallel loops one after the other.
    for _ in 1..<threadCount {
      let thread = Thread { self.work { try shared?($0) } }
      thread.stackSize = Self.stackSize
      thread.start()
    }
    work(perform)
    condition.withLock { while threadCount > 0 { condition.wait() } }
    if let first = errors.min(by: { $0.key < $1.key }) { throw first.value }
  }

  private func work(_ perform: (Int) throws -> Void) {
    while let step = next() {
      let result = Result { try perform(step) }
      condition.withLock {
        if case .failure(let error) = result {
          errors[step] = error
          waiting.removeAll { $0 > step }
        }
        done.insert(step)
        condition.broadcast()
      }
    }
  }

  /// Nil once no step is left, with which the calling thread is counted out.
  private func next() -> Int? {
    condition.withLock {
      while !waiting.isEmpty {
        if let ready = waiting.firstIndex(where: { needs[$0].isSubset(of: done) }) {
          return waiting.remove(at: ready)
        }
        condition.wait()
      }
      threadCount -= 1
      condition.broadcast()
      return nil
    }
  }
}
