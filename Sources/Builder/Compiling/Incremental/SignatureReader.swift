import SwiftSyntax

/// Reads the words of one declaration that other files depend on, without those of its members.
final class SignatureReader: SyntaxVisitor {
  /// A variable's literals are all alike here, since only its own file has their values.
  private(set) var words: [String] = []
  /// The same for the initial value of a static or global variable, which `words` leaves out.
  private(set) var values: [String] = []
  private(set) var mentions: Set<String> = []

  private let declaration: Syntax
  private let isConstant: Bool
  /// The initial values, default arguments and attributes around the token, outermost first.
  private var expressions: [Syntax] = []

  init(of declaration: Syntax) {
    self.declaration = declaration
    isConstant = Self.isConstant(declaration)
    super.init(viewMode: .sourceAccurate)
    walk(declaration)
  }

  /// A macro may make more of the value, and the type behind `some` shows in other files.
  private static func isConstant(_ declaration: Syntax) -> Bool {
    guard let variable = declaration.as(VariableDeclSyntax.self) else { return false }
    return (variable.modifiers.has("static") || variable.enclosingGroup == nil)
      && variable.attributes.plain.allSatisfy { $0.attributeName.simpleName == "MainActor" }
      && variable.bindings.allSatisfy { binding in
        binding.typeAnnotation?.tokens(viewMode: .sourceAccurate).contains { $0.text == "some" }
          != true
      }
  }

  override func visit(_ token: TokenSyntax) -> SyntaxVisitorContinueKind {
    if Self.isReference(token) { mentions.insert(token.identifierText) }
    guard expressions.first?.parent?.is(PatternBindingSyntax.self) == true else {
      words.append(token.text)
      return .skipChildren
    }
    if isConstant { values += Self.shape(of: token) } else { words += Self.shape(of: token) }
    return .skipChildren
  }

  override func visit(_ node: MemberBlockSyntax) -> SyntaxVisitorContinueKind {
    node.parent?.id == declaration.id ? .skipChildren : .visitChildren
  }

  override func visit(_ node: CodeBlockItemListSyntax) -> SyntaxVisitorContinueKind {
    // The closure that initializes a property can decide its type.
    expressions.isEmpty && node.parent?.is(ClosureExprSyntax.self) == false
      ? .skipChildren : .visitChildren
  }

  override func visit(_ node: InitializerClauseSyntax) -> SyntaxVisitorContinueKind {
    if expressions.isEmpty { words.append("=") }
    expressions.append(Syntax(node))
    return .visitChildren
  }

  override func visitPost(_ node: InitializerClauseSyntax) {
    expressions.removeLast()
  }

  override func visit(_ node: AttributeSyntax) -> SyntaxVisitorContinueKind {
    expressions.append(Syntax(node))
    return .visitChildren
  }

  override func visitPost(_ node: AttributeSyntax) {
    expressions.removeLast()
  }

  /// Labels and the names that are being declared lead nowhere.
  private static func isReference(_ token: TokenSyntax) -> Bool {
    guard case .identifier = token.tokenKind else { return token.isOperator }
    guard let parent = token.parent else { return false }
    return parent.is(TypeSyntax.self) || parent.is(ExprSyntax.self)
      || parent.isProtocol(FreestandingMacroExpansionSyntax.self)
  }

  private static func shape(of token: TokenSyntax) -> [String] {
    switch token.tokenKind {
    case .stringSegment where isPlainValue(token): []
    case .integerLiteral where isPlainValue(token): ["0"]
    case .floatLiteral where isPlainValue(token): ["0.0"]
    case .keyword(.false): ["true"]
    default: [token.text]
    }
  }

  /// The number in `pair.0` or in `InlineArray<2, Int>` decides a type.
  private static func isPlainValue(_ token: TokenSyntax) -> Bool {
    token.parent?.is(DeclReferenceExprSyntax.self) == false
      && !token.ancestors.contains {
        $0.is(TypeSyntax.self) || $0.is(GenericArgumentSyntax.self)
      }
  }
}

extension TokenSyntax {
  var isOperator: Bool {
    switch tokenKind {
    case .binaryOperator, .prefixOperator, .postfixOperator: true
    default: false
    }
  }
}
