import SwiftSyntax

/// What other files can see of a file: all but its function bodies, previews and comments.
struct FileInterface: Codable {
  /// The text of each `import`.
  var imports: [String]
  var parts: [InterfacePart]
  /// The keyword of each public type that is named like one of `uninvitedTypes` or
  /// `foundationTypes`, by its name.
  var rivalTypes: [String: String] = [:]

  /// The file's `name` is part of the symbols of what is private in it.
  init(of file: SourceFileSyntax, name: String) {
    imports = file.statements.compactMap { $0.item.as(ImportDeclSyntax.self)?.flattened }
    let surroundings = Fingerprint.of([name] + imports)
    parts = file.statements.flatMap {
      InterfacePart.all(in: Syntax($0.item), surroundings: surroundings)
    }
    for statement in file.statements {
      guard let type = Syntax(statement.item).asProtocol(DeclGroupSyntax.self),
        let name = type.typeName,
        ImportableModules.uninvitedTypes.contains(name)
          || ImportableModules.foundationTypes.contains(name), !type.is(ExtensionDeclSyntax.self),
        type.modifiers.has("public") || type.modifiers.has("open")
      else { continue }
      rivalTypes[name] = type.is(ActorDeclSyntax.self) ? "class" : type.introducer.text
    }
  }
}
