import Synchronization

/// Notes the strings that are asked for in a language that lacks them, once it has been started.
package enum TranslationLog {
  package struct Miss: Hashable, Sendable {
    package let key: String
    /// What is shown in its place.
    package let format: String
    /// Whether the development language has an entry for it.
    package let isListed: Bool
  }

  private static let noted: Mutex<[Miss]?> = Mutex(nil)

  package static var misses: [Miss] { noted.withLock { $0 ?? [] } }
  static var isStarted: Bool { noted.withLock { $0 != nil } }

  package static func start() {
    noted.withLock { $0 = [] }
  }

  static func note(_ miss: Miss) {
    noted.withLock { if $0?.contains(miss) == false { $0?.append(miss) } }
  }
}
