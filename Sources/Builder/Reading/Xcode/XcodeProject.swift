import Foundation
import StillsSupport

/// The objects in a project.pbxproj, and where their files are.
final class XcodeProject {
  /// One entry in the file's table of objects.
  struct Object {
    var id: String
    var fields: PropertyList

    subscript(key: String) -> String? { fields[key]?.string }
    var kind: String { self["isa"] ?? "" }
  }

  let url: URL
  let root: Object
  /// What `SOURCE_ROOT` means.
  let folder: URL
  private let objects: [String: PropertyList]
  /// The group that holds each file or group.
  private var parents: [String: String] = [:]

  convenience init(at url: URL) throws {
    try self.init(at: url, bytes: [UInt8]((url / "project.pbxproj").contents()))
  }

  init(at url: URL, bytes: [UInt8]) throws {
    let path = (url / "project.pbxproj").path
    let list: PropertyList
    do {
      list = try PropertyList(bytes: bytes)
    } catch {
      throw BuildError(
        "\(path):\(error.line): \(error.message). Mend the file, or restore it from git.")
    }
    objects = list["objects"]?.dictionary ?? [:]
    guard let id = list["rootObject"]?.string, let fields = objects[id] else {
      throw BuildError("\(path) has no root object. Mend the file, or restore it from git.")
    }
    self.url = url
    root = Object(id: id, fields: fields)
    folder = url.parent.resolving(root["projectDirPath"] ?? "")
    for (id, fields) in objects {
      for child in fields["children"]?.strings ?? [] {
        parents[child] = min(parents[child] ?? id, id)
      }
    }
  }

  var targets: [Object] {
    objects(in: root, "targets").filter { $0.kind == "PBXNativeTarget" }
  }

  func objects(in object: Object, _ key: String) -> [Object] {
    (object.fields[key]?.strings ?? []).compactMap { id in
      objects[id].map { Object(id: id, fields: $0) }
    }
  }

  func object(in object: Object, _ key: String) -> Object? {
    objects(in: object, key).first
  }

  func objects(ofKind kind: String) -> [Object] {
    objects.filter { $0.value["isa"]?.string == kind }.sorted { $0.key < $1.key }
      .map { Object(id: $0.key, fields: $0.value) }
  }

  /// Nil for what lies in an SDK or among build products.
  func location(of object: Object) -> URL? {
    var current = object
    var paths = [String]()
    for _ in 0..<PropertyList.nestingLimit {
      paths.insert(current["path"] ?? "", at: 0)
      let tree = current["sourceTree"] ?? "<group>"
      guard tree == "<group>", let parent = parents[current.id], let fields = objects[parent] else {
        guard ["<group>", "SOURCE_ROOT", "<absolute>"].contains(tree) else { return nil }
        return paths.reduce(folder) { $0.resolving($1) }
      }
      current = Object(id: parent, fields: fields)
    }
    return nil
  }

  /// The target's settings over the project's, and the `.xcconfig` files that they come from.
  func settings(of target: Object) -> (settings: BuildSettings, files: [URL]) {
    var settings = BuildSettings()
    let defaults = [
      "TARGET_NAME": target["name"] ?? "", "PROJECT_NAME": url.stem, "SRCROOT": folder.path,
      "PROJECT_DIR": folder.path, "PRODUCT_NAME": "$(TARGET_NAME)",
      "EXECUTABLE_NAME": "$(PRODUCT_NAME)",
      "PRODUCT_MODULE_NAME": "$(PRODUCT_NAME)",
      "DEVELOPMENT_LANGUAGE": root["developmentRegion"] ?? "en",
    ]
    for (name, value) in defaults { settings.set(name, to: value) }
    var files: [URL] = []
    for owner in [root, target] {
      guard let configuration = debugConfiguration(of: owner) else { continue }
      settings.configuration = configuration["name"] ?? "Debug"
      settings.set("CONFIGURATION", to: settings.configuration)
      let anchor = object(in: configuration, "baseConfigurationReferenceAnchor").flatMap(location)
      let file =
        object(in: configuration, "baseConfigurationReference").flatMap(location)
        ?? anchor?.resolving(configuration["baseConfigurationReferenceRelativePath"] ?? "")
      if let file { files += settings.apply(xcconfig: file) }
      settings.apply(configuration.fields["buildSettings"]?.dictionary ?? [:])
    }
    return (settings, files)
  }

  private func debugConfiguration(of owner: Object) -> Object? {
    let all =
      object(in: owner, "buildConfigurationList").map { objects(in: $0, "buildConfigurations") }
      ?? []
    return all.first { $0["name"] == "Debug" }
      ?? all.first { $0["name"]?.lowercased().contains("debug") == true } ?? all.first
  }
}
