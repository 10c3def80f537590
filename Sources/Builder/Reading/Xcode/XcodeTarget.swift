import Foundation
import StillsSupport

/// A target with its settings worked out, whichever format describes it.
struct XcodeTarget {
  enum Dependency {
    /// Looked for first in the project in `folder`.
    case target(String, folder: URL)
    /// A framework or library that is linked, by its file's name.
    case file(String)
    /// A product of a local package, or of one of these.
    case product(String, among: [RemotePackage])
    /// A product of one of the dependencies of the Package.swift in `folder`.
    case external(String, folder: URL)
  }

  var name: String
  /// The description of its project.
  var project: URL
  /// What `SRCROOT` means.
  var folder: URL
  /// Without `com.apple.product-type.`.
  var productType: String
  var settings: BuildSettings
  /// The name of the file that others link, where the project gives it.
  var productFile: String?
  var dependencies: [Dependency] = []
  var scripts: [ScriptPhase] = []
  /// The Info.plist that a generator of projects would write.
  var infoProperties: [String: PropertyList] = [:]
  /// Listing them takes time, which a target that isn't built is spared.
  var files: () throws -> TargetFiles = { TargetFiles() }

  var key: String { project.path + "/" + name }
  var isApp: Bool { productType == "application" }
  var isLibrary: Bool { productType.hasPrefix("framework") || productType.hasPrefix("library") }
  var isResourceBundle: Bool { productType == "bundle" }
  var isUnitTests: Bool { productType == "bundle.unit-test" }
  var isUITests: Bool { productType == "bundle.ui-testing" }
  var isExtension: Bool {
    productType.hasPrefix("app-extension") || productType == "extensionkit-extension"
  }

  var isForIOS: Bool {
    if let platforms = settings["SUPPORTED_PLATFORMS"] { return platforms.contains("iphone") }
    return settings["SDKROOT"].map { $0.hasPrefix("iphone") || $0 == "auto" } ?? true
  }

  var productName: String { settings["PRODUCT_NAME"] ?? name }

  var module: String {
    let module = Target.moduleName(for: settings["PRODUCT_MODULE_NAME"] ?? name)
    let isTaken = ImportableModules.core.union(ImportableModules.toolchain).contains(module)
    return isTaken ? module + "App" : module
  }

  func makes(_ file: String) -> Bool {
    guard file != productFile else { return true }
    let product = productName
    return ["\(product).framework", "lib\(product).a", "\(product).bundle"].contains(file)
  }

  /// The target with its files, but not yet its dependencies.
  func layOut(_ files: TargetFiles) -> Target {
    let excluded = settings.words("EXCLUDED_SOURCE_FILE_NAMES")
    let included = settings.words("INCLUDED_SOURCE_FILE_NAMES")
    func isBuilt(_ file: URL) -> Bool {
      func isNamed(in patterns: [String]) -> Bool {
        patterns.contains { Glob($0.hasPrefix("/") ? $0 : "*/" + $0).matches(file.path) }
      }
      return !isNamed(in: excluded) || isNamed(in: included)
    }
    // A folder's member that a script has yet to write is as good as listed.
    let awaited = scripts.flatMap { $0.outputs(in: self) }.filter { file in
      !file.exists && files.folders.contains(where: file.isInside)
    }
    let sources = (files.sources + awaited).distinct.filter(isBuilt)
    var target = Target(
      module: module, sources: sources.filter { $0.pathExtension == "swift" },
      settings: CompilerSettings(settings))
    target.importsUndeclared = true
    target.c = CCode(settings, folder: folder, linked: linkedFiles)
    target.c.sources = sources.filter(CCode.isSource)
    target.c.publicHeaders = files.publicHeaders.distinct.filter { $0.exists && isBuilt($0) }
    target.c.publicSearchPaths =
      (target.c.publicSearchPaths + target.c.publicHeaders.map(\.parent)).distinct
    target.info = InfoPlist(settings, folder: folder)
    target.info.properties.merge(infoProperties) { $1 }
    // Xcode lists a Core Data model among the sources.
    let models = sources.filter { DataModel($0) != nil }
    target.resources = (files.resources + models).distinct.filter {
      isBuilt($0) && $0.path != target.info.file?.path
    }.map(Resource.init)
    target.resources += files.copies.map { Resource(flattening: $0.file).moved(into: $0.folder) }
    target.bundle = isApp || isExtension ? .main : .framework(name: module)
    target.extendsTypesWithAssets = settings.isOn(
      "ASSETCATALOG_COMPILER_GENERATE_SWIFT_ASSET_SYMBOL_EXTENSIONS")
    target.generatesStringSymbols = settings.isOn("STRING_CATALOG_GENERATE_SYMBOLS")
    return target
  }

  var linkedFiles: [String] {
    dependencies.compactMap { if case .file(let name) = $0 { name } else { nil } }
  }
}
