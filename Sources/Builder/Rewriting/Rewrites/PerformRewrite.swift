import SwiftSyntax

/// Lets `target.perform(action)` compile where the target is `AnyObject`, as a control's is.
struct PerformRewrite: Rewrite {
  let kinds: [SyntaxKind] = [.functionCallExpr]

  func edits(for node: Syntax) -> [TextEdit] {
    guard let call = node.as(FunctionCallExprSyntax.self),
      let member = call.calledExpression.as(MemberAccessExprSyntax.self),
      member.declName.baseName.text == "perform", let first = call.arguments.first,
      first.label == nil, let base = member.base
    else { return [] }
    let chained = base.as(OptionalChainingExprSyntax.self)?.expression
    let target = chained ?? base
    // Parentheses would end an optional chain that goes on without a mark.
    guard target.flattened.wholeMatch(of: /[\w.?!]*[tT]arget!?/) != nil,
      chained != nil || !target.flattened.contains("?")
    else { return [] }
    return [
      TextEdit(inserting: "_performing(", at: target.byteSpan.lowerBound),
      TextEdit(inserting: ")", at: target.byteSpan.upperBound),
    ]
  }
}
