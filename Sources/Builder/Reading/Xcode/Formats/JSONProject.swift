import Foundation
import StillsSupport

/// Reads a project.xcproj, in which each file names the targets that it belongs to.
struct JSONProject {
  private let url: URL
  private let root: PropertyList
  private let tree: JSONFileTree

  init(at url: URL) throws {
    let file = url / "project.xcproj"
    self.url = url
    root = try PropertyList(json: file.contents(), from: file)
    guard case .array(let entries) = root["files"] else {
      throw BuildError.damaged(file.path, "it has no list of \"files\"")
    }
    tree = JSONFileTree(entries, root: url.parent)
  }

  var project: XcodeProject {
    let folders = tree.nodes.filter { $0.kind == "folder" }.compactMap(\.place).map {
      SynchronizedFolder(folder: $0, isOwn: false)
    }
    let files = tree.nodes.filter { !$0.kind.hasSuffix("group") }.compactMap(\.place)
    var project = XcodeProject(name: url.stem)
    project.targets = root.list("targets").filter { ($0.string("kind") ?? "native") == "native" }
      .map(target)
    project.localPackages =
      root.list("packages").compactMap { $0.string("path") }.map(url.parent.resolving)
      + files.filter(XcodeProject.isPackage) + folders.flatMap(\.packages)
    project.subprojects = files.filter { $0.pathExtension == "xcodeproj" }
    project.headers = { files.filter(CCode.isHeader) + folders.flatMap(\.headers) }
    return project
  }

  private func target(_ fields: PropertyList) -> XcodeTarget {
    let type = fields.string("product-type") ?? fields.string("full-product-type") ?? ""
    var target = XcodeTarget(
      name: fields.string("name") ?? "", project: url, folder: url.parent,
      productType: type.replacing("com.apple.product-type.", with: ""),
      settings: settings(of: fields))
    target.productFile = JSONFileTree.names(in: fields["product"]).last
    target.dependencies = dependencies(of: fields)
    target.scripts = fields.list("build-phases").filter { $0.string("kind") == "script" }.map {
      ScriptPhase(
        name: $0.string("name"), text: $0.strings("script").joined(separator: "\n"),
        outputPaths: $0.strings("output-paths"), outputLists: $0.strings("output-file-list-paths"))
    }
    target.files = { files(of: fields) }
    return target
  }

  private func settings(of target: PropertyList) -> BuildSettings {
    let configuration = BuildSettings.debugConfiguration(
      among: root.list("configurations").compactMap { $0.string ?? $0.string("name") })
    var settings = BuildSettings(
      target: target.string("name") ?? "", project: url.stem, folder: url.parent,
      configuration: configuration, language: root["localizations"]?.string("development"))
    for (owner, key) in [(root, "configurations"), (target, "specialized-configurations")] {
      let entry = owner.list(key).first { $0.string("name") == configuration }
      settings.apply(xcconfig: tree.place(of: entry?["file"]))
      settings.apply(owner.table("build-settings"))
    }
    return settings
  }

  private func files(of target: PropertyList) -> TargetFiles {
    let name = target.string("name") ?? ""
    var files = TargetFiles()
    for node in tree.nodes where node.kind != "folder" {
      for (phase, entry) in memberships(of: node.fields, in: target) {
        if phase == "compile-sources" { files.sources += node.files }
        if phase == "resources" { files.resources += node.files }
        if entry.string("header-role") == "public" { files.publicHeaders += node.files }
      }
    }
    for node in tree.nodes where node.kind == "folder" {
      guard let place = node.place else { continue }
      var folder = SynchronizedFolder(
        folder: place, isOwn: node.fields.strings("target-membership").contains(name))
      folder.opaqueFolders = node.fields.strings("opaque-folders")
      for set in node.fields.list("membership-exceptions") where set.string("target") == name {
        // The two keys mean the same, and differ only for the reader's sake.
        folder.exceptions += set.strings("exclusions") + set.strings("inclusions")
        folder.publicHeaders += set.strings("public-headers")
        folder.platforms.merge(set.table("platforms")) { $1 }
      }
      folder.add(to: &files)
    }
    return files
  }

  /// The kinds of the target's phases that a file is in for iOS, each with its attributes.
  private func memberships(of file: PropertyList, in target: PropertyList)
    -> [(phase: String, entry: PropertyList)]
  {
    file.list("target-membership").filter(Self.appliesToIOS).compactMap { entry in
      let names = JSONFileTree.names(in: entry["build-phase"] ?? entry)
      if names.count > 1, names[0] == target.string("name") { return (names[1], entry) }
      let phase = target.list("build-phases").first { phase in
        phase.string("id").map { ["id:" + $0] } == names
      }
      return phase?.string("kind").map { ($0, entry) }
    }
  }

  private func dependencies(of target: PropertyList) -> [XcodeTarget.Dependency] {
    let linked = (tree.nodes.map(\.fields) + root.list("imported-products")).filter { file in
      memberships(of: file, in: target).contains { $0.phase == "frameworks" }
    }.compactMap { ($0.string("path") ?? $0.string("name"))?.split(separator: "/").last }
    let declared = (target.list("dependencies") + target.list("package-product-members")).filter {
      Self.appliesToIOS($0["build-phase"] ?? $0)
    }
    let remotes = root.list("packages").compactMap(Self.remote)
    return linked.map { .file(String($0)) }
      + declared.compactMap { entry in
        guard let product = entry.string("product-name") else {
          return (entry.string ?? entry.string("target")).map { .target($0, folder: url.parent) }
        }
        let prefix = entry.string("product-type")?.contains("plugin") == true ? "plugin:" : ""

        let identity = entry.string("package").map(RemotePackage.identity)
        return .product(prefix + product, among: remotes.filter { $0.identity == identity })
      }
  }

  private static func appliesToIOS(_ entry: PropertyList) -> Bool {
    entry.strings("platforms").isEmpty || entry.strings("platforms").contains("ios")
  }

  private static func remote(_ package: PropertyList) -> RemotePackage? {
    guard let address = package.string("repository") else { return nil }
    let version = package.table("version").compactMapValues(\.string)
    let bounds =
      version["version-range"]?.components(separatedBy: "..<")
      ?? [version["version-range-min"], version["version-range-max"]].compactMap { $0 }
    let requirement: RemotePackage.Requirement =
      if let revision = version["revision"] {
        .revision(revision)
      } else if let branch = version["branch"] {
        .branchOrCommit(branch)
      } else if let exact = version["version"] {
        .exact(exact)
      } else if let lowest = version["up-to-next-minor-version"] {
        .upToNextMinor(from: lowest)
      } else if bounds.count == 2 { .range(from: bounds[0], below: bounds[1]) } else {
        .upToNextMajor(from: version["up-to-next-major-version"] ?? "")
      }
    return RemotePackage(address: address, requirement: requirement)
  }
}
