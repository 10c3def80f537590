import Foundation

/// The source files that Xcode and SwiftPM add to a target.
enum GeneratedSources {
  static func files(for target: Target, sources: [[UInt8]]) -> [(name: String, text: String)] {
    let symbols = AssetSymbols(
      catalogs: target.resources.map(\.source).filter { $0.pathExtension == "xcassets" })
    var files: [(name: String, text: String)] = []
    if target.bundle != .main { files.append(("Stills+Bundle.swift", bundleAccessor(for: target))) }
    if !symbols.isEmpty {
      let text = symbols.source(
        bundle: target.bundle == .main ? "Foundation.Bundle.main" : "Foundation.Bundle._target",
        extendsTypes: target.extendsTypesWithAssets, takenNames: staticNames(in: sources))
      files.append(("Stills+Assets.swift", text))
    }
    return files
  }

  private static func bundleAccessor(for target: Target) -> String {
    // SwiftPM only declares `module` where there are resources, and code may declare its own.
    let isPackage = if case .package = target.bundle { !target.resources.isEmpty } else { false }
    return """
      import Foundation

      extension Foundation.Bundle {
        nonisolated static let _target: Foundation.Bundle =
          Foundation.Bundle(path: main.bundlePath + \(("/" + target.bundle.path).swiftLiteral)) ?? main
      \(isPackage ? "  nonisolated static var module: Foundation.Bundle { _target }" : "")
      }

      """
  }

  /// The names of the static properties in extensions of the types that assets are added to.
  private static func staticNames(in sources: [[UInt8]]) -> Set<String> {
    var names: Set<String> = []
    for bytes in sources
    where ["Color", "UIColor", "UIImage", "ShapeStyle", "SwiftUI."].contains(where: {
      bytes.holds("extension \($0)")
    }) {
      let words = String(decoding: bytes, as: UTF8.self).split {
        !$0.isLetter && !$0.isNumber && $0 != "_"
      }
      for index in words.indices.dropFirst(2)
      where ["let", "var"].contains(words[index - 1])
        && ["static", "class", "public"].contains(words[index - 2])
      {
        names.insert(String(words[index]))
      }
    }
    return names
  }
}
