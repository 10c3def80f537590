import Foundation
import StillsResources
import StillsSupport

/// Where every resource goes in the main bundle, which holds the other targets' bundles.
struct BundleLayout {
  /// Changes when the same files make another bundle, so that no older one is used again.
  private static let format: String = "with compiled catalogs and models"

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
        if let model = DataModel(resource.source) {
          add(model, prefix: prefix)
          continue
        }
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

  private mutating func add(_ model: DataModel, prefix: String) {
    for (path, file) in model.bundledFiles { files[prefix + path] = file }
    if let info = model.versionInfo { infos[prefix + info.path] = info.data }
  }

  var fingerprint: String {
    let copied = files.map { "\($0.key) \($0.value.lastPathComponent) \($0.value.digest)" }
    let written = infos.map { "\($0.key) \(Fingerprint.of(bytes: Array($0.value)))" }
    return Fingerprint.of([Self.format] + (copied + written).sorted())
  }

  /// Paths in the main bundle. Those that `UIAppFonts` lists come first, to win over others of the
  /// same name. The rest count too, since the code that registers them may not run for a preview.
  var fonts: [String] {
    let info = infos["Info.plist"].flatMap { try? Document(propertyList: $0) }
    let listed = (info?["UIAppFonts"].elements ?? []).compactMap(\.string).filter {
      files[$0] != nil
    }
    let found = files.filter {
      ["ttf", "otf", "ttc", "otc"].contains($0.value.pathExtension.lowercased())
    }
    return listed + found.keys.filter { !listed.contains($0) }.sorted()
  }

  var holdsPDF: Bool { files.values.contains { $0.pathExtension.lowercased() == "pdf" } }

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
    for (path, source) in files {
      for (name, table) in StringFile.compiled(from: source) {
        let compiled = (bundle / path).parent / name
        if !compiled.exists { try compiled.update(to: table) }
      }
    }
  }
}
