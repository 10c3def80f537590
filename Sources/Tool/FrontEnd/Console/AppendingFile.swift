import Foundation

/// A file that any thread can add to, each addition in one piece.
package final class AppendingFile: Sendable {
  private let path: String
  private let descriptor: Int32

  package init(path: String) throws {
    self.path = path
    descriptor = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0o666)
    guard descriptor >= 0 else { throw Self.failure(path) }
  }

  deinit {
    if descriptor >= 0 { close(descriptor) }
  }

  package func append(_ text: String) throws {
    guard write(descriptor, text, text.utf8.count) == text.utf8.count else {
      throw Self.failure(path)
    }
  }

  private static func failure(_ path: String) -> UsageError {
    UsageError(
      "Can't write \(path): \(String(cString: strerror(errno))). "
        + "Check the free space and the permissions, then try again.")
  }
}
