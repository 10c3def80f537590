import Foundation
import StillsSnapshotModel
import StillsSupport

/// What is to be compiled, whichever kind of project it was read from.
struct Project {
  /// Each target comes after those it depends on.
  var targets: [Target] = []
  /// Modules that were chosen but have no previews. Their references are still judged.
  var idleModules: [String] = []
  var notices: [String] = []
  /// The manifests and project files that were read, and the folders that were listed.
  var inputs: [URL] = []
  /// Every module with Swift code in the user's own packages, whether it is built or not.
  var localModules: Set<String> = []
  var packages: Set<String> = []
  /// Why each remote package that is needed can't be had, by identity.
  var absentPackages: [String: String] = [:]
  /// What Xcode would refuse to build, although the rest can be drawn.
  var flaws: [(module: String, file: URL, message: String)] = []

  func errors(relativeTo root: URL) -> [CompileError] {
    let lists = targets.compactMap { target in
      target.info.brokenFile.map { (target.module, $0, "it is not a property list") }
    }
    return (flaws + lists).map { module, file, message in
      CompileError(
        module: module, declaration: file.lastPathComponent, message: message,
        file: file.path(from: root), line: 1)
    }
  }

  func target(named module: String) -> Target? {
    targets.first { $0.module == module }
  }

  /// The modules that `target` can import, directly or not.
  func reachableModules(from target: Target) -> Set<String> {
    var reached = Set(target.dependencies)
    for other in targets.reversed() where reached.contains(other.module) {
      reached.formUnion(other.dependencies)
    }
    return reached.intersection(targets.map(\.module))
  }

  /// Adds a target after its dependencies. Of two modules with one name, the first stays.
  mutating func add(_ target: Target) {
    if self.target(named: target.module) == nil { targets.append(target) }
  }

  mutating func countPreviews(of module: String) {
    for index in targets.indices where targets[index].module == module {
      targets[index].countsPreviews = true
    }
  }

  /// Leaves out the dependencies that no source file names, and those without Swift code.
  mutating func dropUnusedTargets() {
    var needed = Set(targets.filter(\.countsPreviews).map(\.module))
    let empty = targets.filter(\.sources.isEmpty).map(\.module)
    var kept: [Target] = []
    for var target in targets.reversed() where needed.contains(target.module) {
      let reachable = reachableModules(from: target).subtracting(empty)
      target.dependencies = []
      if !reachable.isEmpty {
        var text = Data()
        for source in target.sources { text += (try? source.contents()) ?? Data() }
        target.dependencies = reachable.filter([UInt8](text).holds).sorted()
        needed.formUnion(target.dependencies)
      }
      kept.insert(target, at: 0)
    }
    targets = kept
  }

  mutating func note(_ notice: String) {
    if !notices.contains(notice) { notices.append(notice) }
  }
}

/// One Swift module, with its resources.
struct Target {
  /// Where the resources go, relative to the main bundle.
  enum Bundle: Equatable {
    case main
    case package(name: String)
    case framework(name: String)

    var path: String {
      switch self {
      case .main: ""
      case .package(let name): "\(name).bundle"
      case .framework(let name): "Frameworks/\(name).framework"
      }
    }
  }

  var module: String
  var sources: [URL] = []
  var resources: [Resource] = []
  var bundle: Bundle = .main
  var info: InfoPlist = InfoPlist()
  var settings: CompilerSettings = CompilerSettings()
  var dependencies: [String] = []
  var countsPreviews: Bool = false
  /// Whether assets also become members of `Color`, `UIColor` and `UIImage`.
  var extendsTypesWithAssets: Bool = true

  /// A name made fit for a module, as Xcode and SwiftPM do it.
  static func moduleName(for name: String) -> String {
    let kept = String(name.map { $0.isLetter || $0.isNumber ? $0 : "_" })
    return kept.first?.isNumber ?? true ? "_" + kept : kept
  }
}

/// The settings that change what a module's code means.
struct CompilerSettings {
  /// As declared: `4.2`, `5` or `6`.
  var languageMode: String = "5"
  var conditions: [String] = ["DEBUG"]
  var upcomingFeatures: [String] = []
  var experimentalFeatures: [String] = []
  var isolatesToMainActor: Bool = false
  var packageName: String?
  /// The major version of the oldest iOS that the code runs on.
  var deploymentTarget: Int = 0

  /// Takes over the compiler flags that matter here, and leaves those meant for Apple's tools.
  mutating func adopt(flags: [String]) {
    for (flag, next) in zip(flags, flags.dropFirst() + [""]) {
      switch flag {
      case "-D": conditions.append(next)
      case "-enable-upcoming-feature": upcomingFeatures.append(next)
      case "-enable-experimental-feature": experimentalFeatures.append(next)
      case "-package-name": packageName = next
      case "-default-isolation": isolatesToMainActor = next == "MainActor"
      case "-default-isolation=MainActor": isolatesToMainActor = true
      case _ where flag.hasPrefix("-D"): conditions.append(String(flag.dropFirst(2)))
      default: break
      }
    }
  }
}
