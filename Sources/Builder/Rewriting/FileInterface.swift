import SwiftSyntax

/// What other files can see of a file: all but its function bodies, previews and comments.
struct FileInterface: Codable {
  var fingerprint: String
  /// The same, but blind to the values of literals, which can't mend an error elsewhere.
  var shape: String
  /// The keyword of each public type that is named like one of `uninvitedTypes`, by its name.
  var rivalTypes: [String: String] = [:]

  init(of file: SourceFileSyntax) {
    let reader = InterfaceReader(viewMode: .sourceAccurate)
    reader.walk(file)
    fingerprint = Fingerprint.of(reader.words)
    shape = Fingerprint.of(reader.shapes)
    for statement in file.statements {
      guard let type = Syntax(statement.item).asProtocol(DeclGroupSyntax.self),
        let name = type.typeName,
        ImportableModules.uninvitedTypes.contains(name), !type.is(ExtensionDeclSyntax.self),
        type.modifiers.has("public") || type.modifiers.has("open")
      else { continue }
      rivalTypes[name] = type.is(ActorDeclSyntax.self) ? "class" : type.introducer.text
    }
  }
}

private final class InterfaceReader: SyntaxVisitor {
  var words: [String] = []
  var shapes: [String] = []

  override func visit(_ token: TokenSyntax) -> SyntaxVisitorContinueKind {
    words.append(token.text)
    switch token.tokenKind {
    case .stringSegment where Self.isPlainValue(token): break
    case .integerLiteral where Self.isPlainValue(token): shapes.append("0")
    case .floatLiteral where Self.isPlainValue(token): shapes.append("0.0")
    default: shapes.append(token.text)
    }
    return .skipChildren
  }

  /// Raw values can clash with each other, and the number in `pair.0` decides a type.
  private static func isPlainValue(_ token: TokenSyntax) -> Bool {
    token.parent?.is(DeclReferenceExprSyntax.self) == false
      && !token.ancestors.contains {
        $0.is(EnumCaseElementSyntax.self) || $0.is(AttributeSyntax.self) || $0.is(TypeSyntax.self)
      }
  }

  override func visit(_ node: CodeBlockItemListSyntax) -> SyntaxVisitorContinueKind {
    // The closure that initializes a property can decide its type.
    let isBody = node.parent.map { $0.is(CodeBlockSyntax.self) || $0.is(AccessorBlockSyntax.self) }
    let isInClosure = node.ancestors.contains { $0.is(ClosureExprSyntax.self) }
    return isBody == true && !isInClosure ? .skipChildren : .visitChildren
  }

  override func visit(_ node: MacroExpansionExprSyntax) -> SyntaxVisitorContinueKind {
    node.macroName.text == "Preview" ? .skipChildren : .visitChildren
  }

  override func visit(_ node: MacroExpansionDeclSyntax) -> SyntaxVisitorContinueKind {
    node.macroName.text == "Preview" ? .skipChildren : .visitChildren
  }
}
