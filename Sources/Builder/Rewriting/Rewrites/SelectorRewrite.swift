import SwiftSyntax

/// Turns `#selector` and `#keyPath` into the names that they stand for.
struct SelectorRewrite: Rewrite {
  let kinds: [SyntaxKind] = [.macroExpansionExpr]

  func edits(for node: Syntax) -> [TextEdit] {
    guard let macro = node.as(MacroExpansionExprSyntax.self),
      ["selector", "keyPath"].contains(macro.macroName.text),
      let argument = macro.arguments.first?.expression
    else { return [] }
    let path = argument.flattened.prefix { $0 != " " }.split(separator: ".")
    if macro.macroName.text == "selector" {
      return [TextEdit(node, "Selector(\(String(path.last ?? "").swiftLiteral))")]
    }
    let properties = path.count > 1 ? path.drop { $0.first?.isUppercase ?? false } : path[...]
    return [TextEdit(node, properties.joined(separator: ".").swiftLiteral)]
  }
}
