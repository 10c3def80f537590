import SwiftSyntax

/// Gives `NSLocalizedString` a table that is not optional.
///
/// With an optional one the call would go to Foundation, which reads no string catalogs.
struct LocalizedStringRewrite: Rewrite {
  let kinds: [SyntaxKind] = [.functionCallExpr]

  func edits(for node: Syntax) -> [TextEdit] {
    guard let call = node.as(FunctionCallExprSyntax.self),
      call.calledExpression.as(DeclReferenceExprSyntax.self)?.baseName.text == "NSLocalizedString",
      let table = call.arguments.first(where: { $0.label?.text == "tableName" }),
      let colon = table.colon
    else { return [] }
    let end = table.expression.byteSpan.upperBound
    return [
      TextEdit(colon, ": (("),
      TextEdit(inserting: ") as Swift.String?) ?? \"Localizable\"", at: end),
    ]
  }
}
