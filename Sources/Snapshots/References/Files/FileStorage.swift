import Foundation
import Synchronization

/// Reads whole files, and replaces them so that a kill or a full disk leaves the old or the new.
package enum FileStorage {
  package struct Failure: Error, Equatable, CustomStringConvertible {
    package var action: String
    package var path: String
    package var code: Int32

    package var reason: String { String(cString: strerror(code)) }

    package var description: String {
      let advice = code == ENOSPC ? "Free some space" : "Check the path and its permissions"
      return "Can't \(action) \(path): \(reason). \(advice), then try again."
    }
  }

  private static let temporaryPrefix: String = ".stills-writing-"
  private static let writeCount: Atomic<Int> = Atomic(0)

  /// Nil if there is no such file.
  package static func read(_ path: String) throws -> [UInt8]? {
    // Without O_NONBLOCK, opening a named pipe by mistake would wait for ever.
    let file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
    if file < 0, errno == ENOENT { return nil }
    try check(file >= 0, "read", path)
    defer { close(file) }
    var status = stat()
    try check(fcntl(file, F_SETFL, 0) == 0 && fstat(file, &status) == 0, "read", path)
    var bytes: [UInt8] = []
    // The size is only a hint: pipes have none.
    var wanted = max(status.st_size, 4096)
    while true {
      let part = try [UInt8](unsafeUninitializedCapacity: wanted) { buffer, count in
        let received = Glibc.read(file, buffer.baseAddress, wanted)
        try check(received >= 0, "read", path)
        count = received
      }
      if part.isEmpty { return bytes }
      if bytes.isEmpty { bytes = part } else { bytes += part }
      wanted = 65536
    }
  }

  /// Writes a file beside the path and renames it into place, creating folders as needed.
  ///
  /// The bytes reach the disk before they take the place of others.
  package static func write(_ bytes: [UInt8], to path: String) throws {
    let folder = folder(of: path)
    let (file, temporary) = try createTemporaryFile(in: folder, for: path)
    // Closing gives up the lock, which must outlast the temporary name.
    defer { close(file) }
    do {
      try write(bytes, toDescriptor: file, path: path)
      // Network file systems report a failed write when any copy of the descriptor is closed.
      let isStored = access(path, F_OK) == 0 ? fsync(file) == 0 : close(dup(file)) == 0
      try check(isStored && rename(temporary, path) == 0, "write", path)
    } catch {
      unlink(temporary)
      throw error
    }
  }

  /// Writes into a device or a pipe, which renaming would replace.
  static func stream(_ bytes: [UInt8], to path: String) throws {
    let file = open(path, O_WRONLY | O_APPEND | O_CLOEXEC)
    try check(file >= 0, "write", path)
    defer { close(file) }
    try write(bytes, toDescriptor: file, path: path)
  }

  /// Returns once a file and its name are on the disk.
  static func flush(_ path: String) throws {
    for path in [path, folder(of: path)] {
      let file = open(path, O_RDONLY | O_CLOEXEC)
      try check(file >= 0, "write", path)
      defer { close(file) }
      try check(fsync(file) == 0 || errno == EINVAL, "write", path)
    }
  }

  package static func createFolder(_ path: String) throws {
    if mkdir(path, 0o777) == 0 || errno == EEXIST { return }
    try check(errno == ENOENT && folder(of: path) != path, "create the folder", path)
    try createFolder(folder(of: path))
    try check(mkdir(path, 0o777) == 0 || errno == EEXIST, "create the folder", path)
  }

  /// Deletes the half-written files that killed runs left in a folder.
  ///
  /// A running writer holds a lock. Its number would prove nothing, as containers reuse them.
  package static func removeAbandonedWrites(in folder: String) {
    let names = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
    for name in names where name.hasPrefix(temporaryPrefix) {
      let file = open("\(folder)/\(name)", O_RDONLY | O_CLOEXEC | O_NONBLOCK)
      guard file >= 0 else { continue }
      if flock(file, LOCK_EX | LOCK_NB) == 0 { unlink("\(folder)/\(name)") }
      close(file)
    }
  }

  package static func folder(of path: String) -> String {
    guard let slash = path.utf8.lastIndex(of: UInt8(ascii: "/")) else { return "." }
    return slash == path.startIndex ? "/" : String(Substring(path.utf8[..<slash]))
  }

  private static func createTemporaryFile(
    in folder: String, for path: String
  ) throws -> (descriptor: Int32, path: String) {
    // A name can be taken by a process in another container, and a folder pruned by another run.
    for _ in 0..<100 {
      let number = writeCount.add(1, ordering: .relaxed).newValue
      let temporary = "\(folder)/\(temporaryPrefix)\(getpid())-\(number)"
      let file = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
      if file >= 0 {
        flock(file, LOCK_EX)
        // Until it was locked, another run could take it for abandoned.
        if access(temporary, F_OK) == 0 { return (file, temporary) }
        close(file)
        continue
      }
      try check(errno == ENOENT || errno == EEXIST, "write", path)
      if errno == ENOENT { try createFolder(folder) }
    }
    throw Failure(action: "write", path: path, code: ENOENT)
  }

  private static func write(_ bytes: [UInt8], toDescriptor file: Int32, path: String) throws {
    var rest = bytes[...]
    while !rest.isEmpty {
      let written = rest.withUnsafeBytes { Glibc.write(file, $0.baseAddress, $0.count) }
      try check(written >= 0 || errno == EINTR, "write", path)
      rest = rest.dropFirst(max(0, written))
    }
  }

  private static func check(_ succeeded: Bool, _ action: String, _ path: String) throws {
    if !succeeded { throw Failure(action: action, path: path, code: errno) }
  }
}
