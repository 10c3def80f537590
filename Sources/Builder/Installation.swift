import Foundation
import StillsSupport

/// Where the parts of Stills are that a project is compiled against and run in.
///
/// One folder holds `snapshot-worker`, `PreviewMacros-tool`, `Modules` and `Frameworks`. An
/// installed copy also has `Shims/<Name>/include` there; a SwiftPM build folder uses the sources'.
package struct Installation: Sendable {
  package var worker: URL
  package var macroPlugin: URL
  package var modules: URL
  /// Where the frameworks that are no part of the worker are kept once they are built.
  package var frameworks: URL
  /// Nil in an installed copy.
  package var frameworkSources: URL?
  package var moduleMaps: [URL]
  package var toolchain: Toolchain

  /// The installation that the running executable belongs to.
  package static func locate() throws -> Installation {
    let installation = try Installation(folder: executable.parent)
    for part in [installation.worker, installation.macroPlugin, installation.modules]
    where !part.exists {
      throw BuildError(
        "\(part.path) is missing. Build all of Stills with scripts/snapshot, or install it again.")
    }
    return installation
  }

  package init(folder: URL) throws {
    worker = folder / "snapshot-worker"
    macroPlugin = folder / "PreviewMacros-tool"
    modules = folder / "Modules"
    frameworks = folder / "Frameworks"
    let sources = Self.checkout / "Sources"
    let isInstalled = (folder / "Shims").exists
    let shims = isInstalled ? (folder / "Shims").children : sources.children.flatMap(\.children)
    frameworkSources = isInstalled ? nil : sources / "Frameworks"
    moduleMaps = shims.map { $0 / "include/module.modulemap" }.filter(\.exists)
    toolchain = try Toolchain.locate()
  }

  /// The Swift that built Stills, such as `6.3.1`, read from a module to spare running the compiler.
  package func compilerVersion() throws -> String? {
    guard let data = try moduleFiles.first?.contents(),
      let label = data.range(of: Data("Swift version ".utf8))
    else { return nil }
    return String(
      decoding: data[label.upperBound...].prefix { $0 > UInt8(ascii: " ") }, as: UTF8.self)
  }

  /// Throws unless the compiler is the one that built Stills: no other can read its modules.
  package func checkToolchain() throws {
    let version = try toolchain.version()
    guard let module = moduleFiles.first else {
      throw BuildError("\(modules.path) holds no modules. Install Stills again.")
    }
    guard try module.contents().range(of: Data(version.utf8)) != nil else {
      throw BuildError(
        "Stills was built with another compiler than \(toolchain.compiler.path) (\(version)). "
          + "Build or install Stills again with this one.")
    }
  }

  /// Changes whenever what was compiled against the modules has to be compiled afresh.
  var modulesFingerprint: String {
    Fingerprint.of(
      moduleFiles.map { $0.lastPathComponent + $0.digest }
        + [macroPlugin.programDigest, toolchain.fingerprint])
  }

  /// What lets the compiler find Stills' modules and macros.
  var compilerFlags: [String] {
    // `swift test` leaves copies of the frameworks among the modules, which may be out of date.
    let searchPaths = ["-I", frameworks.path, "-I", modules.path]
    let plugin = ["-load-plugin-executable", macroPlugin.path + "#PreviewMacros"]
    return searchPaths + (macroPlugin.exists ? plugin : [])
      + moduleMaps.flatMap { ["-Xcc", "-fmodule-map-file=\($0.path)"] }
  }

  /// What gives a framework access to `package` declarations. SwiftPM takes it from the folder.
  static var packageName: String { Target.moduleName(for: checkout.lastPathComponent.lowercased()) }

  private static var checkout: URL { URL(file: #filePath).parent.parent.parent }

  /// Changes with Stills' own code. It is that of the running program, whatever has replaced it.
  static let executableFingerprint: String = URL(file: "/proc/self/exe").programDigest

  private static var executable: URL { URL(file: "/proc/self/exe").realPath }

  private var moduleFiles: [URL] {
    // No framework imports the command's own modules, or those of its tests.
    let apart = /StillsBuilder|StillsCommands|benchmark|snapshot.*|.*Tests/
    return modules.children.filter {
      $0.pathExtension == "swiftmodule" && $0.stem.wholeMatch(of: apart) == nil
    }
  }
}
