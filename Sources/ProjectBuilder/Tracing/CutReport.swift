import SwiftSyntax

/// What is known of a cut once its module has compiled: enough to trace it without the syntax tree.
struct CutReport: Codable {
  struct Fault: Codable {
    var message: String
    var line: Int
    /// The identifiers on that line.
    var words: [String]
    /// The innermost call around the error.
    var callee: String?
    var labels: [String]
  }

  /// A declaration that other code can no longer find.
  struct Loss: Codable {
    var name: String
    var container: String?
    var isProperty: Bool
  }

  var name: String
  var kind: Piece.Kind
  var file: String
  var code: String
  var mentions: [String]
  /// The declaration that the piece is part of, where that starts, and the types around it.
  var declaration: String
  var declarationLine: Int
  var scope: [String]
  var missingImports: [String]
  var faults: [Fault]
  var losses: [Loss]
  /// The type lacks a protocol, a superclass or a macro, and so members that nothing here names.
  var leavesTypeIncomplete: Bool
  /// The type has lost an initializer, or a parameter of its memberwise one.
  var changesInitializers: Bool
  var isInWidgetPreview: Bool
  /// Set if other code compiles without the piece and acts otherwise, so that no stub can report it.
  var silentCause: SourceProblem?
  /// The name by which code reaches a silent cut; nil if any use of its type may.
  var silentMember: String?
}

extension Salvager {
  /// Every cut, also those that a larger one has swallowed.
  var reports: [CutReport] {
    let causes = Dictionary(results.map { ($0.piece.id, $0.cause) }) { first, _ in first }
    return files.filter { !$0.cuts.isEmpty }.flatMap { file in
      file.pieces.compactMap { piece in
        file.cuts[piece.id].map { CutReport($0, of: piece, in: file, cause: causes[piece.id]) }
      }
    }
  }
}

extension CutReport {
  /// These have no default for what they require, so a lost witness is not silent.
  private static let strictProtocols: Set<String> = PieceFinder.viewProtocols.union([
    "App", "ObservableObject", "Sendable",
  ])

  fileprivate init(_ cut: Cut, of piece: Piece, in source: SalvagedFile, cause: SourceProblem?) {
    let owner = piece.owner
    let firstLine = source.firstLine(of: piece)
    name = piece.name
    kind = piece.kind
    file = source.source.file
    code = piece.code
    mentions = piece.mentions.sorted()
    declaration = owner.qualifiedName
    declarationLine = firstLine
    scope = owner.scope
    missingImports = source.source.missingImports
    faults = cut.faults.map { fault in
      let line = firstLine + fault.lineOffset
      let position = AbsolutePosition(utf8Offset: piece.node.byteSpan.lowerBound + fault.offset)
      let call = owner.root.token(at: position)?.ancestors.lazy
        .compactMap { $0.as(FunctionCallExprSyntax.self) }.first
      return Fault(
        message: fault.message, line: line, words: source.words(onLine: line),
        callee: call?.calledExpression.lastToken(viewMode: .sourceAccurate)?.identifierText,
        labels: call?.arguments.compactMap(\.label?.identifierText) ?? [])
    }
    losses = Self.losses(of: piece)
    let isHeader = piece.kind == .attribute || piece.kind == .inheritedType
    leavesTypeIncomplete =
      (isHeader && owner.typeName != nil)
      || (piece.kind == .declaration && owner.is(ExtensionDeclSyntax.self))
    changesInitializers =
      piece.kind.changesInterface && !piece.kind.isRepair
      && (owner.isStoredProperty || losses.contains { $0.name == "init" })
    isInWidgetPreview = piece.isInWidgetPreview
    let isDispatched = piece.kind == .declaration && Self.isOverrideOrWitness(owner)
    let isOverloaded =
      piece.kind == .declaration && owner.typeName == nil
      && source.pieces.contains {
        $0.kind == .declaration && $0.name == piece.name && source.cuts[$0.id] == nil
      }
    silentCause =
      (isHeader && !piece.isPlaceholderType) || isDispatched || isOverloaded ? cause : nil
    silentMember = isDispatched || owner.typeName != nil ? nil : owner.declaredName
  }

  private static func losses(of piece: Piece) -> [Loss] {
    let isMemberAttribute = piece.kind == .attribute && piece.owner.typeName == nil
    guard [.declaration, .storage].contains(piece.kind) || isMemberAttribute else { return [] }
    // What goes with an extension is its members; the type is someone else's.
    let members = piece.owner.as(ExtensionDeclSyntax.self)?.memberBlock.members.map {
      Syntax($0.decl)
    }
    return (members ?? [piece.owner]).flatMap { node in
      node.declaredNames.map {
        Loss(
          name: $0, container: node.parent?.scope.last, isProperty: node.is(VariableDeclSyntax.self)
        )
      }
    }
  }

  private static func isOverrideOrWitness(_ node: Syntax) -> Bool {
    let modifiers = node.asProtocol(WithModifiersSyntax.self)?.modifiers
    let type = node.ancestors.lazy.compactMap { $0.asProtocol(DeclGroupSyntax.self) }.first
    if node.is(ExtensionDeclSyntax.self) { return true }
    guard let type, node.typeName == nil, modifiers?.has("private") != true else { return false }
    let conforms = type.inheritanceClause?.inheritedTypes.contains {
      !strictProtocols.contains($0.type.simpleName ?? "")
    }
    return conforms == true || modifiers?.has("override") == true
      || Outline.requirements.subtracting(["init", "body"]).contains(node.declaredName)
  }
}
