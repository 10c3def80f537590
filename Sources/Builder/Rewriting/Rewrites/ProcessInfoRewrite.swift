import SwiftSyntax

/// Turns `ProcessInfo()`, which is not public on Linux, into the shared instance.
struct ProcessInfoRewrite: Rewrite {
  let kinds: [SyntaxKind] = [.functionCallExpr]

  func edits(for node: Syntax) -> [TextEdit] {
    guard let call = node.as(FunctionCallExprSyntax.self), call.arguments.isEmpty,
      call.calledExpression.as(DeclReferenceExprSyntax.self)?.baseName.text == "ProcessInfo",
      let start = call.leftParen, let end = call.rightParen
    else { return [] }
    return [TextEdit(start, ".processInfo"), TextEdit(end)]
  }
}
