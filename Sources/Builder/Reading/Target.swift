import Foundation

/// One module, with its resources.
struct Target {
  enum Kind {
    /// It may have C too.
    case swift
    case c, macro
    /// A framework of which only the declarations can be used: its headers or its Swift interface.
    case binary
  }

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

  struct Tests {
    /// The module of the app that they run in.
    var host: String?
  }

  var module: String
  var kind: Kind = .swift
  var sources: [URL] = []
  var c: CCode = CCode()
  var resources: [Resource] = []
  var bundle: Bundle = .main
  var info: InfoPlist = InfoPlist()
  var settings: CompilerSettings = CompilerSettings()
  var dependencies: [String] = []
  /// Whether it may import modules that aren't among its dependencies, as Xcode's targets may.
  var importsUndeclared: Bool = false
  var countsPreviews: Bool = false
  /// Whether assets also become members of `Color`, `UIColor` and `UIImage`.
  var extendsTypesWithAssets: Bool = true
  var generatesStringSymbols: Bool = false
  /// The files whose bytes become members of `PackageResources`.
  var embeddedFiles: [URL] = []

  /// Code that is compiled as if it stood at the end of a source file.
  var appendices: [URL: [UInt8]] = [:]
  /// Nil unless it is a test target.
  var tests: Tests?

  /// A name made fit for a module, as Xcode and SwiftPM do it.
  static func moduleName(for name: String) -> String {
    let kept = String(name.map { $0.isLetter || $0.isNumber ? $0 : "_" })
    return kept.first?.isNumber ?? true ? "_" + kept : kept
  }
}
