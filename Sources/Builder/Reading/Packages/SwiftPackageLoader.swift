import Foundation
import StillsSupport

/// Has SwiftPM run a manifest, and keeps the answer until the manifest or what it reads changes.
struct SwiftPackageLoader {
  let cache: URL
  let toolchain: Toolchain
  let checkout: Checkout
  let progress: (String) -> Void

  func load(_ folder: URL, traits: Set<String>, platform: ManifestConditions.Platform = .iOS) throws
    -> SwiftPackage
  {
    func parse(_ json: Data) -> SwiftPackage? {
      SwiftPackage(json: json, folder: folder, traits: traits, platform: platform)
    }
    let file = folder / "Package.swift"
    let versioned = folder.children.filter { $0.lastPathComponent.hasPrefix("Package@swift-") }
    let texts = try ([file] + versioned).map { [UInt8](try $0.contents()) }
    let key =
      [toolchain.fingerprint, checkout.portable(folder.path)] + texts.map(Fingerprint.of(bytes:))
      + texts.flatMap(Self.variables)
    let stored = cache / (Fingerprint.of(key) + ".json")
    // Where it has a path that doesn't move with the checkout, the place is part of the key.
    let bound = cache / (Fingerprint.of(key + [folder.path]) + ".json")
    if let json = try? bound.contents(), let manifest = parse(json) { return manifest }
    if let json = try? stored.contents(), let manifest = parse(moved(json, by: checkout.local)) {
      return manifest
    }
    progress("Reading \(folder.lastPathComponent)/Package.swift")
    let places = [
      "--package-path", folder.path, "--scratch-path", (cache / "scratch").path,
      "--config-path", (cache / "configuration").path,
    ]
    // A mirror would take the place of the address and the identity that pins and targets name.
    let noMirrors = ["SWIFTPM_MIRROR_CONFIG": (cache / "no-mirrors.json").path]
    try cache.createFolder()
    let result = try Subprocess.run(
      toolchain.swift, ["package"] + places + ["dump-package"], environment: noMirrors,
      timeout: .seconds(120))
    // What the manifest itself prints comes first.
    let json = Data(result.output.drop { $0 != "{" }.utf8)
    guard result.succeeded, let manifest = parse(json) else {
      let lines = result.errors.split(separator: "\n").filter {
        $0.contains("error:") && !$0.contains("-vfsoverlay")
      }
      let said =
        result.timedOut
        ? "It was still running after 120 s." : lines.prefix(5).joined(separator: "\n")
      throw BuildError(
        "SwiftPM can't read \(file.path). Check it with `swift package dump-package`.\n\(said)")
    }
    if isPortable(manifest, texts: texts) {
      try stored.update(to: moved(json, by: checkout.portable))
    } else {
      try bound.update(to: json)
    }
    return manifest
  }

  /// SwiftPM makes the paths of dependencies absolute, and takes their identities from them.
  private func isPortable(_ manifest: SwiftPackage, texts: [[UInt8]]) -> Bool {
    let addresses = manifest.dependencies.compactMap { $0.folder?.path ?? $0.remote?.address }
    let signs = [checkout.url.path, "#file", "packageDirectory", "currentDirectory"]
    return !texts.contains { signs.contains(where: $0.holds) }
      && addresses.filter { $0.hasPrefix("/") }.allSatisfy { path in
        path.hasPrefix(checkout.url.path + "/") || texts.contains { $0.holds("\"\(path)\"") }
      }
  }

  /// Changes each string in the JSON that begins as a path does.
  private func moved(_ json: Data, by change: (String) -> String) -> Data {
    func move(_ value: Any) -> Any {
      switch value {
      case let text as String: text.hasPrefix("/") ? change(text) : text
      case let list as [Any]: list.map(move)
      case let object as [String: Any]: object.mapValues(move)
      default: value
      }
    }
    let value = try? JSONSerialization.jsonObject(with: json)
    return value.flatMap { try? JSONSerialization.data(withJSONObject: move($0)) } ?? Data()
  }

  /// The environment's settings that a manifest may read: those that it names, whole or by a prefix.
  private static func variables(readBy text: [UInt8]) -> [String] {
    guard ["environment", "getenv"].contains(where: text.holds) else { return [] }
    let read = ProcessInfo.processInfo.environment.filter { name, _ in
      let prefix = name.prefix { $0 != "_" }
      return text.holds("\"\(name)\"") || (!prefix.isEmpty && text.holds("\"\(prefix)_"))
    }
    return read.map { "\($0)=\($1)" }.sorted()
  }
}
