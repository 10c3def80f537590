import StillsSupport
import Synchronization

/// Shows how far a long step has come: a bar on a terminal, and elsewhere a line now and then.
final class Progress: Sendable {
  private struct State {
    var done: Int = 0
    var shownAt: ContinuousClock.Instant = .now
  }

  private static let barWidth: Int = 24
  private static let clearLine: String = "\r\u{1B}[K"

  private let title: String
  private let total: Int
  private let stream: Console.Stream
  private let drawsBar: Bool
  private let state: Mutex<State> = Mutex(State())

  init(_ title: String, total: Int, console: Console) {
    self.title = title
    self.total = total
    stream = console.errors
    drawsBar = console.canRedraw(console.errors)
    if drawsBar, total > 0 { show(0) }
  }

  func advance() {
    state.withLock { state in
      state.done += 1
      guard state.shownAt.duration(to: .now) > .milliseconds(drawsBar ? 80 : 5000) else { return }
      state.shownAt = .now
      show(state.done)
    }
  }

  func finish() {
    if drawsBar { stream.write(Self.clearLine) }
  }

  private func show(_ done: Int) {
    guard drawsBar else { return stream.print("\(title): \(done) of \(total)") }
    let filled = Self.barWidth * done / total
    let bar =
      String(repeating: "━", count: filled) + String(repeating: "·", count: Self.barWidth - filled)
    stream.write("\(Self.clearLine)\(title) \(bar) \(done)/\(total)")
  }
}
