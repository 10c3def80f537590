import SwiftSyntax

/// Turns `Bundle(for:)` into the bundle of the target that calls it.
///
/// Every class is in the one library, so Foundation can't tell which bundle is its own.
struct BundleRewrite: Rewrite {
  let bundle: Target.Bundle
  let kinds: [SyntaxKind] = [.functionCallExpr]

  func edits(for node: Syntax) -> [TextEdit] {
    guard let call = node.as(FunctionCallExprSyntax.self),
      call.calledExpression.as(DeclReferenceExprSyntax.self)?.baseName.text == "Bundle",
      call.arguments.map({ $0.label?.text }) == ["for"]
    else { return [] }
    let isFramework = if case .framework = bundle { true } else { false }
    return [TextEdit(node, isFramework ? "Bundle._target" : "Bundle.main")]
  }
}
