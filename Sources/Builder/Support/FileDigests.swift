import Foundation
import StillsSupport
import Synchronization

/// Digests of files' contents, which unlike their dates survive a checkout or a restored cache.
///
/// A file is read again only if its stamp has changed since the digest was taken.
enum FileDigests {
  private struct State {
    /// By path: the stamp, and the digest.
    var known: [String: [String]] = [:]
    var used: Set<String> = []
    /// What the digests that aren't stored yet took, in bytes read.
    var newWork: Int = 0
  }

  /// A file that has changed within so many seconds can change again and keep its stamp.
  private static let clockStep: Int = 2
  /// Opening a file takes as long as reading so many bytes, and storing all digests as so many.
  private static let workOfOpening: Int = 32 << 10
  private static let workOfStoring: Int = 4 << 20
  private static let state: Mutex<State> = Mutex(State())

  /// Runs `work` with the digests that the last call left in `file`.
  static func keeping<Result>(in file: URL, during work: () throws -> Result) rethrows -> Result {
    let stored = (try? JSONDecoder().decode([String: [String]].self, from: file.contents())) ?? [:]
    state.withLock { state in
      state.known.merge(stored) { own, _ in own }
      state.used = []
      state.newWork = 0
    }
    let result = try work()
    guard state.withLock({ $0.newWork }) > workOfStoring else { return result }
    let used = state.withLock { state in state.known.filter { state.used.contains($0.key) } }
    // A cache that can't be written only costs time.
    try? file.update(to: JSONEncoder().encode(used))
    return result
  }

  fileprivate static func digest(of file: URL) -> String {
    let path = file.path
    var status = stat()
    guard stat(path, &status) == 0 else { return "absent" }
    guard status.st_mode & S_IFMT == S_IFREG else { return "no file" }
    let stamp = "\(status.st_ino) \(file.stamp)"
    let known = state.withLock { state in
      state.used.insert(path)
      return state.known[path]
    }
    if let known, known.count == 2, known[0] == stamp { return known[1] }
    guard let digest = read(path) else { return "unreadable" }
    if status.st_ctim.tv_sec + clockStep <= time(nil) {
      state.withLock { state in
        state.known[path] = [stamp, digest]
        state.newWork += Int(status.st_size) + workOfOpening
      }
    }
    return digest
  }

  /// In pieces, since a resource can be a film.
  private static func read(_ path: String) -> String? {
    guard let handle = FileHandle(forReadingAtPath: path) else { return nil }
    let stream = Digest.Stream()
    do {
      while let piece = try handle.read(upToCount: 1 << 18), !piece.isEmpty {
        piece.withUnsafeBytes(stream.add)
      }
    } catch {
      return nil
    }
    return stream.digest.hex
  }
}

extension URL {
  /// Changes when the file's contents do, and only then.
  var digest: String { FileDigests.digest(of: self) }

  /// The same for a program, which is large. Its first page mostly has the linker's digest of it.
  var programDigest: String {
    let page = (try? FileHandle(forReadingAtPath: path)?.read(upToCount: 4096)) ?? Data()
    // An ELF note: the lengths of its name and of a SHA-1, its type, and its name.
    let buildID = Data([4, 0, 0, 0, 20, 0, 0, 0, 3, 0, 0, 0] + "GNU".utf8)
    return page.range(of: buildID) == nil ? digest : Fingerprint.of(bytes: [UInt8](page))
  }
}
