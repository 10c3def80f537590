import Synchronization

/// A key that was looked up in a table, and not found.
package struct MissedString: Hashable, Sendable {
  /// Kept for the whole process, since code keeps the strings that it has looked up.
  private static let noted: Mutex<Set<MissedString>> = Mutex([])

  package static var all: Set<MissedString> { noted.withLock { $0 } }

  package let key: String
  package let table: String

  package init(key: String, table: String) {
    self.key = key
    self.table = table
  }

  func note() {
    Self.noted.withLock { _ = $0.insert(self) }
  }
}
