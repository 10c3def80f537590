import Foundation
import StillsSupport

/// The project that Tuist would generate from a Project.swift.
struct TuistProject {
  private static let productTypes: [String: String] = [
    "app": "application", "framework": "framework", "staticFramework": "framework.static",
    "staticLibrary": "library.static", "dynamicLibrary": "library.dynamic", "bundle": "bundle",
    "appExtension": "app-extension", "messagesExtension": "app-extension.messages",
    "extensionKitExtension": "extensionkit-extension", "unitTests": "bundle.unit-test",
    "uiTests": "bundle.ui-testing",
  ]
  /// Those of Tuist's default settings that matter here.
  private static let presets: [String: PropertyList] = [
    "GCC_C_LANGUAGE_STANDARD": .string("gnu11"), "CLANG_CXX_LANGUAGE_STANDARD": .string("gnu++14"),
    "GCC_PREPROCESSOR_DEFINITIONS": .string("DEBUG=1"),
  ]
  private static let infoDefaults: [String: PropertyList] = [
    "CFBundleShortVersionString": .string("1.0"), "CFBundleVersion": .string("1"),
  ]

  private let file: URL
  private let manifests: TuistManifests
  private let root: PropertyList

  private var folder: URL { file.parent }

  init(at file: URL, manifests: TuistManifests) throws {
    self.file = file
    self.manifests = manifests
    root = try manifests.run(file)
  }

  func project() throws -> XcodeProject {
    var project = XcodeProject(name: root.string("name") ?? "")
    let targets = try root.list("targets").map(target)
    project.targets = targets
    try project.checkDependencies()
    project.localPackages = root.list("packages").compactMap { $0["local"]?.string("path") }.map(
      folder.resolving)
    for dependency in targets.flatMap(\.dependencies) {
      guard case .target(_, let place) = dependency, place.path != folder.path else { continue }
      project.subprojects.append(place / "Project.swift")
    }
    project.headers = {
      root.list("targets").flatMap { TuistFiles(target: $0, folder: folder).files().headers }
    }
    return project
  }

  private func target(_ fields: PropertyList) throws -> XcodeTarget {
    let name = fields.string("name") ?? ""
    let product = fields.string("product") ?? ""
    var target = XcodeTarget(
      name: name, project: file, folder: folder, productType: Self.productTypes[product] ?? product,
      settings: settings(of: fields))
    let info = fields["infoPlist"]
    target.infoProperties =
      info?["extendingDefault"].map { Self.infoDefaults.merging($0.table("with")) { $1 } }
      ?? info?["dictionary"]?.table("_0") ?? [:]
    target.dependencies = try fields.list("dependencies").compactMap {
      try dependency($0, of: name)
    }
    target.scripts = fields.list("scripts").map {
      ScriptPhase(
        name: $0.string("name"),
        text: $0.strings("words").filter { !$0.isEmpty }.joined(separator: " "),
        outputPaths: $0.strings("outputPaths"), outputLists: $0.strings("outputFileListPaths"))
    }
    let accessors = TuistAccessors(project: root, target: target, manifests: manifests)
    target.files = {
      var files = TuistFiles(target: fields, folder: folder).files()
      files.sources += try accessors.write(for: files)
      return files
    }
    return target
  }

  private func settings(of target: PropertyList) -> BuildSettings {
    let name = target.string("name") ?? ""
    let all = root["settings"]?.list("configurations") ?? []
    let debug = all.filter { $0.string("variant") == "debug" }
    let configuration = BuildSettings.debugConfiguration(
      among: (debug.isEmpty ? all : debug).compactMap { $0.string("name") })
    var settings = BuildSettings(
      target: name, project: root.string("name") ?? "", folder: folder,
      configuration: configuration,
      language: root["options"]?.string("developmentRegion"))
    func apply(_ own: PropertyList?) {
      let chosen = own?.list("configurations").first { $0.string("name") == configuration }
      settings.apply(xcconfig: chosen?.string("xcconfig").map(folder.resolving))
      settings.apply(own?.table("base") ?? [:])
      settings.apply(chosen?.table("settings") ?? [:])
    }
    settings.apply(Self.presets)
    if target.string("product") == "app" {
      settings.set("ASSETCATALOG_COMPILER_GLOBAL_ACCENT_COLOR_NAME", to: "AccentColor")
    }
    apply(root["settings"])
    let derived: [String: PropertyList?] = [
      "PRODUCT_NAME": target["productName"] ?? .string(name.replacing("-", with: "_")),
      "PRODUCT_BUNDLE_IDENTIFIER": target["bundleId"],
      "IPHONEOS_DEPLOYMENT_TARGET": target["deploymentTargets"]?["iOS"],
      "INFOPLIST_FILE": target["infoPlist"]?["file"]?["path"]
        ?? target["infoPlist"]?["variable"]?["_0"],
    ]
    settings.apply(derived.compactMapValues { $0 })
    apply(target["settings"])
    let isForIOS = target.strings("destinations").contains { ["iPhone", "iPad"].contains($0) }
    settings.set("SUPPORTED_PLATFORMS", to: isForIOS ? "iphoneos iphonesimulator" : "other")
    return settings
  }

  private func dependency(_ entry: PropertyList, of target: String) throws -> XcodeTarget
    .Dependency?
  {
    guard let (kind, fields) = entry.dictionary.first, TuistFiles.appliesToIOS(fields["condition"])
    else { return nil }
    let name = fields.string("name") ?? ""
    switch kind {
    case "target":
      return .target(name, folder: folder)
    case "project":
      let place = folder.resolving(fields.string("path") ?? "")
      guard (place / "Project.swift").exists else {
        throw BuildError(
          "\(target) in \(file.path) depends on a project in \(place.path), where there is no "
            + "Project.swift. Restore it, or correct the path.")
      }
      return .target(fields.string("target") ?? "", folder: place)
    case "sdk" where fields.string("type") == "library":
      return .file(name.hasSuffix(".tbd") ? name : "lib\(name).tbd")
    case "package" where fields.string("type") != "plugin":
      let product = fields.string("product") ?? ""
      let packages = root.list("packages")
      let remotes = packages.compactMap(Self.remote)
      // A registry's packages can't be fetched, so their modules are missing.
      let isOutOfReach =
        remotes.isEmpty && packages.allSatisfy { $0["local"] == nil } && !packages.isEmpty
      return isOutOfReach ? nil : .product(product, among: remotes)
    case "external":
      let places = [manifests.root / "Tuist", manifests.root]
      return .external(name, folder: places.first(where: XcodeProject.isPackage) ?? places[0])
    default:
      return nil
    }
  }

  private static func remote(_ package: PropertyList) -> RemotePackage? {
    guard let fields = package["remote"], let address = fields.string("url"),
      let (kind, values) = fields.table("requirement").first
    else { return nil }
    let version = values.string("from") ?? values.string("_0") ?? ""
    let requirement: RemotePackage.Requirement =
      switch kind {
      case "branch": .branchOrCommit(version)
      case "revision": .revision(version)
      case "exact": .exact(version)
      case "range": .range(from: version, below: values.string("to") ?? "")
      case "upToNextMinor": .upToNextMinor(from: version)
      default: .upToNextMajor(from: version)
      }
    return RemotePackage(address: address, requirement: requirement)
  }
}
