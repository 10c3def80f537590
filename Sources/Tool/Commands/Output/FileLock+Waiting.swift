import Foundation
import StillsSupport

extension FileLock {
  /// Locks a folder against other runs, saying so if that means waiting. Nil if there is none.
  static func acquire(_ folder: URL, shared: Bool = false, console: Console) -> FileLock? {
    guard folder.isFolder else { return nil }
    if let lock = FileLock(folder, shared: shared, waits: false) { return lock }
    console.errors.print("Waiting for another run that is using \(console.path(of: folder))")
    return FileLock(folder, shared: shared, waits: true)
  }
}
