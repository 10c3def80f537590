import SwiftSyntax

/// Drops `dynamic`, and the `optional` requirements of protocols, which only Objective-C has.
struct ModifierRewrite: Rewrite {
  let kinds: [SyntaxKind] = [.declModifier]

  func edits(for node: Syntax) -> [TextEdit] {
    switch node.as(DeclModifierSyntax.self)?.name.text {
    case "dynamic": [TextEdit(node)]
    case "optional": node.parent?.parent.map { [TextEdit($0)] } ?? []
    default: []
    }
  }
}
