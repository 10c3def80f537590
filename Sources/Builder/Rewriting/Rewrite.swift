import SwiftSyntax

/// One small change that makes code for iOS compile here. Each has a file in Rewrites.
protocol Rewrite {
  /// The kinds of node that it is asked about.
  var kinds: [SyntaxKind] { get }
  func edits(for node: Syntax) -> [TextEdit]
}

/// Gathers the edits of many rewrites in one walk over a file.
final class Rewriter: SyntaxAnyVisitor {
  private var rewrites: [SyntaxKind: [any Rewrite]] = [:]
  private var edits: [TextEdit] = []

  static func edits(by rewrites: [any Rewrite], in file: SourceFileSyntax) -> [TextEdit] {
    let rewriter = Rewriter(viewMode: .sourceAccurate)
    for rewrite in rewrites {
      for kind in rewrite.kinds { rewriter.rewrites[kind, default: []].append(rewrite) }
    }
    rewriter.walk(file)
    return rewriter.edits
  }

  override func visitAny(_ node: Syntax) -> SyntaxVisitorContinueKind {
    if let concerned = rewrites[node.kind] { edits += concerned.flatMap { $0.edits(for: node) } }
    return .visitChildren
  }
}
