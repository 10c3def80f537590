import Foundation
import StillsSupport

/// The `.stills` folder in a project's root, which holds all that Stills makes but references.
package struct WorkFolder {
  package let url: URL

  /// Makes the folder, and has it ignore itself in git.
  package init(in root: URL) throws {
    url = root / ".stills"
    do {
      try (url / ".gitignore").update(to: Data("*\n".utf8))
    } catch {
      throw BuildError(
        "\(url.path) can't be written: \(error.localizedDescription) "
          + "Stills needs to keep its build products there.")
    }
  }

  /// Waits until no other run is building in this root.
  func lock(progress: (String) -> Void) throws -> FileLock {
    let folder = url / "build"
    try folder.createFolder()
    if let lock = FileLock(folder, waits: false) { return lock }
    progress("Waiting for another run that is building in \(url.path)")
    guard let lock = FileLock(folder, waits: true) else {
      throw BuildError("\(folder.path) can't be locked. Delete it, and try again.")
    }
    return lock
  }
}
