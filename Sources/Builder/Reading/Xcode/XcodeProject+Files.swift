import Foundation
import StillsSupport

extension XcodeProject {
  struct Members {
    var sources: [URL] = []
    var resources: [URL] = []
    /// The synchronized folders, where a new file becomes a member by itself.
    var folders: [URL] = []
  }

  func members(of target: Object) -> Members {
    var members = Members()
    members.sources = files(of: target, phase: "PBXSourcesBuildPhase").filter {
      $0.pathExtension == "swift"
    }
    members.resources = files(of: target, phase: "PBXResourcesBuildPhase")
    let own = Set(objects(in: target, "fileSystemSynchronizedGroups").map(\.id))
    for group in objects(ofKind: "PBXFileSystemSynchronizedRootGroup") {
      guard let folder = location(of: group) else { continue }
      if own.contains(group.id) { members.folders.append(folder) }
      for file in files(in: group, at: folder, for: target, isOwn: own.contains(group.id)) {
        if file.pathExtension == "swift" {
          members.sources.append(file)
        } else if !Resource.isCode(file) {
          members.resources.append(file)
        }
      }
    }
    return members
  }

  /// The entries of a build phase that apply to iOS.
  func buildFiles(of target: Object, phase: String) -> [Object] {
    objects(in: target, "buildPhases").filter { $0.kind == phase }
      .flatMap { objects(in: $0, "files") }.filter(Self.appliesToIOS)
  }

  static func appliesToIOS(_ object: Object) -> Bool {
    (object.fields["platformFilters"] ?? object.fields["platformFilter"])?.strings.contains("ios")
      ?? true
  }

  /// The folders with a Package.swift that the project refers to, in any of Xcode's three ways.
  var localPackages: [URL] {
    let referenced = objects(ofKind: "XCLocalSwiftPackageReference").map {
      folder.resolving($0["relativePath"] ?? "")
    }
    let dragged = objects(ofKind: "PBXFileReference").filter {
      let type = $0["lastKnownFileType"] ?? "folder"
      return type == "wrapper" || type == "folder" || type == "text"
    }.compactMap(location)
    let synchronized = objects(ofKind: "PBXFileSystemSynchronizedRootGroup").compactMap(location)
      .flatMap { [$0] + $0.descendants { !Self.isPackage($0) && !Resource.isWrapper($0) } }
    return referenced + (dragged + synchronized).filter(Self.isPackage)
  }

  var subprojects: [URL] {
    objects(ofKind: "PBXFileReference").filter { $0["path"]?.hasSuffix(".xcodeproj") == true }
      .compactMap(location).filter(\.exists)
  }

  static func isPackage(_ folder: URL) -> Bool {
    (folder / "Package.swift").exists
  }

  private func files(of target: Object, phase: String) -> [URL] {
    buildFiles(of: target, phase: phase).compactMap { object(in: $0, "fileRef") }
      .flatMap { $0.kind == "PBXVariantGroup" ? objects(in: $0, "children") : [$0] }
      .compactMap(location)
  }

  /// An exception takes a file out of a folder's own target, and puts it into any other.
  private func files(in group: Object, at folder: URL, for target: Object, isOwn: Bool) -> [URL] {
    let sets = objects(in: group, "exceptions").filter { $0["target"] == target.id }
    let exceptions = sets.flatMap { $0.fields["membershipExceptions"]?.strings ?? [] }.map(
      folder.resolving)
    guard isOwn || !exceptions.isEmpty else { return [] }
    let filters = sets.flatMap { $0.fields["platformFiltersByRelativePath"]?.dictionary ?? [:] }
    let elsewhere = filters.filter { !$0.value.strings.contains("ios") }.map {
      folder.resolving($0.key)
    }
    let whole = (group.fields["explicitFolders"]?.strings ?? []).map { folder.resolving($0).path }
    return folder.descendants {
      !Resource.isWrapper($0) && !Self.isPackage($0) && !whole.contains($0.path)
    }
    .filter { file in
      exceptions.contains(where: file.isInside) != isOwn
        && !elsewhere.contains(where: file.isInside)
        && !Self.isPackage(file)
    }
  }
}
