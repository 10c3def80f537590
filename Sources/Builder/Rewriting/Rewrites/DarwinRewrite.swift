import SwiftSyntax

/// Turns `Darwin.sin` into `Glibc.sin`.
struct DarwinRewrite: Rewrite {
  let kinds: [SyntaxKind] = [.memberAccessExpr]

  func edits(for node: Syntax) -> [TextEdit] {
    let base = node.as(MemberAccessExprSyntax.self)?.base?.as(DeclReferenceExprSyntax.self)
    guard let base, base.baseName.text == "Darwin" else { return [] }
    return [TextEdit(base, "Glibc")]
  }
}
