import Foundation
import StillsSupport

/// A plugin, compiled against the toolchain's PackagePlugin library.
struct PluginProgram {
  private let executable: URL

  /// Compiles it, unless that is done.
  init(
    _ plugin: PackageTarget, isForXcode: Bool, toolchain: Toolchain, folder all: URL,
    progress: (String) -> Void
  ) throws {
    let sources = plugin.swiftSources
    guard !sources.isEmpty else { throw BuildError("It has no code in \(plugin.folder.path).") }
    let module = Target.moduleName(for: plugin.name)
    let place = Fingerprint.of([plugin.folder.path(from: all), "\(isForXcode)"])
    let folder = all / "\(module)-\(place)"
    let library = (toolchain.frontend.parent.parent / "lib/swift/pm/PluginAPI").path
    let version = plugin.package.toolsVersion
    let texts = try sources.map { Fingerprint.of(bytes: Array(try $0.contents())) }
    let key = Fingerprint.of(
      [toolchain.fingerprint, library, version, XcodePluginModule.source] + texts
        + Checkout.places(askedForBy: sources))
    executable = folder / key
    guard !executable.exists else { return }

    progress("Compiling the plugin \(plugin.name)")
    folder.remove()
    try folder.createFolder()
    func compile(_ arguments: [String]) throws {
      let common = [
        "-parse-as-library", "-suppress-warnings", "-wmo", "-I", library, "-I", folder.path,
      ]
      let result = try Subprocess.run(toolchain.compiler, common + arguments)
      guard result.succeeded else {
        throw BuildError("It doesn't compile on Linux (\(result.complaint)).")
      }
    }
    var inputs = sources.map(\.path)
    if isForXcode {
      let stem = (folder / XcodePluginModule.name).path
      try URL(file: stem + ".swift").update(to: Data(XcodePluginModule.source.utf8))
      try compile([
        "-c", stem + ".swift", "-o", stem + ".o", "-module-name", XcodePluginModule.name,
        "-emit-module-path", stem + ".swiftmodule", "-package-description-version", "6.1",
      ])
      inputs.append(stem + ".o")
    }
    let partial = folder / "partial"
    let linking = ["-L", library, "-lPackagePlugin", "-Xlinker", "-rpath", "-Xlinker", library]
    try compile(
      inputs + linking + ["-module-name", module, "-o", partial.path]
        + [
          "-swift-version", "5", "-enable-bare-slash-regex", "-package-description-version",
          version,
        ])
    try FileManager.default.moveItem(at: partial, to: executable)
  }

  /// Each message, in either direction, is JSON after its length in 8 bytes.
  func commands(for request: PluginRequest, in sandbox: PluginSandbox, from start: URL) throws
    -> [PluginCommand]
  {
    let streams = (input: sandbox.folder / ".request", output: sandbox.folder / ".answer")
    let json = try request.json()
    let length = withUnsafeBytes(of: UInt64(json.count).littleEndian) { Data($0) }
    try streams.input.update(to: length + json)
    let result = try sandbox.run(executable, from: start, streams: streams)

    var rest = (try? streams.output.contents()) ?? Data()
    var messages: [Document] = []
    while rest.count > 8 {
      let count = Int(clamping: rest.withUnsafeBytes { $0.loadUnaligned(as: UInt64.self) })
      messages.append(try Document(json: Data(rest.dropFirst(8).prefix(count))))
      rest = rest.dropFirst(8).dropFirst(count)
    }
    let error = messages.map { $0["emitDiagnostic"] }.first { $0["severity"].string == "error" }
    guard result.succeeded, error == nil else {
      throw BuildError("It failed (\(error?["message"].string ?? result.complaint)).")
    }
    return messages.compactMap(PluginCommand.init)
  }
}
