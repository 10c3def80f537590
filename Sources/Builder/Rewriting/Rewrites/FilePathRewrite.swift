import SwiftSyntax

/// Gives `#filePath` a value that names the file without naming the checkout's place.
struct FilePathRewrite: Rewrite {
  let path: String?
  let settings: CompilerSettings
  let kinds: [SyntaxKind] = [.macroExpansionExpr]

  func edits(for node: Syntax) -> [TextEdit] {
    let name = node.as(MacroExpansionExprSyntax.self)?.macroName.text
    let isPath =
      name == "filePath"
      || (name == "file" && !settings.enabledFeatures.contains("ConciseMagicFile"))
    // As a default argument it stands for the caller's file, which only the compiler knows.
    let isDefault = node.parent?.parent?.is(FunctionParameterSyntax.self) == true
    guard let path, isPath, !isDefault else { return [] }
    return [TextEdit(node, path.swiftLiteral)]
  }
}
