import SwiftSyntax

/// Points each import at a module that is here, or takes it out, and notes which it was.
final class ImportRewrite: Rewrite {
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
    guard let module = modules.resolve(name) else {
      if !missing.contains(name) { missing.append(name) }
      let companions = modules.companions(of: name)
      found.formUnion(companions)
      return [TextEdit(node, companions.map { "import \($0)" }.joined(separator: "; "))]
    }
    found.insert(module)
    var edits: [TextEdit] = []
    if !modules.own.contains(name), module != name || node.path.count > 1 {
      let start = node.importKeyword.byteSpan.lowerBound
      edits.append(TextEdit(start..<node.byteSpan.upperBound, "import \(module)"))
    }
    // A type that is imported by name wins over others of that name.
    if node.path.count == 1, let rivals = modules.rivalTypes[name], !rivals.isEmpty {
      let imports = rivals.map { "; import \($0)" }.joined()
      edits.append(TextEdit(inserting: imports, at: node.byteSpan.upperBound))
    }
    return edits
  }
}
