import SwiftSyntax

extension SourceOutline.Declaration {
  enum Access: Int, Codable {
    case file, module, everywhere

    /// A member that may be a protocol's witness can be reached wherever the protocol can.
    init(of node: Syntax) {
      let group = node.enclosingGroup?.as(ExtensionDeclSyntax.self)
      let lists = [node.asProtocol(WithModifiersSyntax.self)?.modifiers, group?.modifiers]
      let levels: [String: Self] = [
        "private": .file, "fileprivate": .file, "internal": .module, "package": .everywhere,
        "public": .everywhere, "open": .everywhere,
      ]
      let written = lists.flatMap { $0 ?? [] }.filter { $0.detail == nil }
        .compactMap { levels[$0.name.text] }.first
      self = group?.inheritanceClause != nil && written != .file ? .everywhere : written ?? .module
    }
  }

  /// The labels of a function or an initializer.
  struct Labels: Codable {
    var all: [String]
    /// Those that every call has to write. A parameter without one has its place among such: `_0`.
    var required: [String]

    init?(of node: Syntax) {
      let signature =
        node.as(FunctionDeclSyntax.self)?.signature
        ?? node.as(InitializerDeclSyntax.self)?.signature
      guard let parameters = signature?.parameterClause.parameters else { return nil }
      let unlabelled = parameters.filter { $0.firstName.text == "_" }.map(\.id)
      func label(of parameter: FunctionParameterSyntax) -> String {
        unlabelled.firstIndex(of: parameter.id).map { "_\($0)" }
          ?? parameter.firstName.identifierText
      }
      all = parameters.map(label)
      required = parameters.filter {
        $0.defaultValue == nil && $0.ellipsis == nil && !Self.mayTrail($0)
      }
      .map(label)
    }

    /// A closure can do without its label. One behind an alias is only known by its name.
    private static func mayTrail(_ parameter: FunctionParameterSyntax) -> Bool {
      let type = parameter.type.flattened
      return ["->", "@", "Handler", "Block", "Closure", "Callback", "Completion", "Action"]
        .contains(where: type.contains)
    }
  }

  /// The initializers with these labels are called by protocols and attributes, unnamed.
  private static let impliedLabels: Set<String> = ["from", "coder", "rawValue", "wrappedValue"]

  /// What code has to write to reach this initializer.
  var initializerLabel: String? {
    guard names == ["init"], let label = labels?.required.first(where: { !$0.hasPrefix("_") })
    else { return nil }
    return Self.impliedLabels.contains(label) || label.hasSuffix("Literal") ? nil : label
  }

  /// The one value of an `App` is start-up's, so other code that names it means a static member.
  var isApp: Bool {
    role == .type && sharing == nil && ["main", "App"].allSatisfy(mentions.contains)
  }

  var code: ReachSearch.Code {
    ReachSearch.Code(file: file, mentions: mentions, freeNames: freeNames)
  }

  static func freeNames(among tokens: [TokenSyntax]) -> [String] {
    let free = tokens.filter { token in
      guard case .identifier = token.tokenKind, let parent = token.parent else { return false }
      if let use = parent.as(DeclReferenceExprSyntax.self) {
        return use.keyPathInParent != \MemberAccessExprSyntax.declName
          && use.parent?.is(KeyPathPropertyComponentSyntax.self) != true
      }
      return parent.is(IdentifierTypeSyntax.self)
        || parent.isProtocol(FreestandingMacroExpansionSyntax.self)
    }
    return Set(free.flatMap { $0.mentions() }).sorted()
  }
}
