import Foundation

/// An advisory lock on a file or folder, held until the value or the process goes away.
package final class FileLock: Sendable {
  private let descriptor: Int32

  /// Fails if the file is absent, or if it is locked and `waits` is false.
  package init?(_ file: URL, shared: Bool = false, waits: Bool) {
    let descriptor = open(file.path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { return nil }
    while flock(descriptor, (shared ? LOCK_SH : LOCK_EX) | (waits ? 0 : LOCK_NB)) != 0 {
      if errno == EINTR { continue }
      close(descriptor)
      return nil
    }
    self.descriptor = descriptor
  }

  deinit {
    close(descriptor)
  }
}
