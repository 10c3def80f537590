import Foundation
import SwiftSyntax

/// The source files that Xcode and SwiftPM add to a target.
enum GeneratedSources {
  static func files(for target: Target, sources: [[UInt8]]) throws -> [(name: String, text: String)]
  {
    let resources = target.resources.map(\.source)
    let bundle = expression(for: target.bundle)
    let symbols = AssetSymbols(
      catalogs: resources.filter { $0.pathExtension == "xcassets" },
      extendsTypes: target.extendsTypesWithAssets)
    var files: [(name: String, text: String)] = []
    // The accessor would bring Foundation to a module that does without.
    let mayUseBundle =
      !resources.isEmpty || sources.contains { ["undle", ".module"].contains(where: $0.holds) }
    if target.bundle != .main, mayUseBundle {
      files.append(("Stills+Bundle.swift", bundleAccessor(for: target)))
    }
    if !symbols.isEmpty {
      let taken = staticNames(in: sources)
      files.append(("Stills+Assets.swift", symbols.source(bundle: bundle, takenNames: taken)))
    }
    let catalogs = resources.filter { $0.pathExtension == "xcstrings" }
    if target.generatesStringSymbols, !catalogs.isEmpty,
      let text = StringSymbols.source(
        catalogs: catalogs, bundle: bundle, takenNames: stringMembers(in: sources))
    {
      files.append(("Stills+Strings.swift", text))
    }
    let models = resources.compactMap(DataModel.init)
    if let text = try ManagedClasses.source(models: models, sources: sources) {
      files.append(("Stills+CoreData.swift", text))
    }
    if !target.embeddedFiles.isEmpty {
      files.append(("Stills+Embedded.swift", try embedding(target.embeddedFiles)))
    }
    return files
  }

  /// How a target's code names its own bundle.
  static func expression(for bundle: Target.Bundle) -> String {
    bundle == .main ? "Foundation.Bundle.main" : "Foundation.Bundle._target"
  }

  /// SwiftPM writes array literals, which take the compiler far longer than strings.
  private static func embedding(_ files: [URL]) throws -> String {
    let members = try files.map { file in
      let name = Target.moduleName(for: file.lastPathComponent)
      let data = "Foundation.Data(base64Encoded: \"\(try file.contents().base64EncodedString())\")!"
      return "  nonisolated static let `\(name)`: [UInt8] = [UInt8](\(data))\n"
    }
    return "import Foundation\n\nstruct PackageResources {\n\(members.joined())}\n"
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

  /// What code from before Xcode 26 declares by hand, where a symbol would now clash with it.
  private static func stringMembers(in sources: [[UInt8]]) -> Set<String> {
    let type = "LocalizedStringResource"
    let extensions = sources.filter { $0.holds("extension \(type)") }
      .flatMap { SourceFileSyntax(bytes: $0).statements }
      .compactMap { $0.item.as(ExtensionDeclSyntax.self) }
      .filter { $0.extendedType.trimmedDescription == type }
    let names = extensions.flatMap(\.memberBlock.members).map(\.decl).compactMap { member in
      member.as(VariableDeclSyntax.self)?.bindings.first?.pattern.trimmedDescription
        ?? member.asProtocol((any NamedDeclSyntax).self)?.name.text
    }
    return Set(names)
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
