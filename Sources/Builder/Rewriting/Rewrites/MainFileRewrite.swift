import SwiftSyntax

/// Makes an `_AppEntry` of the statements at the top of an app's main.swift.
///
/// Each run of statements becomes a function where it stands, so that lines keep their numbers.
struct MainFileRewrite: Rewrite {
  let kinds: [SyntaxKind] = [.sourceFile, .declReferenceExpr]

  /// Nil for any other file, and for the main file of a tool that lies among the app's.
  init?(file: String, bytes: [UInt8], bundle: Target.Bundle) {
    guard bundle == .main, ("/" + file).hasSuffix("/main.swift"),
      bytes.holds("UIApplicationMain") || bytes.holds("App.main()")
    else { return nil }
  }

  func edits(for node: Syntax) -> [TextEdit] {
    guard let file = node.as(SourceFileSyntax.self) else {
      let name = node.as(DeclReferenceExprSyntax.self)?.baseName.text
      return name == "NSStringFromClass" ? [TextEdit(node, "_nameForLaunch")] : []
    }
    let runs = Array(file.statements).split { $0.item.is(DeclSyntax.self) }
    let calls = runs.indices.map { "try await _topLevel\($0)()" }.joined(separator: "; ")
    let entry =
      "; private enum \(EntryPointRewrite.typeName): _AppEntry { "
      + "static let name: Swift.String = \"main.swift\"; "
      + "static func start() async throws { \(calls) } }"
    return runs.enumerated().flatMap { index, run -> [TextEdit] in
      guard let first = run.first, let last = run.last else { return [] }
      let header = "@MainActor private func _topLevel\(index)() async throws { "
      let ending = " }" + (index == runs.count - 1 ? entry : "")
      return [
        TextEdit(inserting: header, at: first.byteSpan.lowerBound),
        TextEdit(inserting: ending, at: last.item.byteSpan.upperBound),
      ]
    }
  }
}
