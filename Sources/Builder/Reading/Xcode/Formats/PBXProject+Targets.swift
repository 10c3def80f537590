import Foundation
import StillsSupport

extension PBXProject {
  var project: XcodeProject {
    let references = objects(ofKind: "PBXFileReference")
    let groups = objects(ofKind: "PBXFileSystemSynchronizedRootGroup")
    let folders = groups.compactMap(location).map { SynchronizedFolder(folder: $0, isOwn: false) }
    var project = XcodeProject(name: url.stem)
    project.targets = objects(in: root, "targets").filter { $0.kind == "PBXNativeTarget" }.map {
      target($0, groups: groups)
    }
    // Xcode has three ways to refer to a local package.
    let referenced = objects(ofKind: "XCLocalSwiftPackageReference").map {
      folder.resolving($0["relativePath"] ?? "")
    }
    let dragged = references.filter {
      ["wrapper", "folder", "text"].contains($0["lastKnownFileType"] ?? "folder")
    }.compactMap(location).filter(XcodeProject.isPackage)
    project.localPackages = referenced + dragged + folders.flatMap(\.packages)
    project.subprojects = references.filter { $0["path"]?.hasSuffix(".xcodeproj") == true }
      .compactMap(location)
    project.headers = { [self] in
      references.filter { CCode.isHeader(URL(file: "/" + ($0["path"] ?? ""))) }.compactMap(location)
        + folders.flatMap(\.headers)
    }
    return project
  }

  private func target(_ object: Object, groups: [Object]) -> XcodeTarget {
    var target = XcodeTarget(
      name: object["name"] ?? "", project: url, folder: folder,
      productType: (object["productType"] ?? "").replacing("com.apple.product-type.", with: ""),
      settings: settings(of: object))
    target.productFile = self.object(in: object, "productReference")?["path"]
    target.dependencies = dependencies(of: object)
    target.scripts = phases(of: object, "PBXShellScriptBuildPhase").map {
      ScriptPhase(
        name: $0["name"], text: $0.fields.strings("shellScript").joined(separator: "\n"),
        outputPaths: $0.fields.strings("outputPaths"),
        outputLists: $0.fields.strings("outputFileListPaths"))
    }
    target.files = { [self] in files(of: object, groups: groups) }
    return target
  }

  private func files(of target: Object, groups: [Object]) -> TargetFiles {
    func places(_ entries: [Object]) -> [URL] {
      entries.compactMap { object(in: $0, "fileRef") }
        .flatMap { $0.kind == "PBXVariantGroup" ? objects(in: $0, "children") : [$0] }
        .compactMap(location)
    }
    var files = TargetFiles()
    files.sources = places(entries(of: target, "PBXSourcesBuildPhase"))
    files.resources = places(entries(of: target, "PBXResourcesBuildPhase"))
    files.publicHeaders = places(
      entries(of: target, "PBXHeadersBuildPhase").filter {
        $0.fields["settings"]?.strings("ATTRIBUTES").contains("Public") == true
      })
    let own = target.fields.strings("fileSystemSynchronizedGroups")
    for group in groups {
      guard let place = location(of: group) else { continue }
      var folder = SynchronizedFolder(folder: place, isOwn: own.contains(group.id))
      folder.opaqueFolders = group.fields.strings("explicitFolders")
      for set in objects(in: group, "exceptions") where set["target"] == target.id {
        folder.exceptions += set.fields.strings("membershipExceptions")
        folder.publicHeaders += set.fields.strings("publicHeaders")
        folder.platforms.merge(set.fields.table("platformFiltersByRelativePath")) { $1 }
      }
      folder.add(to: &files)
    }
    return files
  }

  private func dependencies(of target: Object) -> [XcodeTarget.Dependency] {
    let declared = objects(in: target, "dependencies").filter(Self.appliesToIOS)
    let linked = entries(of: target, "PBXFrameworksBuildPhase")
    let names = declared.compactMap { object(in: $0, "target")?["name"] ?? $0["name"] }
    let files = linked.compactMap { object(in: $0, "fileRef")?["path"]?.split(separator: "/").last }
    let products =
      objects(in: target, "packageProductDependencies")
      + (declared + linked).compactMap { object(in: $0, "productRef") }
    return names.map { .target($0, folder: folder) } + files.map { .file(String($0)) }
      + products.compactMap { $0["productName"] }.map { .product($0, among: remotes(of: $0)) }
  }

  /// Xcode leaves entries behind that name no package, beside the one that does.
  private func remotes(of product: String) -> [RemotePackage] {
    objects(ofKind: "XCSwiftPackageProductDependency").filter { $0["productName"] == product }
      .flatMap { objects(in: $0, "package") }.compactMap(Self.remote)
  }

  private func phases(of target: Object, _ kind: String) -> [Object] {
    objects(in: target, "buildPhases").filter { $0.kind == kind }
  }

  /// The entries of a build phase that apply to iOS.
  private func entries(of target: Object, _ kind: String) -> [Object] {
    phases(of: target, kind).flatMap { objects(in: $0, "files") }.filter(Self.appliesToIOS)
  }

  private static func appliesToIOS(_ object: Object) -> Bool {
    (object.fields["platformFilters"] ?? object.fields["platformFilter"])?.strings.contains("ios")
      ?? true
  }

  private static func remote(_ reference: Object) -> RemotePackage? {
    guard let address = reference["repositoryURL"], let fields = reference.fields["requirement"]
    else { return nil }
    func text(_ key: String) -> String { fields.string(key) ?? "" }
    let requirement: RemotePackage.Requirement =
      switch text("kind") {
      case "branch": .branchOrCommit(text("branch"))
      case "revision": .revision(text("revision"))
      case "exactVersion": .exact(text("version"))
      case "versionRange": .range(from: text("minimumVersion"), below: text("maximumVersion"))
      case "upToNextMinorVersion": .upToNextMinor(from: text("minimumVersion"))
      default: .upToNextMajor(from: text("minimumVersion"))
      }
    return RemotePackage(address: address, requirement: requirement)
  }
}
