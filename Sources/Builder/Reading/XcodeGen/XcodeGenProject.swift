import Foundation
import StillsSupport

/// The project that XcodeGen would generate from a spec.
struct XcodeGenProject {
  /// What XcodeGen writes into an Info.plist unless told otherwise.
  private static let infoDefaults: [String: PropertyList] = [
    "CFBundleShortVersionString": .string("1.0"), "CFBundleVersion": .string("1"),
  ]

  private let spec: XcodeGenSpec
  private let settings: XcodeGenSettings

  private var folder: URL { spec.file.parent }

  init(_ spec: XcodeGenSpec) {
    self.spec = spec
    settings = XcodeGenSettings(spec)
  }

  func project() throws -> XcodeProject {
    var project = XcodeProject(name: spec.name, inputs: spec.files)
    let targets = try spec.targets().map(target)
    project.targets = targets
    try project.checkDependencies(besides: Array(spec.root.table("aggregateTargets").keys))
    let paths = spec.root.table("packages").values.compactMap { $0.string("path") }.sorted()
    project.localPackages = (paths + spec.root.strings("localPackages")).map(folder.resolving)
    project.subprojects = spec.root.table("projectReferences").values.compactMap {
      $0.string("path")
    }.sorted().map(folder.resolving)
    project.headers = { targets.flatMap { (try? $0.files().headers) ?? [] } }
    return project
  }

  private func target(named name: String, _ fields: PropertyList) throws -> XcodeTarget {
    let type = try spec.checkedType(of: fields, named: name)
    var target = XcodeTarget(
      name: name, project: spec.file, folder: folder,
      productType: type,
      settings: try settings.settings(of: fields, named: name))
    let sources = XcodeGenSources(spec: spec, name: name, target: fields)
    target.files = sources.files
    if let info = fields["info"] {
      // The file at its path is only what XcodeGen last wrote there.
      if target.settings["INFOPLIST_FILE"].map(folder.resolving)
        == info.string("path").map(folder.resolving)
      {
        target.settings.set("INFOPLIST_FILE", to: "")
      }
      target.infoProperties = Self.infoDefaults.merging(info.table("properties")) { $1 }
    } else if target.settings["INFOPLIST_FILE"] == nil, let file = sources.infoFile {
      target.settings.set("INFOPLIST_FILE", to: file.path)
    }
    target.dependencies = try fields.list("dependencies").filter(Self.appliesToIOS).flatMap {
      try dependencies($0, of: name)
    }
    target.scripts = ["preBuildScripts", "prebuildScripts", "postCompileScripts"].flatMap(
      fields.list
    ).map(script)
    if let command = spec.root["options"]?.string("preGenCommand") {
      target.scripts.append(ScriptPhase(name: "preGenCommand", text: command))
    }
    return target
  }

  private func script(_ fields: PropertyList) -> ScriptPhase {
    let stored = fields.string("path").flatMap { try? folder.resolving($0).contents() }
    return ScriptPhase(
      name: fields.string("name"),
      text: fields.string("script") ?? String(decoding: stored ?? Data(), as: UTF8.self),
      outputPaths: fields.strings("outputFiles"), outputLists: fields.strings("outputFileLists"))
  }

  private static func appliesToIOS(_ dependency: PropertyList) -> Bool {
    ["platforms", "destinationFilters", "platformFilter"].map(dependency.strings).allSatisfy {
      $0.isEmpty || $0.contains("iOS") || $0.contains("all")
    }
  }

  private func dependencies(_ fields: PropertyList, of target: String) throws
    -> [XcodeTarget.Dependency]
  {
    if let name = fields.string("target") {
      let parts = name.components(separatedBy: "/")
      guard parts.count == 2, let path = spec.root["projectReferences"]?[parts[0]]?.string("path")
      else { return [.target(name, folder: folder)] }
      return [.target(parts[1], folder: folder.resolving(path).parent)]
    }
    if let path = fields.string("sdk") ?? fields.string("framework") {
      return [.file(folder.resolving(path).lastPathComponent)]
    }
    guard let name = fields.string("package") else { return [] }
    guard let package = spec.root["packages"]?[name] ?? spec.root["localPackages"] else {
      throw BuildError(
        "\(target) in \(spec.file.path) depends on the package \"\(name)\", which is not under "
          + "`packages`. Add it, or correct the name.")
    }
    let products = fields.strings("products") + fields.strings("product")
    let remotes = try remote(package, named: name).map { [$0] } ?? []
    return (products.isEmpty ? [name] : products).map { .product($0, among: remotes) }
  }

  private func remote(_ package: PropertyList, named name: String) throws -> RemotePackage? {
    let fields = package.dictionary.compactMapValues(\.string)
    guard let address = fields["url"] ?? fields["github"].map({ "https://github.com/\($0)" }) else {
      return nil
    }
    let requirement: RemotePackage.Requirement
    if let version = fields["exactVersion"] ?? fields["version"] {
      requirement = .exact(version)
    } else if let revision = fields["revision"] {
      requirement = .revision(revision)
    } else if let branch = fields["branch"] {
      requirement = .branchOrCommit(branch)
    } else if let lowest = fields["minVersion"], let limit = fields["maxVersion"] {
      requirement = .range(from: lowest, below: limit)
    } else if let lowest = fields["minorVersion"] {
      requirement = .upToNextMinor(from: lowest)
    } else if let lowest = fields["majorVersion"] ?? fields["from"] {
      requirement = .upToNextMajor(from: lowest)
    } else {
      throw BuildError(
        "The package \(name) in \(spec.file.path) has no version. Add one, such as `from: 1.0.0`.")
    }
    return RemotePackage(address: address, requirement: requirement)
  }
}
