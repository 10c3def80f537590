import Foundation
import StillsLook
import StillsSupport

/// Fetches packages from git, at the revision in Package.resolved or else the newest that will do.
final class GitCheckouts {
  private struct Pin {
    var revision: String
    var version: String?
    var branch: String?
  }

  private static let answerTimeout: Duration = .seconds(10)
  private static let fetchTimeout: Duration = .seconds(300)

  let folder: URL
  private let progress: (String) -> Void
  private var pins: [String: Pin] = [:]
  private var silentHosts: Set<String> = []

  init(folder: URL, progress: @escaping (String) -> Void) {
    self.folder = folder
    self.progress = progress
  }

  func readPins(from file: URL) throws {
    let json = (try? JSONSerialization.jsonObject(with: file.contents())) as? [String: Any]
    guard let list = (json?["object"] as? [String: Any] ?? json)?["pins"] as? [[String: Any]] else {
      throw BuildError(
        "\(file.path) can't be parsed, so the packages' versions are unknown. Look for merge "
          + "conflict markers, or restore it from git.")
    }
    for pin in list {
      guard let address = (pin["location"] ?? pin["repositoryURL"]) as? String,
        let state = pin["state"] as? [String: Any], let revision = state["revision"] as? String
      else { continue }
      pins[RemotePackage.identity(of: address)] = Pin(
        revision: revision, version: state["version"] as? String, branch: state["branch"] as? String
      )
    }
  }

  func folder(of package: RemotePackage) throws -> URL {
    let pin = pins[package.identity].flatMap { pin in
      let fits =
        pin.version.map(package.accepts) ?? (package.requirement == .branch(pin.branch ?? ""))
      return fits ? pin.revision : nil
    }
    let key = Fingerprint.of([package.address, pin ?? "\(package.requirement)"]).prefix(8)
    let checkout = folder / "\(Target.moduleName(for: package.identity))-\(key)"
    if checkout.exists { return checkout }

    progress("Fetching \(package.identity)")
    try fetch(package, pin: pin, to: checkout)
    return checkout
  }

  private func fetch(_ package: RemotePackage, pin: String?, to checkout: URL) throws {
    let partial = folder / "partial"
    partial.remove()
    try partial.createFolder()
    try git(["init", "--quiet"], in: partial)
    let reference = try reference(for: package, pin: pin, in: partial)
    let fetch = ["fetch", "--quiet"]
    var revision = "FETCH_HEAD"
    if (try? git(fetch + ["--depth", "1", "--", package.address, reference], in: partial)) == nil {
      // Not every server hands out one commit by its name.
      try git(
        fetch + ["--tags", "--", package.address, "+refs/heads/*:refs/remotes/origin/*"],
        in: partial)
      revision = reference
    }
    try git(["checkout", "--quiet", "--detach", revision], in: partial)
    (partial / ".git").remove()
    try FileManager.default.moveItem(at: partial, to: checkout)
  }

  /// Always asks for the tags first: that shows within seconds whether the server is there.
  private func reference(for package: RemotePackage, pin: String?, in partial: URL) throws -> String
  {
    let host = URL(string: package.address)?.host ?? String(package.address.prefix { $0 != ":" })
    guard !silentHosts.contains(host) else { throw BuildError("\(host) doesn't answer.") }
    let listing: String
    let start = ContinuousClock.now
    do {
      listing = try git(
        ["ls-remote", "--tags", "--refs", "--", package.address], in: partial,
        timeout: Self.answerTimeout)
    } catch {
      if .now - start > Self.answerTimeout / 2 { silentHosts.insert(host) }
      throw error
    }
    if case .branch(let name) = package.requirement, pin == nil { return "refs/heads/\(name)" }
    var commit = pin
    if case .revision(let revision) = package.requirement { commit = revision }
    if let commit {
      guard !commit.hasPrefix("-") else { throw BuildError("\(commit) is not a revision.") }
      return commit
    }
    let tags = listing.split(separator: "\n").compactMap {
      $0.components(separatedBy: "refs/tags/").last
    }
    guard let tag = package.newest(among: tags) else {
      throw BuildError("Its repository has no tag for the version that is asked for.")
    }
    return "refs/tags/\(tag)"
  }

  @discardableResult
  private func git(_ arguments: [String], in tree: URL, timeout: Duration = fetchTimeout) throws
    -> String
  {
    guard let git = Subprocess.find("git") else { throw BuildError("git is not installed.") }
    // In a git hook these variables name the user's repository, which must not be touched.
    let repository = tree / ".git"
    let environment = [
      "GIT_DIR": repository.path, "GIT_COMMON_DIR": repository.path, "GIT_WORK_TREE": tree.path,
      "GIT_INDEX_FILE": (repository / "index").path, "GIT_TERMINAL_PROMPT": "0",
    ]
    let result = try Subprocess.run(
      git, ["-C", tree.path] + arguments, environment: environment, timeout: timeout)
    guard result.succeeded else {
      let said =
        result.timedOut
        ? "no answer in time" : result.errors.split(separator: "\n").first ?? "it failed"
      throw BuildError("It can't be fetched (git: \(said)).")
    }
    return result.output
  }
}
