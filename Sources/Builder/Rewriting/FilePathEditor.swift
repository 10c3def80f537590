import SwiftSyntax

/// Gives `#filePath` a value that names the file without naming the checkout's place.
final class FilePathEditor: SyntaxVisitor {
  private let path: String?
  private let macros: [String]
  private(set) var edits: [TextEdit] = []

  init(path: String?, settings: CompilerSettings) {
    self.path = path
    macros = ["filePath"] + (settings.enabledFeatures.contains("ConciseMagicFile") ? [] : ["file"])
    super.init(viewMode: .sourceAccurate)
  }

  override func visit(_ node: MacroExpansionExprSyntax) -> SyntaxVisitorContinueKind {
    // As a default argument it stands for the caller's file, which only the compiler knows.
    let isDefault = node.parent?.parent?.is(FunctionParameterSyntax.self) == true
    if let path, macros.contains(node.macroName.text), !isDefault {
      edits.append(TextEdit(node, path.swiftLiteral))
    }
    return .visitChildren
  }
}
