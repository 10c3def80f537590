import Foundation
import StillsSupport

/// Has SwiftPM build a plugin's tool from source.
///
/// In the tool's own package it would fetch every dependency again, and write a Package.resolved. So
/// it gets a package with no dependencies, whose targets are links to those that the tool needs.
struct ToolBuild {
  private struct Part {
    var target: PackageTarget
    var dependencies: [String] = []
    var usesSwiftSyntax: Bool = false
  }

  private let tool: PackageTarget
  private let targets: HostTargets
  private let folder: URL

  init(tool: PackageTarget, targets: HostTargets, in all: URL) {
    self.tool = tool
    self.targets = targets
    let place = Fingerprint.of([tool.folder.path(from: all)])
    folder = all / "\(Target.moduleName(for: tool.name))-\(place)"
  }

  var product: URL { folder / "build/debug" / tool.name }

  func run() throws {
    var parts: [Part] = []
    try gather(tool, into: &parts)
    let toolchain = targets.manifests.toolchain
    let manifest = manifest(of: parts)
    let files = parts.flatMap { $0.target.files }.flatMap { $0.descendants() }
    let key = Fingerprint.of(
      [
        toolchain.fingerprint, toolchain.frontend.path,
        targets.manifests.checkout.portable(manifest),
      ]
        + files.map { $0.path(from: folder) + $0.digest } + Checkout.places(askedForBy: files))
    targets.graph.project.inputs += files
    // Holds the first error in the source, or nothing, so that a failure isn't waited for again.
    let record = folder / "results" / key
    let known = try? String(contentsOf: record, encoding: .utf8)
    if known == "", product.exists { return }
    if let known, !known.isEmpty { throw failure(known) }

    record.parent.remove()
    let result = try build(parts.map(\.target), manifest: manifest)
    let complaint = result.succeeded ? "" : result.complaint
    if result.succeeded || complaint.contains(#/\.swift:\d+:\d+: error/#) {
      try record.update(to: Data(complaint.utf8))
    }
    guard result.succeeded else { throw failure(complaint) }
  }

  private func failure(_ complaint: String) -> BuildError {
    let said = complaint.replacing((folder / "package").path + "/", with: "")
    return BuildError("Its tool \(tool.name) doesn't compile on Linux (\(said)).")
  }

  private func build(_ members: [PackageTarget], manifest: String) throws -> Subprocess.Result {
    targets.manifests.progress("Compiling the tool \(tool.name)")
    // SwiftPM can't go on with what it has built in another place.
    let place = Data(folder.path.utf8)
    if (try? (folder / "place").contents()) != place { (folder / "build").remove() }
    try (folder / "place").update(to: place)
    let package = folder / "package"
    try (package / "Package.swift").update(to: Data(manifest.utf8))
    (package / "Sources").remove()
    try (package / "Sources").createFolder()
    for target in members {
      try FileManager.default.createSymbolicLink(
        at: package / "Sources" / target.name, withDestinationURL: target.folder)
    }
    let places = ["--package-path", package.path, "--scratch-path", (folder / "build").path]
    let options = [
      "--product", tool.name, "--disable-index-store", "--manifest-cache", "local",
      "-debug-info-format", "none",
    ]
    return try Subprocess.run(targets.manifests.toolchain.swift, ["build"] + places + options)
  }

  private func gather(_ target: PackageTarget, into parts: inout [Part]) throws {
    guard !parts.contains(where: { $0.target.name == target.name }) else { return }
    guard ["regular", "executable", "system"].contains(target.description.type) else {
      throw BuildError(
        "Its tool \(tool.name) needs \(target.name), a \(target.description.type) target, which "
          + "isn't built for tools.")
    }
    let index = parts.count
    parts.append(Part(target: target))
    for dependency in target.description.dependencies {
      guard dependency.package?.lowercased() != "swift-syntax" else {
        parts[index].usesSwiftSyntax = true
        continue
      }
      for other in try targets.targets(of: dependency, in: target.package) {
        parts[index].dependencies.append(other.name)
        try gather(other, into: &parts)
      }
    }
  }

  private func manifest(of parts: [Part]) -> String {
    let host = (targets.manifests.toolchain.frontend.parent.parent / "lib/swift/host").path
    let syntax = ["-I", host, "-L", host, "-Xlinker", "-rpath", "-Xlinker", host]
    let flags = parts.contains(where: \.usesSwiftSyntax) ? syntax : []
    return """
      // swift-tools-version: 6.0
      import PackageDescription

      let package = Package(name: "Tool", defaultLocalization: "en", targets: [
      \(parts.map { declaration(of: $0, flags: flags) }.joined(separator: ",\n"))
      ])

      """
  }

  private func declaration(of part: Part, flags: [String]) -> String {
    let description = part.target.description
    let name = description.name.swiftLiteral
    if description.type == "system" { return ".systemLibrary(name: \(name))" }
    let resources =
      description.resources.map { ".\($0.isCopied ? "copy" : "process")(\($0.path.swiftLiteral))" }
      + description.embedded.map { ".embedInCode(\($0.swiftLiteral))" }
    let layout = part.target.package.layOut(description)
    let cFlags =
      layout.c.definitions.map { "-D" + $0 } + layout.c.searchPaths.map { "-I" + $0.path }
    let settings = description.settings
    // The flags name the target's own package, for `package` access and `@retroactive`.
    let swiftFlags = settings.conditions.map { "-D" + $0 } + settings.flags + ["-suppress-warnings"]
    let arguments = [
      "name: \(name)", "dependencies: \(part.dependencies)", "exclude: \(description.exclude)",
      "sources: \(description.sources?.description ?? "nil")",
      "resources: [\(resources.joined(separator: ", "))]",
      "publicHeadersPath: \(description.publicHeadersPath?.swiftLiteral ?? "nil")",
      "packageAccess: false",
      "cSettings: [.unsafeFlags(\(cFlags))]",
      "swiftSettings: [.swiftLanguageMode(.v5), .unsafeFlags(\(swiftFlags + flags.prefix(2)))]",
      "linkerSettings: [.unsafeFlags(\(flags + layout.c.libraries.map { "-l" + $0 }))]",
    ]
    let isExecutable = description.type == "executable" || description.name == tool.name
    return ".\(isExecutable ? "executableTarget" : "target")(\(arguments.joined(separator: ", ")))"
  }
}
