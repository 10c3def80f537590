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
    /// The first name in the key path that the error is at.
    var keyPath: String?

    /// The name that can't be found. Of a key path's, the compiler says only that it lacks a type.
    var missingName: String? {
      CompilerMessage(text: message).missingName
        ?? (message.hasPrefix("cannot infer key path") ? keyPath : nil)
    }
  }

  /// A declaration that other code can no longer find.
  struct Loss: Codable {
    var name: String
    var container: String?
    var isProperty: Bool
  }

  /// How code can miss a piece without failing to compile.
  enum Silence: Codable, Equatable {
    /// Frameworks and subclasses use it wherever its type is used.
    case withType
    /// It was part of a member that is still there.
    case withMember
    /// If another declaration has its name, as an overload or a protocol's default does.
    case behindNamesake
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
  var isPlaceholderType: Bool
  /// The first cause; nil for a repair, and for a cut inside another.
  var cause: SourceProblem?
  /// Nil where code that needs the piece is cut in turn, or meets a stub.
  var silence: Silence?

  /// The declaration's own name.
  var member: String { declaration.split(separator: ".").last.map(String.init) ?? declaration }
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
  /// These have no default for what they require.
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
      let token = owner.root.token(at: position)
      let call = token?.ancestors.lazy.compactMap { $0.as(FunctionCallExprSyntax.self) }.first
      let path = token?.parent?.as(KeyPathExprSyntax.self)?.components.first?.component
      return Fault(
        message: fault.message, line: line, words: source.words(onLine: line),
        callee: call?.calledExpression.lastToken(viewMode: .sourceAccurate)?.identifierText,
        labels: call?.arguments.compactMap(\.label?.identifierText) ?? [], keyPath: path?.flattened)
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
    isPlaceholderType = piece.isPlaceholderType
    self.cause = cause
    silence = cause == nil ? nil : Self.silence(of: piece)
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

  private static func silence(of piece: Piece) -> Silence? {
    let node = piece.owner
    if piece.kind == .attribute || piece.kind == .inheritedType {
      return node.typeName == nil ? .withMember : .withType
    }
    guard piece.kind == .declaration else { return nil }
    guard node.typeName == nil else { return node.is(ExtensionDeclSyntax.self) ? .withType : nil }
    let group = node.ancestors.lazy.compactMap { $0.asProtocol(DeclGroupSyntax.self) }.first
    let isForConformance = group?.as(ExtensionDeclSyntax.self)?.inheritanceClause?.inheritedTypes
      .contains { !strictProtocols.contains($0.type.simpleName ?? "") }
    let isOverride = node.asProtocol(WithModifiersSyntax.self)?.modifiers.has("override")
    let isRequirement = Outline.requirements.subtracting(["init", "subscript", "body"]).contains(
      node.declaredName)
    return isForConformance == true || isOverride == true || (isRequirement && group != nil)
      ? .withType : .behindNamesake
  }
}
