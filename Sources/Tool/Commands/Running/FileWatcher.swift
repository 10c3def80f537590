import Foundation
import StillsSupport

/// Notices changes by looking, which also works on the shared folders of containers and virtual
/// machines, where the kernel reports none.
struct FileWatcher {
  private static let shortestPause: Duration = .milliseconds(40)
  /// A large project is looked at less often, so that watching takes a tenth of a core at most.
  private static let pausePerLook: Int = 9

  /// By path, which is far quicker to hash and to look up than a URL.
  private var states: [String: String] = [:]

  init(_ files: [URL]) {
    add(files)
  }

  /// Files that are already watched keep their state, so that a save during a run is not lost.
  mutating func add(_ files: [URL]) {
    for path in files.map(\.path) where states[path] == nil { states[path] = Self.state(of: path) }
  }

  /// What has changed since the last look.
  mutating func takeChanges() -> [URL] {
    let now = Dictionary(uniqueKeysWithValues: states.keys.map { ($0, Self.state(of: $0)) })
    defer { states = now }
    return now.filter { states[$0.key] != $0.value }.keys.sorted().map { URL(file: $0) }
  }

  /// Returns once something has changed and then been still, since a save takes several steps.
  mutating func waitForChanges() -> [URL] {
    var changed: [URL] = []
    while true {
      let start = ContinuousClock.now
      let new = takeChanges()
      if new.isEmpty, !changed.isEmpty { return changed }
      changed += new.filter { !changed.contains($0) }
      let rest = changed.isEmpty ? (.now - start) * Self.pausePerLook : .zero
      Thread.sleep(forTimeInterval: max(Self.shortestPause, rest) / .seconds(1))
    }
  }

  /// A folder is its visible names, so that editors' swap files and `.stills` don't count.
  private static func state(of path: String) -> String {
    var status = stat()
    guard stat(path, &status) == 0 else { return "absent" }
    guard status.st_mode & S_IFMT == S_IFDIR else {
      return "\(status.st_ino) \(status.st_size) \(status.st_ctim.tv_sec).\(status.st_ctim.tv_nsec)"
    }
    let names = (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []
    return names.filter { !$0.hasPrefix(".") }.sorted().joined(separator: "/")
  }
}
