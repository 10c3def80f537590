import Foundation
import StillsSupport

/// What a plugin wants run: a build command with known outputs, or one that fills a folder.
struct PluginCommand {
  let executable: URL
  let arguments: [String]
  let environment: [String: String]
  let inputs: [URL]
  let outputs: [URL]
  let outputFolder: URL?

  /// Nil for any other message from a plugin.
  init?(message: Document) {
    func file(_ text: Document) -> URL? {
      text.string.map { URL(file: $0.hasPrefix("file:") ? URL(string: $0)?.path ?? $0 : $0) }
    }
    let build = message["defineBuildCommand"]
    let details = build.exists ? build : message["definePrebuildCommand"]
    let configuration = details["configuration"]
    guard let executable = file(configuration["executable"]) else { return nil }
    self.executable = executable
    arguments = configuration["arguments"].elements.compactMap(\.string)
    let variables = configuration["environment"]
    environment = Dictionary(
      uniqueKeysWithValues: variables.keys.map { ($0, variables[$0].string ?? "") })
    inputs = details["inputFiles"].elements.compactMap(file)
    outputs = details["outputFiles"].elements.compactMap(file)
    outputFolder = file(details["outputFilesDirectory"])
  }

  var mayMakeFiles: Bool {
    (!outputs.isEmpty || outputFolder != nil)
      && !PluginUse.namesLinter(executable.lastPathComponent)
  }

  /// A checker has to name an output folder too, but doesn't tell its tool of it.
  var isSureToMakeFiles: Bool {
    guard let outputFolder else { return true }
    return (arguments + environment.values).contains { $0.contains(outputFolder.path) }
  }

  /// Does nothing if the outputs are up to date. A command that fills a folder names no inputs, so
  /// it runs every time.
  func run(tool: URL, in sandbox: PluginSandbox, from start: URL, announcing announce: () -> Void)
    throws
  {
    let checkout = sandbox.checkout
    let record = sandbox.folder / ".commands" / Fingerprint.of(outputs.map(checkout.portablePath))
    if outputFolder == nil {
      if (try? record.contents()) == state(with: tool, in: checkout) { return }
      record.remove()
      announce()
    }
    for folder in outputs.map(\.parent) + [outputFolder].compactMap({ $0 }) {
      try folder.createFolder()
    }
    let result = try sandbox.run(tool, arguments, environment: environment, from: start)
    let name = executable.lastPathComponent
    guard result.succeeded else {
      throw BuildError("Its tool \(name) failed (\(result.complaint)).")
    }
    if let lacking = outputs.first(where: { !$0.exists }) {
      throw BuildError("Its tool \(name) didn't write \(lacking.lastPathComponent).")
    }
    if outputFolder == nil { try record.update(to: state(with: tool, in: checkout)) }
  }

  private func state(with tool: URL, in checkout: Checkout) -> Data {
    let files = ([tool] + inputs + outputs).flatMap { $0.descendants() }
    let settings = environment.map { "\($0)=\($1)" }.sorted()
    // An output that names the checkout's place is wrong in any other.
    let isBound = outputs.flatMap { $0.descendants() }.contains { $0.mentions([checkout.url.path]) }
    let parts =
      (arguments + settings).map(checkout.portable)
      + files.map { checkout.portablePath(of: $0) + $0.digest }
      + (isBound ? [checkout.url.path] : [])
    return Data(Fingerprint.of(parts).utf8)
  }
}
