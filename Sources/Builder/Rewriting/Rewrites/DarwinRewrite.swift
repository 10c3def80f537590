import SwiftSyntax

/// Turns `Darwin.sin` into `Glibc.sin`, and `ObjectiveC.Selector` into `StillsFoundation.Selector`.
/// That module also has the parts of `Foundation` that Linux keeps in modules of their own.
struct DarwinRewrite: Rewrite {
  let kinds: [SyntaxKind] = [.memberAccessExpr, .memberType]

  func edits(for node: Syntax) -> [TextEdit] {
    let base =
      node.as(MemberAccessExprSyntax.self)?.base?.as(DeclReferenceExprSyntax.self)?.baseName
      ?? node.as(MemberTypeSyntax.self)?.baseType.as(IdentifierTypeSyntax.self)?.name
    let modules = ["Darwin": "Glibc", "ObjectiveC": "StillsFoundation"]
    guard let base else { return [] }
    if base.text == "Foundation" {
      let member = base.nextToken(viewMode: .sourceAccurate)?.nextToken(viewMode: .sourceAccurate)
      let isApart = member?.text.prefixMatch(of: /URL\w|NS\w*URL\w|HTTP|XML|CachedURL/) != nil
      return isApart ? [TextEdit(base, "StillsFoundation")] : []
    }
    return modules[base.text].map { [TextEdit(base, $0)] } ?? []
  }
}
