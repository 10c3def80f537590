import Foundation
import StillsSupport

/// A native target of an Xcode project, with its settings worked out.
struct XcodeTarget {
  let project: XcodeProject
  let object: XcodeProject.Object
  let settings: BuildSettings
  let configurationFiles: [URL]

  init(_ object: XcodeProject.Object, in project: XcodeProject) {
    self.object = object
    self.project = project
    (settings, configurationFiles) = project.settings(of: object)
  }

  var name: String { object["name"] ?? "" }
  var isApp: Bool { productType == "application" }
  var isLibrary: Bool { productType.hasPrefix("framework") || productType.hasPrefix("library") }
  var productFile: String? { project.object(in: object, "productReference")?["path"] }

  var isForIOS: Bool {
    if let platforms = settings["SUPPORTED_PLATFORMS"] { return platforms.contains("iphone") }
    return settings["SDKROOT"].map { $0.hasPrefix("iphone") || $0 == "auto" } ?? true
  }

  var module: String {
    let module = Target.moduleName(for: settings["PRODUCT_MODULE_NAME"] ?? name)
    let isTaken = ImportableModules.core.union(ImportableModules.toolchain).contains(module)
    return isTaken ? module + "App" : module
  }

  /// The target with its files, but not yet its dependencies.
  func layOut(_ members: XcodeProject.Members) -> Target {
    let excluded = settings.words("EXCLUDED_SOURCE_FILE_NAMES")
    var seen: Set<String> = []
    func isIncluded(_ file: URL) -> Bool {
      seen.insert(file.path).inserted
        && !excluded.contains { Glob("*/" + $0).matches(file.path) }
    }
    var target = Target(
      module: module, sources: members.sources.filter(isIncluded), settings: compilerSettings)
    target.info = info
    target.resources = members.resources.filter {
      isIncluded($0) && $0.path != target.info.file?.path
    }.map(Resource.init)
    target.bundle = isApp ? .main : .framework(name: module)
    target.extendsTypesWithAssets =
      settings["ASSETCATALOG_COMPILER_GENERATE_SWIFT_ASSET_SYMBOL_EXTENSIONS"] != "NO"
    return target
  }

  private var productType: String {
    (object["productType"] ?? "").replacing("com.apple.product-type.", with: "")
  }

  private var compilerSettings: CompilerSettings {
    var result = CompilerSettings()
    result.languageMode = String((settings["SWIFT_VERSION"] ?? "5").prefix(1))
    result.conditions += settings.words("SWIFT_ACTIVE_COMPILATION_CONDITIONS")
    result.isolatesToMainActor = settings["SWIFT_DEFAULT_ACTOR_ISOLATION"] == "MainActor"
    result.packageName = settings["SWIFT_PACKAGE_NAME"]
    result.deploymentTarget =
      Int((settings["IPHONEOS_DEPLOYMENT_TARGET"] ?? "").prefix { $0 != "." }) ?? 0
    if settings["SWIFT_ENABLE_BARE_SLASH_REGEX"] != "NO" {
      result.upcomingFeatures.append("BareSlashRegexLiterals")
    }
    if settings["SWIFT_APPROACHABLE_CONCURRENCY"] == "YES" {
      result.upcomingFeatures += [
        "DisableOutwardActorInference", "GlobalActorIsolatedTypesUsability",
        "InferIsolatedConformances", "InferSendableFromCaptures", "NonisolatedNonsendingByDefault",
      ]
    }
    let prefix = "SWIFT_UPCOMING_FEATURE_"
    for name in settings.names where name.hasPrefix(prefix) && settings[name] == "YES" {
      let words = name.dropFirst(prefix.count).split(separator: "_")
      result.upcomingFeatures.append(
        words.map { $0.prefix(1) + $0.dropFirst().lowercased() }.joined())
    }
    result.adopt(flags: settings.words("OTHER_SWIFT_FLAGS"))
    return result
  }

  private var info: InfoPlist {
    var info = InfoPlist(
      file: settings["INFOPLIST_FILE"].map(project.folder.resolving), variables: settings)
    let sources = [
      "CFBundleName": "PRODUCT_NAME", "CFBundleIdentifier": "PRODUCT_BUNDLE_IDENTIFIER",
      "CFBundleShortVersionString": "MARKETING_VERSION",
      "CFBundleVersion": "CURRENT_PROJECT_VERSION",
      "CFBundleDevelopmentRegion": "DEVELOPMENT_LANGUAGE", "CFBundleExecutable": "EXECUTABLE_NAME",
      "NSAccentColorName": "ASSETCATALOG_COMPILER_GLOBAL_ACCENT_COLOR_NAME",
    ]
    info.defaults = sources.compactMapValues { settings[$0] }
    let prefix = "INFOPLIST_KEY_"
    for name in settings.names where name.hasPrefix(prefix) {
      info.defaults[String(name.dropFirst(prefix.count))] = settings[name]
    }
    return info
  }
}
