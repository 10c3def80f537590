import SwiftSyntax

/// Points each import at a module that is here, or takes it out, and notes which it was.
///
/// Access levels and the like go. They only forbid what the code already doesn't do, and would have
/// to agree with the imports that are added or mapped here.
final class ImportRewrite: Rewrite {
  private static let keptAttributes: Set<String> = ["_exported", "preconcurrency", "_spi"]

  private let modules: ImportableModules
  private(set) var found: Set<String> = []
  private(set) var missing: [String] = []
  let kinds: [SyntaxKind] = [.importDecl]

  init(modules: ImportableModules) {
    self.modules = modules
  }

  func edits(for node: Syntax) -> [TextEdit] {
    guard let node = node.as(ImportDeclSyntax.self), let name = node.path.first?.name.identifierText
    else { return [] }
    let isTestable = modules.areTestable && modules.own.contains(name)
    let kept = Self.keptAttributes.union(isTestable ? ["testable"] : [])
    let attributes = node.attributes.plain
      .filter { kept.contains($0.attributeName.simpleName ?? "") }
      .map { $0.flattened + " " }.joined()
    var statements = targets(of: node, named: name).map { "\(attributes)import \($0)" }
    // A type that is imported by name wins over others of that name.
    if node.path.count == 1 {
      let rivals = (modules.rivalTypes[name] ?? []).filter { rival in
        !ImportableModules.foundationTypes.contains { rival.hasSuffix(".\($0)") }
          || importsOnlyOwnModules(node.root)
      }
      statements += rivals.map { "import \($0)" }
    }
    // A semicolon can't stand alone.
    if statements.isEmpty, node.parent?.as(CodeBlockItemSyntax.self)?.semicolon != nil {
      statements = ["import Swift"]
    }
    let text = statements.joined(separator: "; ")
    return text == node.flattened ? [] : [TextEdit(node, text)]
  }

  private func importsOnlyOwnModules(_ file: Syntax) -> Bool {
    file.tokens(viewMode: .sourceAccurate).allSatisfy { token in
      guard let name = token.parent?.as(ImportDeclSyntax.self)?.path.first?.name else {
        return true
      }
      return modules.own.contains(name.identifierText)
    }
  }

  /// What is to follow the word `import`.
  private func targets(of node: ImportDeclSyntax, named name: String) -> [String] {
    // These are no substitutes, because `canImport` must stay false. Code behind it would want
    // Objective-C's whole runtime, or take this for Linux.
    let isInFoundation = name == "ObjectiveC" || name == "Glibc"
    guard let module = modules.resolve(isInFoundation ? "Foundation" : name) else {
      if !missing.contains(name) { missing.append(name) }
      let companions = modules.companions(of: name)
      found.formUnion(companions)
      return companions
    }
    found.insert(module)
    guard modules.own.contains(name) else {
      let companions = TestLibraries.companions(of: module)
      found.formUnion(companions)
      return [module] + companions
    }
    return [(node.importKindSpecifier.map { $0.text + " " } ?? "") + node.path.flattened]
  }
}
