import StillsSupport
import SwiftSyntax

/// A file's declarations and the names that each uses, as the user wrote them.
struct SourceOutline: Codable {
  struct Declaration: Codable {
    enum Role: Int, Codable {
      /// The header of a type or an extension, without its members.
      case type, typeExtension
      /// Used wherever its type is: storage, initializers, overrides and what protocols call.
      case implicit
      /// Used only by name.
      case named
    }

    /// How it can carry a change from one piece of code to another that runs later.
    enum Sharing: Int, Codable {
      /// A stored property that is global or static.
      case variable, constant
      /// A class or an actor.
      case referenceType
    }

    /// A stretch of a string literal between its interpolations.
    struct Literal: Codable {
      var text: String
      var line: Int
    }

    var role: Role
    var sharing: Sharing?
    var names: [String]
    /// The types around it, outermost first. A header's ends with its own.
    var scope: [String]
    var line: Int
    var digest: String
    var mentions: [String]
    /// Those of the mentions that aren't after a dot or a label.
    var freeNames: [String]
    var literals: [Literal]
    var access: Access
    var isStatic: Bool
    var labels: Labels?
    /// Relative to the root. The graph sets it, since an outline is kept by its text alone.
    var file: String = ""

    var container: [String] { role == .type ? scope.dropLast() : scope }
  }

  struct Import: Codable {
    var module: String
    var line: Int
    var isExported: Bool
    var isTestable: Bool
  }

  /// What the frameworks call without the user's code naming it.
  static let requirements: Set<String> = [
    "init", "subscript", "body", "previews", "makeBody", "_body", "path", "inset", "animatableData",
    "sizeThatFits", "placeSubviews", "makeCache", "makeUIView", "updateUIView", "makeCoordinator",
    "makeUIViewController", "updateUIViewController", "id", "description", "errorDescription",
    "hash", "==", "<", "encode", "rawValue", "allCases", "wrappedValue", "projectedValue", "update",
    "defaultValue", "reduce", "callAsFunction", "resolve", "format", "CodingKeys",
  ]

  private(set) var declarations: [Declaration] = []
  private(set) var imports: [Import] = []
  /// The names of what its protocols require.
  private(set) var requirementNames: [String] = []

  init(of source: [UInt8]) {
    let bytes = source.normalizedSource
    add(childrenOf: Syntax(SourceFileSyntax(bytes: bytes)), lines: LineTable(bytes))
  }

  func placed(in file: String) -> SourceOutline {
    var outline = self
    for index in declarations.indices { outline.declarations[index].file = file }
    return outline
  }

  /// Goes into every branch of an `#if`.
  private mutating func add(childrenOf parent: Syntax, lines: LineTable) {
    for node in parent.children(viewMode: .sourceAccurate) {
      let isLeaf =
        (node.is(DeclSyntax.self) && !node.is(IfConfigDeclSyntax.self))
        || node.is(MacroExpansionExprSyntax.self)
      if let statement = node.as(ImportDeclSyntax.self) {
        imports.append(
          Import(
            module: statement.path.first?.name.identifierText ?? "",
            line: lines.line(at: node.byteSpan.lowerBound),
            isExported: statement.attributes.mentions().contains("exported"),
            isTestable: statement.attributes.has("testable")))
      } else if isLeaf {
        add(node, lines: lines)
      } else {
        add(childrenOf: node, lines: lines)
      }
    }
  }

  private mutating func add(_ node: Syntax, lines: LineTable) {
    let members = node.asProtocol(DeclGroupSyntax.self)?.memberBlock
    let parts = node.children(viewMode: .sourceAccurate).filter { $0.id != members?.id }
    let tokens = parts.flatMap { $0.tokens(viewMode: .sourceAccurate) }
    let words = tokens.map(\.text)
    let literals = tokens.compactMap { token -> Declaration.Literal? in
      guard case .stringSegment(let text) = token.tokenKind, !text.isEmpty else { return nil }
      return Declaration.Literal(text: text, line: lines.line(at: token.byteSpan.lowerBound))
    }
    let start =
      node.asProtocol(FreestandingMacroExpansionSyntax.self)?.pound.byteSpan ?? node.byteSpan
    declarations.append(
      Declaration(
        role: Self.role(of: node), sharing: Self.sharing(of: node), names: node.declaredNames,
        scope: node.scope,
        line: lines.line(at: start.lowerBound), digest: Fingerprint.of(words),
        mentions: Set(parts.flatMap { $0.mentions() }).sorted(),
        freeNames: Declaration.freeNames(among: tokens), literals: literals,
        access: Declaration.Access(of: node),
        isStatic: ["static", "class"].contains {
          node.asProtocol(WithModifiersSyntax.self)?.modifiers.has($0) == true
        }, labels: Declaration.Labels(of: node)))
    if node.enclosingGroup?.is(ProtocolDeclSyntax.self) == true {
      requirementNames += node.declaredNames
    }
    if let members { add(childrenOf: Syntax(members), lines: lines) }
  }

  private static func sharing(of node: Syntax) -> Declaration.Sharing? {
    if node.is(ClassDeclSyntax.self) || node.is(ActorDeclSyntax.self) { return .referenceType }
    guard let variable = node.as(VariableDeclSyntax.self), node.isStoredProperty,
      variable.modifiers.has("static") || node.enclosingGroup == nil
    else { return nil }
    return variable.bindingSpecifier.text == "var" ? .variable : .constant
  }

  private static func role(of node: Syntax) -> Declaration.Role {
    if node.typeName != nil { return node.is(ExtensionDeclSyntax.self) ? .typeExtension : .type }
    let modifiers = node.asProtocol(WithModifiersSyntax.self)?.modifiers
    let isImplicit =
      (node.isStoredProperty && modifiers?.has("static") != true)
      || node.is(EnumCaseDeclSyntax.self)
      || modifiers?.has("override") == true || requirements.contains(node.declaredName)
    return isImplicit && !node.scope.isEmpty ? .implicit : .named
  }
}
