import Foundation
import StillsSupport

/// The parts of a Package.swift that matter here, from the output of `swift package dump-package`.
struct SwiftPackage {
  struct Dependency {
    var identity: String
    /// The name by which targets refer to it, where that differs.
    var alias: String?
    var folder: URL?
    var remote: RemotePackage?
    var traits: Set<String> = [ManifestConditions.defaultTrait]
  }

  struct TargetDependency {
    var name: String
    var package: String?
    var isProduct: Bool
    var moduleAliases: [String: String] = [:]
  }

  struct TargetDescription {
    var name: String
    var type: String
    var path: String?
    var sources: [String]?
    var exclude: [String]
    var resources: [(path: String, isCopied: Bool)]
    /// The paths of the resources that are embedded in code.
    var embedded: [String] = []
    var plugins: [TargetDependency] = []
    var dependencies: [TargetDependency]
    var settings: CompilerSettings
    var publicHeadersPath: String?
    /// The settings of C, C++ and the linker, as the manifest names them.
    var cSettings: [(kind: String, value: Any?)] = []
  }

  private typealias Object = [String: Any]

  var folder: URL
  var name: String
  var identity: String = ""
  var toolsVersion: String
  /// The package's traits, each with the others that it enables.
  var traits: [String: [String]] = [:]
  var defaultLocalization: String?
  var cStandard: String?
  var cxxStandard: String?
  /// The targets of each product.
  var products: [String: [String]] = [:]
  var dependencies: [Dependency] = []
  var targets: [TargetDescription] = []

  init?(
    json: Data, folder: URL, traits requested: Set<String>, platform: ManifestConditions.Platform
  ) {
    guard let package = (try? JSONSerialization.jsonObject(with: json)) as? Object,
      let name = package["name"] as? String
    else { return nil }
    self.folder = folder
    self.name = name
    toolsVersion = (package["toolsVersion"] as? Object)?["_version"] as? String ?? "5.0.0"
    for trait in Self.objects(package["traits"]) {
      traits[trait["name"] as? String ?? ""] = trait["enabledTraits"] as? [String] ?? []
    }
    let conditions = ManifestConditions(platform: platform, requested: requested, declared: traits)
    defaultLocalization = package["defaultLocalization"] as? String
    cStandard = package["cLanguageStandard"] as? String
    cxxStandard = package["cxxLanguageStandard"] as? String
    for product in Self.objects(package["products"]) {
      products[product["name"] as? String ?? ""] = product["targets"] as? [String]
    }
    dependencies = Self.objects(package["dependencies"]).compactMap {
      Self.dependency($0, conditions)
    }

    var settings = CompilerSettings(
      conditions: ["DEBUG", "SWIFT_PACKAGE", "Xcode"] + conditions.traits.sorted(),
      packageName: Target.moduleName(for: name))
    let declared = (package["swiftLanguageVersions"] as? [String])?.max()
    settings.languageMode = String((declared ?? toolsVersion).prefix(1))
    let system = Self.objects(package["platforms"]).first { $0["platformName"] as? String == "ios" }
    settings.deploymentTarget = Int((system?["version"] as? String ?? "").prefix { $0 != "." }) ?? 0
    targets = Self.objects(package["targets"]).map {
      Self.target($0, settings: settings, conditions)
    }
  }

  private static func objects(_ value: Any?) -> [Object] {
    value as? [Object] ?? []
  }

  private static func dependency(_ entry: Object, _ conditions: ManifestConditions) -> Dependency? {
    guard let details = entry.values.lazy.compactMap({ objects($0).first }).first,
      let identity = details["identity"] as? String
    else { return nil }
    let location = details["location"] as? Object
    let address =
      objects(location?["remote"]).first?["urlString"] as? String
      ?? (location?["local"] as? [String])?.first
    return Dependency(
      identity: identity, alias: details["nameForTargetDependencyResolutionOnly"] as? String,
      folder: (details["path"] as? String).map { URL(file: "/").resolving($0) },
      remote: address.map {
        RemotePackage(
          address: $0, requirement: requirement(details["requirement"] as? Object ?? [:]))
      }, traits: conditions.requestedTraits(details["traits"]))
  }

  private static func requirement(_ entry: Object) -> RemotePackage.Requirement {
    func first(_ key: String) -> String? { (entry[key] as? [String])?.first }
    if let branch = first("branch") { return .branchOrCommit(branch) }
    if let revision = first("revision") { return .revision(revision) }
    if let version = first("exact") { return .exact(version) }
    let range = objects(entry["range"]).first
    return .range(
      from: range?["lowerBound"] as? String ?? "0", below: range?["upperBound"] as? String ?? "0")
  }

  private static func target(
    _ entry: Object, settings shared: CompilerSettings, _ conditions: ManifestConditions
  )
    -> TargetDescription
  {
    var settings = shared
    var cSettings: [(kind: String, value: Any?)] = []
    for setting in objects(entry["settings"])
    where conditions.holds(setting["condition"]) {
      guard let (kind, payload) = (setting["kind"] as? Object)?.first else { continue }
      let value = (payload as? Object)?["_0"]
      let text = value as? String ?? ""
      switch kind {
      case _ where setting["tool"] as? String != "swift": cSettings.append((kind, value))
      case "interoperabilityMode": settings.interoperatesWithCxx = text == "Cxx"
      case "define": settings.conditions.append(text)
      case "enableUpcomingFeature": settings.upcomingFeatures.append(text)
      case "enableExperimentalFeature": settings.experimentalFeatures.append(text)
      case "swiftLanguageMode": settings.languageMode = text
      case "defaultIsolation": settings.isolatesToMainActor = text == "MainActor"
      case "unsafeFlags": settings.adopt(flags: value as? [String] ?? [])
      default: break
      }
    }
    let dependencies = objects(entry["dependencies"]).compactMap { entry -> TargetDependency? in
      guard let (kind, value) = entry.first, let fields = value as? [Any],
        let name = fields.first as? String, conditions.holds(fields.last)
      else { return nil }
      return TargetDependency(
        name: name, package: fields.dropFirst().first as? String, isProduct: kind == "product",
        moduleAliases: fields.dropFirst(2).first as? [String: String] ?? [:])
    }
    let plugins = objects(entry["pluginUsages"]).compactMap { usage -> TargetDependency? in
      guard let fields = usage["plugin"] as? [Any], let name = fields.first as? String
      else { return nil }
      let package = fields.dropFirst().first as? String
      return TargetDependency(name: name, package: package, isProduct: package != nil)
    }
    let resources = objects(entry["resources"]).map {
      (path: $0["path"] as? String ?? "", rule: ($0["rule"] as? Object)?.keys.first)
    }
    return TargetDescription(
      name: entry["name"] as? String ?? "", type: entry["type"] as? String ?? "",
      path: entry["path"] as? String, sources: entry["sources"] as? [String],
      exclude: entry["exclude"] as? [String] ?? [],
      resources: resources.filter { $0.rule != "embedInCode" }.map { ($0.path, $0.rule == "copy") },
      embedded: resources.filter { $0.rule == "embedInCode" }.map(\.path), plugins: plugins,
      dependencies: dependencies, settings: settings,
      publicHeadersPath: entry["publicHeadersPath"] as? String, cSettings: cSettings)
  }
}
