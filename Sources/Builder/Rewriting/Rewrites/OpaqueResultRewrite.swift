import SwiftSyntax

/// Makes a declaration with an opaque result `dynamic`, so that an edit in its body stays local.
///
/// The compiler builds the type behind `some View` into other files, and doesn't recompile them
/// when it changes. It can't see through a `dynamic` declaration.
struct OpaqueResultRewrite: Rewrite {
  let kinds: [SyntaxKind] = [.functionDecl, .subscriptDecl, .variableDecl]

  func edits(for node: Syntax) -> [TextEdit] {
    guard let (result, keyword) = resultAndKeyword(of: node), !keyword.isLocal,
      result?.tokens(viewMode: .sourceAccurate).contains(where: { $0.tokenKind == .keyword(.some) })
        == true
    else { return [] }
    return [TextEdit(keyword, "dynamic \(keyword.text)")]
  }

  private func resultAndKeyword(of node: Syntax) -> (TypeSyntax?, TokenSyntax)? {
    if let function = node.as(FunctionDeclSyntax.self) {
      return (function.signature.returnClause?.type, function.funcKeyword)
    }
    if let member = node.as(SubscriptDeclSyntax.self) {
      return (member.returnClause.type, member.subscriptKeyword)
    }
    guard let variable = node.as(VariableDeclSyntax.self), let binding = variable.bindings.first,
      binding.accessorBlock != nil
    else { return nil }
    return (binding.typeAnnotation?.type, variable.bindingSpecifier)
  }
}
