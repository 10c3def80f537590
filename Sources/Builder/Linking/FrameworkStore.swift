import Foundation
import StillsSupport

/// The frameworks that are no part of the worker. Each is an archive, which is linked only into
/// the projects that import it.
///
/// In a checkout a framework is a folder in Sources/Frameworks, and is built when it is first
/// needed. An installed copy has them all built, and no sources.
package final class FrameworkStore {
  /// What is kept beside an archive.
  private struct Record: Codable {
    /// Of everything that went into it.
    var fingerprint: String
    /// The other frameworks of this kind that it imports.
    var imports: [String]
  }

  let names: Set<String>
  private let installation: Installation
  private var prepared: [String: Record] = [:]
  /// Modules are built side by side.
  private let preparing: NSLock = NSLock()

  package init(_ installation: Installation) {
    self.installation = installation
    if let sources = installation.frameworkSources {
      let folders = sources.children.filter { $0.isFolder && !($0 / "include").exists }
      names = Set(folders.map(\.lastPathComponent)).subtracting(ImportableModules.builtIn)
    } else {
      names = Set(
        installation.frameworks.children.filter { $0.pathExtension == "json" }.map(\.stem)
      ).subtracting(TestLibraries.all)
    }
  }

  /// Changes when a framework is added, removed or edited.
  var fingerprint: String { fingerprint(of: names) }

  func fingerprint(of names: Set<String>) -> String {
    let isInstalled = installation.frameworkSources == nil
    return Fingerprint.of(
      names.sorted().flatMap { name in
        [name] + (isInstalled ? [recordFile(of: name)] : sourceFiles(of: name)).map(\.digest)
      })
  }

  func moduleFile(of name: String) -> URL { installation.frameworks / "\(name).swiftmodule" }

  /// Brings the frameworks among these modules up to date, with those that they import, and
  /// returns the archives of them all.
  @discardableResult
  func prepare(_ modules: some Sequence<String>, progress: (String) -> Void) throws -> [URL] {
    preparing.lock()
    defer { preparing.unlock() }
    var needed: Set<String> = []
    var waiting = Array(names.union(TestLibraries.all).intersection(modules))
    while let name = waiting.popLast() {
      guard needed.insert(name).inserted else { continue }
      waiting += try record(of: name, importers: [], progress: progress).imports
    }
    return needed.sorted().map(archive)
  }

  /// For an installation, which has no sources to build from later.
  package func prepareAll(progress: (String) -> Void) throws {
    try prepare(names.union(TestLibraries.all), progress: progress)
  }

  private func archive(of name: String) -> URL { installation.frameworks / "lib\(name).a" }

  private func recordFile(of name: String) -> URL { installation.frameworks / "\(name).json" }

  private func sourceFiles(of name: String) -> [URL] {
    let isForTests = TestLibraries.all.contains(name)
    return installation.frameworkSources.map {
      ((isForTests ? $0.parent / "Tool" : $0) / name).descendants()
    }?
    .filter { $0.pathExtension == "swift" } ?? []
  }

  private func record(of name: String, importers: [String], progress: (String) -> Void) throws
    -> Record
  {
    if let record = prepared[name] { return record }
    let file = recordFile(of: name)
    let stored = { try JSONDecoder().decode(Record.self, from: file.contents()) }
    guard installation.frameworkSources != nil else { return try stored() }
    guard !importers.contains(name) else {
      throw BuildError("The frameworks \(importers.joined(separator: ", ")) import each other.")
    }
    let sources = sourceFiles(of: name)
    let text = [UInt8](try sources.reduce(into: Data()) { $0 += try $1.contents() })
    let imports = names.filter { $0 != name && text.holds("import \($0)\n") }.sorted()
    let inputs = try imports.map {
      try self.record(of: $0, importers: importers + [name], progress: progress)
    }
    let record = Record(
      fingerprint: Fingerprint.of(
        [installation.modulesFingerprint, Fingerprint.of(bytes: text)] + inputs.map(\.fingerprint)),
      imports: imports)

    // Runs on other projects share the folder.
    try installation.frameworks.createFolder()
    let lock = FileLock(installation.frameworks, waits: true)
    defer { withExtendedLifetime(lock) {} }
    if (try? stored())?.fingerprint != record.fingerprint || !archive(of: name).exists {
      progress("Building the framework \(name)")
      file.remove()
      try build(name, from: sources)
      try file.update(to: JSONEncoder().encode(record))
    }
    prepared[name] = record
    return record
  }

  /// It has no line tables, so that a crash inside it is reported at the user's line.
  private func build(_ name: String, from sources: [URL]) throws {
    archive(of: name).remove()
    let arguments =
      [
        "-emit-library", "-static", "-o", archive(of: name).path,
        "-emit-module", "-emit-module-path", moduleFile(of: name).path,
        "-module-name", name, "-package-name", Installation.packageName, "-swift-version", "6",
        "-parse-as-library", "-whole-module-optimization", "-Onone", "-gnone",
      ] + (TestLibraries.all.contains(name) ? ["-Xfrontend", TestLibraries.frontendFlag] : [])
    let result = try Subprocess.run(
      installation.toolchain.compiler, arguments + installation.compilerFlags + sources.map(\.path))
    guard result.succeeded else {
      throw BuildError(
        "Stills' own framework \(name) doesn't compile. Mend its folder, or remove it. The compiler "
          + "said:\n" + result.errors.prefix(4000))
    }
  }
}
