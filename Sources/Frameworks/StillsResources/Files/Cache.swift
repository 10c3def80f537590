import StillsSupport
import Synchronization

/// Remembers what was read, with its warnings, which every later picture that uses it gets too.
final class Cache<Key: Hashable & Sendable, Value: Sendable>: Sendable {
  private let entries: Mutex<[Key: (value: Value, warnings: [String])]> = Mutex([:])
  private let capacity: Int

  /// A cache that starts afresh whenever it holds `capacity` values.
  init(capacity: Int = .max) { self.capacity = capacity }

  func value(for key: Key, read: (_ warnings: inout [String]) -> Value) -> Value {
    let entry = entries.withLock { $0[key] } ?? remember(key, read)
    entry.warnings.forEach(Diagnostics.warn)
    return entry.value
  }

  private func remember(
    _ key: Key, _ read: (inout [String]) -> Value
  ) -> (value: Value, warnings: [String]) {
    var warnings: [String] = []
    let entry = (value: read(&warnings), warnings: warnings)
    entries.withLock {
      if $0.count >= capacity { $0.removeAll() }
      $0[key] = entry
    }
    return entry
  }
}
