import Foundation

extension URL {
  package static func / (folder: URL, path: String) -> URL {
    // Saying what it is keeps Foundation from asking the file system.
    folder.appendingPathComponent(path, isDirectory: false)
  }

  package init(file path: String) {
    self.init(fileURLWithPath: path, isDirectory: false)
  }

  package var parent: URL { URL(file: deletingLastPathComponent().path) }
  package var stem: String { deletingPathExtension().lastPathComponent }
  package var exists: Bool { status != nil }
  package var isFolder: Bool { status.map { $0.st_mode & S_IFMT == S_IFDIR } ?? false }
  package var isRegularFile: Bool { status.map { $0.st_mode & S_IFMT == S_IFREG } ?? false }

  /// Changes when the file does. The status time can't be set back, unlike the modification time.
  package var stamp: String {
    status.map { "\($0.st_size) \($0.st_ctim.tv_sec).\($0.st_ctim.tv_nsec)" } ?? "absent"
  }

  package var realPath: URL {
    guard let resolved = realpath(path, nil) else { return self }
    defer { free(resolved) }
    return URL(file: String(cString: resolved))
  }

  /// The folder's entries that aren't hidden, sorted by name.
  package var children: [URL] {
    let names = (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []
    return names.filter { !$0.hasPrefix(".") }.sorted().map { self / $0 }
  }

  /// The files below, in sorted order. A folder that `enters` refuses is listed like a file.
  package func descendants(entering enters: (URL) -> Bool = { _ in true }) -> [URL] {
    var visited: Set<String> = []
    func walk(_ folder: URL) -> [URL] {
      // A link can lead back up.
      guard visited.insert(folder.realPath.path).inserted else { return [] }
      return folder.children.flatMap { $0.isFolder && enters($0) ? walk($0) : [$0] }
    }
    return isFolder ? walk(self) : exists ? [self] : []
  }

  /// `path` taken from this folder, ignoring case where nothing matches exactly, as a Mac does.
  package func resolving(_ path: String) -> URL {
    var current = path.hasPrefix("/") ? URL(file: "/") : self
    for name in path.split(separator: "/").map(String.init) where name != "." {
      if name == ".." {
        if current.path != "/" { current = current.parent }
      } else if (current / name).exists {
        current = current / name
      } else {
        let folded = name.lowercased()
        current =
          current.children.first { $0.lastPathComponent.lowercased() == folded } ?? current / name
      }
    }
    return current
  }

  package func path(from folder: URL) -> String {
    let own = path.split(separator: "/")
    let base = folder.path.split(separator: "/")
    let shared = zip(own, base).prefix { $0 == $1 }.count
    return (base[shared...].map { _ in ".." } + own[shared...]).joined(separator: "/")
  }

  package func isInside(_ other: URL) -> Bool {
    path == other.path || path.hasPrefix(other.path + "/")
  }

  package func createFolder() throws {
    try FileManager.default.createDirectory(at: self, withIntermediateDirectories: true)
  }

  package func remove() {
    try? FileManager.default.removeItem(at: self)
  }

  private var status: stat? {
    var status = stat()
    return stat(path, &status) == 0 ? status : nil
  }
}
