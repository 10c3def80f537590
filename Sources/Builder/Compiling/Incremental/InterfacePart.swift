import SwiftSyntax

/// What other code can see of a declaration: all but its bodies and comments.
///
/// A type is one part with the members in its body. Each member of an extension is a part.
struct InterfacePart: Codable {
  /// The type that it is or belongs to, after the types around that. Empty for a global.
  var container: [String] = []
  /// The names by which code finds it without naming the container.
  var names: [String] = []
  var declaresType: Bool = false
  /// Whether code can use it without any name, as it does a conformance or a subscript.
  var isUnnamed: Bool = false
  var digest: String
  /// Of the initial values of its static and global variables, of which only the types show.
  var values: String = ""
  /// The names that its meaning depends on.
  var mentions: [String] = []
  /// For a macro, the names that it declares, where `*` is the name that it is attached to.
  var introduces: [String]?
}

extension InterfacePart {
  /// What the compiler calls by itself.
  private static let impliedNames: Set<String> = [
    "init", "subscript", "callAsFunction", "dynamicallyCall", "appendInterpolation",
    "appendLiteral", "wrappedValue", "projectedValue", "makeIterator", "makeAsyncIterator",
    "buildBlock", "buildPartialBlock", "buildExpression", "buildOptional", "buildIf", "buildEither",
    "buildArray", "buildFinalResult", "buildLimitedAvailability",
  ]

  /// `surroundings` are what else gives the declaration its meaning, such as its file's imports.
  static func all(in declaration: Syntax, surroundings: String = "") -> [InterfacePart] {
    let macro = declaration.asProtocol(FreestandingMacroExpansionSyntax.self)
    guard !declaration.is(ImportDeclSyntax.self), macro?.macroName.text != "Preview" else {
      return []
    }
    let own = InterfacePart(of: declaration, surroundings: surroundings)
    guard let group = declaration.asProtocol(DeclGroupSyntax.self) else { return [own] }
    let members = group.memberBlock.members.map { Syntax($0.decl) }
    guard let extended = declaration.as(ExtensionDeclSyntax.self) else {
      return parts(ofType: own, members: members, surroundings: surroundings)
    }
    let conditions = extended.attributes.mentions().union(
      extended.genericWhereClause?.mentions() ?? [])
    var parts = members.flatMap { all(in: $0, surroundings: own.digest) }
    for index in parts.indices { parts[index].mentions += conditions.sorted() }
    return (extended.inheritanceClause == nil ? [] : [own]) + parts
  }

  private static func parts(ofType header: InterfacePart, members: [Syntax], surroundings: String)
    -> [InterfacePart]
  {
    let inner = members.flatMap { all(in: $0, surroundings: surroundings) }
    let isPlain = { (part: InterfacePart) in
      part.names.isEmpty && part.container == header.container
    }
    let plain = [header] + inner.filter(isPlain)
    var type = header
    type.digest = Fingerprint.of(plain.map(\.digest))
    type.mentions = Set(plain.flatMap(\.mentions)).sorted()
    let values = plain.map(\.values).filter { !$0.isEmpty }
    type.values = values.isEmpty ? "" : Fingerprint.of(values)
    let outer = Array(header.container.dropLast())
    let membership = InterfacePart(container: outer, digest: header.digest, mentions: header.names)
    return [type] + (outer.isEmpty ? [] : [membership]) + inner.filter { !isPlain($0) }
  }

  private init(of declaration: Syntax, surroundings: String) {
    let signature = SignatureReader(of: declaration)
    let declared = declaration.declaredNames
    let function = declaration.as(FunctionDeclSyntax.self)
    let isOperator = function?.name.isOperator == true
    let isNamed =
      declaration.isProtocol(NamedDeclSyntax.self) || declaration.is(VariableDeclSyntax.self)
    let isSyntax =
      declaration.is(OperatorDeclSyntax.self) || declaration.is(PrecedenceGroupDeclSyntax.self)
    let isInBody = declaration.enclosingGroup.map { !$0.is(ExtensionDeclSyntax.self) } ?? false
    container = declaration.scope
    declaresType = isNamed && declaration.isProtocol(DeclGroupSyntax.self)
    if isNamed, declaresType || isOperator || !isInBody { names = declared }
    isUnnamed =
      !isNamed || isOperator || isSyntax || declared.contains(where: Self.impliedNames.contains)
    digest = Fingerprint.of([surroundings] + signature.words)
    values = signature.values.isEmpty ? "" : Fingerprint.of(signature.values)
    mentions = signature.mentions.sorted()
    introduces = declaration.as(MacroDeclSyntax.self).map(Self.namesIntroduced)
  }

  private static func namesIntroduced(by macro: MacroDeclSyntax) -> [String] {
    let arguments = macro.attributes.plain.compactMap {
      $0.arguments?.as(LabeledExprListSyntax.self)
    }
    let calls = arguments.joined().compactMap { $0.expression.as(FunctionCallExprSyntax.self) }
    return calls.compactMap { call in
      let name = call.arguments.firstToken(viewMode: .sourceAccurate)?.identifierText ?? ""
      let patterns = ["named": name, "prefixed": name + "*", "suffixed": "*" + name]
      return patterns[call.calledExpression.flattened]
    }
  }
}
