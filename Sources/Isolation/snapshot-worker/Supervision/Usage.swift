import CStillsProcess
import Foundation

/// The time and memory that a child has taken, whatever else the machine is doing.
struct Usage {
  static let interval: Double = 0.05

  private let child: pid_t
  private let start: Double = stills_real_seconds()
  private var elapsed: Double = 0
  /// The time in which it wanted no processor, as in a deadlock.
  private var waited: Double = 0

  init(of child: pid_t) {
    self.child = child
  }

  var residentBytes: Int {
    let pages = read("statm").split(separator: " ").dropFirst().first.flatMap { Int($0) }
    return (pages ?? 0) * Int(getpagesize())
  }

  mutating func sampleIfDue() -> Bool {
    let step = stills_real_seconds() - start - elapsed
    guard step >= Self.interval else { return false }
    elapsed += step
    // A long step means that this process was kept waiting too, and saw nothing of it.
    if isAsleep { waited += min(step, 2 * Self.interval) }
    return true
  }

  /// The wall clock only ends what neither computes nor sleeps, such as a read from a dead disk.
  func exceeds(_ timeout: Double) -> Bool {
    stills_cpu_seconds(child) + waited >= timeout || elapsed >= 20 * timeout + 60
  }

  private var isAsleep: Bool {
    let threads =
      (try? FileManager.default.contentsOfDirectory(atPath: "/proc/\(child)/task")) ?? []
    return threads.allSatisfy {
      read("task/\($0)/stat").split(separator: ")").last?.hasPrefix(" S") == true
    }
  }

  private func read(_ name: String) -> String {
    let file = open("/proc/\(child)/\(name)", O_RDONLY)
    defer { close(file) }
    var contents = OutputTail(descriptor: file)
    _ = contents.readMore()
    return contents.text
  }
}
