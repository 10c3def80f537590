import SwiftSyntax

/// Lets a task pass a check that it is off the main thread. Here tasks take turns on that thread.
struct ThreadCheckRewrite: Rewrite {
  let kinds: [SyntaxKind] = [.functionCallExpr]

  func edits(for node: Syntax) -> [TextEdit] {
    guard let call = node.as(FunctionCallExprSyntax.self),
      let name = call.calledExpression.as(DeclReferenceExprSyntax.self)?.baseName.text,
      ["assert", "precondition", "dispatchPrecondition"].contains(name),
      let condition = call.arguments.first?.expression
    else { return [] }
    let text = condition.flattened.filter { $0 != " " }
    let isInTask = "_Concurrency.withUnsafeCurrentTask { $0 != nil }"
    if text.wholeMatch(of: /\.notOnQueue\((DispatchQueue)?\.main\)/) != nil {
      return [
        TextEdit(condition, ".notOnQueue((\(isInTask)) ? DispatchQueue(label: \"none\") : .main)")
      ]
    }
    let check = /!Thread(\.current)?\.isMainThread|Thread(\.current)?\.isMainThread==false/
    guard text.wholeMatch(of: check) != nil else { return [] }
    return [TextEdit(inserting: " || \(isInTask)", at: condition.byteSpan.upperBound)]
  }
}
