import Foundation
import StillsSupport
import SwiftIfConfig

/// What all the steps of one build share.
final class BuildContext {
  let root: URL
  let checkout: Checkout
  /// This request's own part of the work folder.
  let folder: URL
  let installation: Installation
  let system: SystemVersion
  let buildsTests: Bool
  let frameworks: FrameworkStore
  /// Changes whenever a project has to be compiled afresh.
  let installationFingerprint: String
  let jobs: Int = ProcessInfo.processInfo.activeProcessorCount
  private var targetInfo: TargetInfo?
  private let targetInfoLock: NSLock = NSLock()

  private struct TargetInfo: Decodable {
    struct Paths: Decodable {
      var runtimeResourcePath: String
    }
    var compilerVersion: String
    var paths: Paths
  }

  init(
    root: URL, folder: URL, installation: Installation, system: SystemVersion = .first,
    buildsTests: Bool = false
  ) {
    self.buildsTests = buildsTests
    self.system = system
    self.root = root
    checkout = Checkout(around: root)
    self.folder = folder
    self.installation = installation
    frameworks = FrameworkStore(installation)
    installationFingerprint = Fingerprint.of([
      installation.modulesFingerprint, frameworks.fingerprint, Installation.executableFingerprint,
      buildsTests ? frameworks.fingerprint(of: TestLibraries.all) : "",
    ])
  }

  var compiler: URL { installation.toolchain.compiler }
  var modulesFolder: URL { folder / "modules" }

  func folder(of target: Target) -> URL { folder / "targets" / target.module }

  /// The toolchain's swift-syntax and macros.
  func hostLibraries() throws -> URL { try URL(file: info().paths.runtimeResourcePath) / "host" }

  /// What the driver would tell the frontend, so that the toolchain's macros work.
  func pluginFlags() throws -> [String] {
    let host = try hostLibraries()
    return [
      "-disable-objc-interop", "-plugin-path", (host / "plugins").path,
      "-in-process-plugin-server-path", (host / "libSwiftInProcPluginServer.so").path,
    ]
  }

  func compilerVersion() throws -> VersionTuple {
    let number = try info().compilerVersion.drop { !$0.isNumber }.prefix {
      $0.isNumber || $0 == "."
    }
    return VersionTuple(parsing: String(number)) ?? VersionTuple(6, 2)
  }

  /// Asks the compiler once for each installation, and checks then that the two belong together.
  private func info() throws -> TargetInfo {
    targetInfoLock.lock()
    defer { targetInfoLock.unlock() }
    if let targetInfo { return targetInfo }
    let key = Fingerprint.of([installationFingerprint, installation.toolchain.frontend.path])
    let file = folder / "toolchain-\(key).json"
    if !file.exists {
      try installation.checkToolchain()
      let result = try Subprocess.run(compiler, ["-frontend", "-print-target-info"])
      for old in folder.children where old.lastPathComponent.hasPrefix("toolchain-") {
        old.remove()
      }
      try file.update(to: Data(result.output.utf8))
    }
    guard let info = try? JSONDecoder().decode(TargetInfo.self, from: file.contents()) else {
      file.remove()
      throw BuildError("\(compiler.path) gave no target information. Install Swift again.")
    }
    targetInfo = info
    return info
  }
}
