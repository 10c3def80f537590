import Foundation
import StillsResources
import StillsSupport

/// Where every resource goes in the main bundle, which holds the other targets' bundles.
struct BundleLayout {
  /// Sources by their path in the main bundle.
  private var files: [String: URL] = [:]
  private var infos: [String: Data] = [:]

  init(of targets: [Target]) {
    infos["Info.plist"] = InfoPlist().ofApp.data
    for target in targets where target.bundle == .main || !target.resources.isEmpty {
      let prefix = target.bundle == .main ? "" : target.bundle.path + "/"
      infos[prefix + "Info.plist"] = (target.bundle == .main ? target.info.ofApp : target.info).data
      var catalogs: [String: Int] = [:]
      for resource in target.resources {
        var destination = resource.destination
        // Xcode merges a target's catalogs, so two may have one name.
        if resource.source.pathExtension == "xcassets" {
          catalogs[destination, default: 0] += 1
          if let count = catalogs[destination], count > 1 {
            destination = "\(resource.source.stem)-\(count).xcassets"
          }
        }
        for file in resource.source.descendants() where file.isRegularFile {
          let path = prefix + destination + file.path.dropFirst(resource.source.path.count)
          if files[path] == nil { files[path] = file }
        }
      }
    }
    files = files.filter { infos[$0.key] == nil }
  }

  var fingerprint: String {
    let copied = files.map { "\($0.key) \($0.value.path) \($0.value.stamp)" }
    let written = infos.map { "\($0.key) \(Fingerprint.of(bytes: Array($0.value)))" }
    return Fingerprint.of((copied + written).sorted())
  }

  /// Paths in the main bundle.
  var fonts: [String] {
    files.filter { ["ttf", "otf", "ttc"].contains($0.value.pathExtension.lowercased()) }.keys
      .sorted()
  }

  /// Files are copied, not linked, so that no preview can write to the project through its bundle.
  func write(to bundle: URL) throws {
    for (path, data) in infos { try (bundle / path).update(to: data) }
    for (path, source) in files.sorted(by: { $0.key < $1.key }) {
      if !source.path.contains("/.stills/checkouts/"), let fault = StringFile.fault(in: source) {
        throw BuildError(
          "\(source.path) can't be read to its end: \(fault). Mend it, or restore it from git.")
      }
      let copy = bundle / path
      // A loose file and a copied folder can ask for the same name.
      guard (try? copy.parent.createFolder()) != nil, !copy.exists else { continue }
      try source.contents().write(to: copy)
    }
  }
}
