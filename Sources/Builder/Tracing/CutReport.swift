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
    /// What the closures around the error are handed to.
    var closureTakers: [String]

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

  /// How code can miss a site without failing to compile.
  enum Silence: Codable, Equatable {
    /// Frameworks and subclasses use it wherever its type is used.
    case withType
    /// It was part of a member that is still there.
    case withMember
    /// If another declaration has its name, as an overload or a protocol's default does.
    case behindNamesake
  }

  var name: String
  var kind: CutSite.Kind
  var file: String
  var code: String
  var mentions: [String]
  /// Those of the mentions that stand only in conditions without a call, and so are only read.
  var testedNames: [String]
  /// The declaration that the site is part of, where that starts, and the types around it.
  var declaration: String
  var declarationLine: Int
  var scope: [String]
  var missingImports: [String]
  var faults: [Fault]
  var losses: [Loss]
  /// The variables that the rest of its body can no longer find.
  var lostLocals: [String]
  /// The type lacks a protocol, a superclass or a macro, and so members that nothing here names.
  var leavesTypeIncomplete: Bool
  /// The type has lost an initializer, or a parameter of its memberwise one.
  var changesInitializers: Bool
  var isPlaceholderType: Bool
  /// The first cause; nil for a repair, and for a cut inside another.
  var cause: SourceProblem?
  /// Nil where code that needs the site is cut in turn, or meets a replacement.
  var silence: Silence?

  /// The declaration's own name.
  var member: String { declaration.split(separator: ".").last.map(String.init) ?? declaration }
}

extension Salvager {
  /// Every cut, also those that a larger one has swallowed.
  var reports: [CutReport] {
    let causes = Dictionary(results.map { ($0.site.id, $0.cause) }) { first, _ in first }
    return files.filter { !$0.cuts.isEmpty }.flatMap { file in
      file.sites.compactMap { site in
        file.cuts[site.id].map { CutReport($0, of: site, in: file, cause: causes[site.id]) }
      }
    }
  }
}

extension CutReport {
  /// These have no default for what they require.
  private static let strictProtocols: Set<String> = CutSiteFinder.viewProtocols.union([
    "App", "ObservableObject", "Sendable",
  ])

  fileprivate init(_ cut: Cut, of site: CutSite, in source: SalvagedFile, cause: SourceProblem?) {
    let owner = site.owner
    let firstLine = source.firstLine(of: site)
    name = site.name
    kind = site.kind
    file = source.source.file
    code = site.code
    mentions = site.mentions.sorted()
    testedNames = Self.testedNames(in: site.node)
    declaration = owner.qualifiedName
    declarationLine = firstLine
    scope = owner.scope
    missingImports = source.source.missingImports
    faults = cut.faults.map { fault in
      let line = firstLine + fault.lineOffset
      let position = AbsolutePosition(utf8Offset: site.node.byteSpan.lowerBound + fault.offset)
      let token = owner.root.token(at: position)
      let call = token?.ancestors.lazy.compactMap { $0.as(FunctionCallExprSyntax.self) }.first
      let path = token?.parent?.as(KeyPathExprSyntax.self)?.components.first?.component
      return Fault(
        message: fault.message, line: line, words: source.words(onLine: line),
        callee: call?.calledExpression.lastToken(viewMode: .sourceAccurate)?.identifierText,
        labels: call?.arguments.compactMap(\.label?.identifierText) ?? [], keyPath: path?.flattened,
        closureTakers: token?.ancestors.compactMap(Self.taker) ?? [])
    }
    losses = Self.losses(of: site)
    let bindsNames = site.node.is(VariableDeclSyntax.self) || site.node.is(GuardStmtSyntax.self)
    lostLocals = site.kind == .statement && bindsNames ? site.node.boundNames : []
    let isHeader = site.kind == .attribute || site.kind == .inheritedType
    leavesTypeIncomplete =
      (isHeader && owner.typeName != nil)
      || (site.kind == .declaration && owner.is(ExtensionDeclSyntax.self))
    changesInitializers =
      site.kind.changesInterface && !site.kind.isRepair
      && (owner.isStoredProperty || losses.contains { $0.name == "init" })
    isPlaceholderType = site.isPlaceholderType
    self.cause = cause
    silence = cause == nil ? nil : Self.silence(of: site)
  }

  private static func testedNames(in node: Syntax) -> [String] {
    func isCondition(_ part: Syntax) -> Bool {
      if part.is(ConditionElementSyntax.self) { return part.boundNames.isEmpty }
      let next = part.nextToken(viewMode: .sourceAccurate)
      return part.is(ExprSyntax.self) && next?.tokenKind == .infixQuestionMark
    }
    var tested: Set<String> = []
    var others: Set<String> = []
    func visit(_ part: Syntax) {
      if isCondition(part),
        !part.tokens(viewMode: .sourceAccurate).contains(where: {
          [.leftParen, .leftBrace].contains($0.tokenKind)
        })
      {
        tested.formUnion(part.mentions())
      } else if part.is(TokenSyntax.self) {
        others.formUnion(part.mentions())
      } else {
        part.children(viewMode: .sourceAccurate).forEach(visit)
      }
    }
    visit(node)
    return tested.subtracting(others).sorted()
  }

  private static func taker(ofClosure node: Syntax) -> String? {
    guard node.is(ClosureExprSyntax.self) else { return nil }
    let call = node.parent?.is(LabeledExprSyntax.self) == true ? node.parent?.parent : node
    return call?.parent?.as(FunctionCallExprSyntax.self)?.calledExpression
      .lastToken(viewMode: .sourceAccurate)?.identifierText
  }

  private static func losses(of site: CutSite) -> [Loss] {
    let isMemberAttribute = site.kind == .attribute && site.owner.typeName == nil
    guard [.declaration, .storage].contains(site.kind) || isMemberAttribute else { return [] }
    // What goes with an extension is its members; the type is someone else's.
    let members = site.owner.as(ExtensionDeclSyntax.self)?.memberBlock.members.map {
      Syntax($0.decl)
    }
    return (members ?? [site.owner]).flatMap { node in
      node.declaredNames.map {
        Loss(
          name: $0, container: node.parent?.scope.last, isProperty: node.is(VariableDeclSyntax.self)
        )
      }
    }
  }

  private static func silence(of site: CutSite) -> Silence? {
    let node = site.owner
    if site.kind == .attribute || site.kind == .inheritedType {
      return node.typeName == nil ? .withMember : .withType
    }
    guard site.kind == .declaration else { return nil }
    if let group = node.as(ExtensionDeclSyntax.self) {
      return group.inheritanceClause == nil ? .behindNamesake : .withType
    }
    guard node.typeName == nil else { return nil }
    let group = node.enclosingGroup
    let isForConformance = group?.as(ExtensionDeclSyntax.self)?.inheritanceClause?.inheritedTypes
      .contains { !strictProtocols.contains($0.type.simpleName ?? "") }
    let isOverride = node.asProtocol(WithModifiersSyntax.self)?.modifiers.has("override")
    let isRequirement = SourceOutline.requirements.subtracting(["init", "subscript", "body"])
      .contains(
        node.declaredName)
    return isForConformance == true || isOverride == true || (isRequirement && group != nil)
      ? .withType : .behindNamesake
  }
}
