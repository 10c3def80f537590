import Foundation
import StillsSupport

/// Has SwiftPM run a manifest, and keeps the answer until the manifest changes.
struct SwiftPackageLoader {
  let cache: URL
  let toolchain: Toolchain
  let progress: (String) -> Void

  func load(_ folder: URL) throws -> SwiftPackage {
    let file = folder / "Package.swift"
    let versioned = folder.children.filter { $0.lastPathComponent.hasPrefix("Package@swift-") }
    let texts = try ([file] + versioned).map { Fingerprint.of(bytes: Array(try $0.contents())) }
    let stored =
      cache / (Fingerprint.of([folder.path, toolchain.frontend.stamp] + texts) + ".json")
    if let json = try? stored.contents(), let manifest = SwiftPackage(json: json, folder: folder) {
      return manifest
    }
    progress("Reading \(folder.lastPathComponent)/Package.swift")
    let places = ["--package-path", folder.path, "--scratch-path", (cache / "scratch").path]
    try cache.createFolder()
    let result = try Subprocess.run(
      toolchain.swift, ["package"] + places + ["dump-package"], timeout: .seconds(120))
    // What the manifest itself prints comes first.
    let json = Data(result.output.drop { $0 != "{" }.utf8)
    guard result.succeeded, let manifest = SwiftPackage(json: json, folder: folder) else {
      let lines = result.errors.split(separator: "\n").filter {
        $0.contains("error:") && !$0.contains("-vfsoverlay")
      }
      let said =
        result.timedOut
        ? "It was still running after 120 s." : lines.prefix(5).joined(separator: "\n")
      throw BuildError(
        "SwiftPM can't read \(file.path). Check it with `swift package dump-package`.\n\(said)")
    }
    try stored.update(to: json)
    return manifest
  }
}
