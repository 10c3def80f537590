import Synchronization

/// Collects what could not be drawn faithfully, for the picture being made.
package enum Diagnostics {
  package struct Collected: Sendable {
    package var warnings: [String] = []
    package var gaps: [String] = []

    package init() {}
  }

  private static let collected: Mutex<Collected> = Mutex(Collected())

  package static func warn(_ message: String) {
    collected.withLock { if !$0.warnings.contains(message) { $0.warnings.append(message) } }
  }

  /// Notes that a cut piece of the user's code was reached. Its name holds no line or path.
  package static func reachedGap(named name: String, message: String) {
    warn(message)
    collected.withLock { if !$0.gaps.contains(name) { $0.gaps.append(name) } }
  }

  /// Notes again what a picture made inside another one took.
  package static func restore(warnings: [String], gaps: [String]) {
    warnings.forEach(warn)
    collected.withLock { current in current.gaps += gaps.filter { !current.gaps.contains($0) } }
  }

  /// Everything noted since the last call.
  package static func take() -> Collected {
    collected.withLock { current in
      defer { current = Collected() }
      return current
    }
  }
}
