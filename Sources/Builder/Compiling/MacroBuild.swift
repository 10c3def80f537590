import Foundation
import StillsSupport

/// Builds a macro target, with the targets that it needs, into a library that the compiler loads.
///
/// It runs on this machine, so nothing is rewritten. It gets the toolchain's own swift-syntax,
/// whichever version its manifest asks for: that takes minutes to compile.
struct MacroBuild {
  /// The toolchain lacks this module. The compiler finds macros by name, so nothing calls `main`.
  private static let pluginModule: String = """
    @_exported import SwiftSyntaxMacros

    public protocol CompilerPlugin {
      init()
      var providingMacros: [any Macro.Type] { get }
    }

    extension CompilerPlugin {
      public static func main() throws {}
    }
    """

  private struct Failure: Error {
    let message: String
  }

  let target: Target
  let project: Project
  let context: BuildContext

  private var folder: URL { context.folder / "macros" }
  private var library: URL { folder / "lib\(target.module).so" }

  func run(progress: (String) -> Void) throws -> Prerequisite {
    var plugin = Target(module: "SwiftCompilerPlugin", sources: [folder / "CompilerPlugin.swift"])
    plugin.settings.conditions = []
    try plugin.sources[0].update(to: Data(Self.pluginModule.utf8))
    let needed = project.reachableModules(from: target)
    let modules =
      [plugin] + project.targets.filter { needed.contains($0.module) && $0.kind == .swift }
    do {
      var fingerprint = context.installation.toolchain.fingerprint
      for module in modules + [target] {
        fingerprint = try build(module, after: fingerprint, progress: progress)
      }
      let server = context.installation.toolchain.tool("swift-plugin-server")
      let plugin = [library.path, server.path, target.module].joined(separator: "#")
      return Prerequisite(
        fingerprint: fingerprint,
        flags: ["-Xfrontend", "-load-resolved-plugin", "-Xfrontend", plugin])
    } catch let failure as Failure {
      return Prerequisite(
        fingerprint: failure.message,
        notice:
          "The macros of \(target.module) don't compile against the toolchain's swift-syntax, "
          + "so code that uses them is left out. Try a newer version of their package. "
          + "The compiler said: \(context.checkout.local(failure.message))")
    }
  }

  /// Returns the fingerprint of the module and of those before it.
  private func build(_ module: Target, after earlier: String, progress: (String) -> Void) throws
    -> String
  {
    let texts = try module.sources.map { Fingerprint.of(bytes: Array(try $0.contents())) }
    let arguments = try arguments(for: module, to: folder / "lib\(module.module).so")
    let fingerprint = Fingerprint.of([earlier] + arguments.map(context.checkout.portable) + texts)

    // Holds the first error, or nothing, so that a failure isn't waited for again.
    let record = folder / "\(module.module)-\(fingerprint).result"
    if !record.exists {
      if module.kind == .macro { progress("Compiling the macros \(module.module)") }
      for old in folder.children where old.lastPathComponent.hasPrefix(module.module + "-") {
        old.remove()
      }
      let result = try Subprocess.run(context.compiler, arguments)
      let said = result.errors.split(separator: "\n").first { $0.contains("error: ") }
      let error = result.succeeded ? "" : context.checkout.portable(String(said ?? "it failed"))
      try record.update(to: Data(error.utf8))
    }
    let error = String(decoding: try record.contents(), as: UTF8.self)
    guard error.isEmpty else { throw Failure(message: error) }
    return fingerprint
  }

  private func arguments(for module: Target, to product: URL) throws -> [String] {
    let host = try context.hostLibraries()
    let paths =
      [folder, host].flatMap { ["-I", $0.path, "-L", $0.path] }
      + ["$ORIGIN", host.path].flatMap { ["-Xlinker", "-rpath", "-Xlinker", $0] }
    let own = [
      "-emit-library", "-o", product.path, "-emit-module", "-emit-module-path",
      (folder / "\(module.module).swiftmodule").path, "-module-name", module.module,
      "-module-link-name", module.module, "-parse-as-library", "-Onone", "-gnone",
      "-whole-module-optimization", "-suppress-warnings", "-diagnostic-style=llvm", "-use-ld=lld",
      // Older versions of swift-syntax brought Foundation along, and macros came to rely on it.
      "-Xfrontend", "-import-module", "-Xfrontend", "Foundation",
      "-Xcc", "-fmodule-map-file=\(try versionMarkers().path)",
    ]
    // Unlike an app's, these imports keep their access levels.
    let imports = module.settings.enabledFeatures.filter { $0 == "InternalImportsByDefault" }
      .flatMap { ["-enable-upcoming-feature", $0] }
    return own + paths + imports + module.settings.flags
      + module.settings.conditions.map { "-D\($0)" }
      + module.sources.map(\.path)
  }

  /// Macros tell versions of swift-syntax apart by `canImport(SwiftSyntax600)` and its like.
  private func versionMarkers() throws -> URL {
    let version = try context.compilerVersion().components + [0]
    let numbers = [509, 510] + (600...max(600, version[0] * 100 + version[1]))
    let map = folder / "versions.modulemap"
    try map.update(to: Data(numbers.map { "module SwiftSyntax\($0) {}\n" }.joined().utf8))
    return map
  }
}
