import SwiftSyntax

/// Rewrites what only compiles on Apple's systems: imports, Objective-C, and the app's entry point.
final class PortabilityEditor: SyntaxVisitor {
  private static let droppedAttributes: Set<String> = [
    "objc", "objcMembers", "nonobjc", "IBAction", "IBOutlet", "IBInspectable", "IBDesignable",
    "IBSegueAction", "GKInspectable", "NSManaged", "main", "UIApplicationMain", "testable",
    // Code that is copied into other files would go stale when only its own file is recompiled.
    "inlinable", "_transparent", "_alwaysEmitIntoClient", "backDeployed",
  ]

  private let modules: ImportableModules
  private let bundle: Target.Bundle
  private(set) var edits: [TextEdit] = []
  private(set) var missingImports: [String] = []

  init(modules: ImportableModules, bundle: Target.Bundle) {
    self.modules = modules
    self.bundle = bundle
    super.init(viewMode: .sourceAccurate)
  }

  override func visit(_ node: ImportDeclSyntax) -> SyntaxVisitorContinueKind {
    guard let name = node.path.first?.name.identifierText else { return .skipChildren }
    guard let module = modules.resolve(name) else {
      if !missingImports.contains(name) { missingImports.append(name) }
      let imports = modules.companions(of: name).map { "import \($0)" }
      edits.append(TextEdit(node, imports.joined(separator: "; ")))
      return .skipChildren
    }
    if !modules.own.contains(name), module != name || node.path.count > 1 {
      let start = node.importKeyword.byteSpan.lowerBound
      edits.append(TextEdit(start..<node.byteSpan.upperBound, "import \(module)"))
    }
    // A type that is imported by name wins over others of that name.
    if node.path.count == 1, let rivals = modules.rivalTypes[name], !rivals.isEmpty {
      let imports = rivals.map { "; import \($0)" }.joined()
      edits.append(TextEdit(inserting: imports, at: node.byteSpan.upperBound))
    }
    return .visitChildren
  }

  override func visit(_ node: AttributeSyntax) -> SyntaxVisitorContinueKind {
    if Self.droppedAttributes.contains(node.attributeName.simpleName ?? "") {
      edits.append(TextEdit(node))
    }
    return .visitChildren
  }

  override func visit(_ node: DeclModifierSyntax) -> SyntaxVisitorContinueKind {
    if node.name.text == "dynamic" {
      edits.append(TextEdit(node))
    } else if node.name.text == "optional", let requirement = node.parent?.parent {
      edits.append(TextEdit(requirement))
    }
    return .skipChildren
  }

  override func visit(_ node: FunctionDeclSyntax) -> SyntaxVisitorContinueKind {
    if isManaged(node.attributes) {
      edits.append(TextEdit(inserting: " {}", at: node.byteSpan.upperBound))
    }
    sealOpaqueResult(node.signature.returnClause?.type, before: node.funcKeyword)
    return .visitChildren
  }

  override func visit(_ node: SubscriptDeclSyntax) -> SyntaxVisitorContinueKind {
    sealOpaqueResult(node.returnClause.type, before: node.subscriptKeyword)
    return .visitChildren
  }

  override func visit(_ node: VariableDeclSyntax) -> SyntaxVisitorContinueKind {
    guard let binding = node.bindings.first else { return .visitChildren }
    if binding.accessorBlock != nil {
      sealOpaqueResult(binding.typeAnnotation?.type, before: node.bindingSpecifier)
    } else if isManaged(node.attributes), let type = binding.typeAnnotation?.type,
      !type.is(OptionalTypeSyntax.self)
    {
      // Core Data supplies the storage, so the class has no initializer that sets it.
      edits.append(TextEdit(inserting: "!", at: type.byteSpan.upperBound))
    }
    return .visitChildren
  }

  override func visit(_ node: MacroExpansionExprSyntax) -> SyntaxVisitorContinueKind {
    guard let argument = node.arguments.first?.expression else { return .visitChildren }
    let path = argument.flattened.prefix { $0 != " " }.split(separator: ".")
    switch node.macroName.text {
    case "selector":
      edits.append(TextEdit(node, "Selector(\(String(path.last ?? "").swiftLiteral))"))
    case "keyPath":
      let properties = path.count > 1 ? path.drop { $0.first?.isUppercase ?? false } : path[...]
      edits.append(TextEdit(node, properties.joined(separator: ".").swiftLiteral))
    default: break
    }
    return .visitChildren
  }

  override func visit(_ node: MemberAccessExprSyntax) -> SyntaxVisitorContinueKind {
    if let base = node.base?.as(DeclReferenceExprSyntax.self), base.baseName.text == "Darwin" {
      edits.append(TextEdit(base, "Glibc"))
    }
    return .visitChildren
  }

  override func visit(_ node: FunctionCallExprSyntax) -> SyntaxVisitorContinueKind {
    // Every class is in the one library, so Foundation can't tell which bundle is its own.
    if node.arguments.first?.label?.text == "for", node.arguments.count == 1,
      node.calledExpression.as(DeclReferenceExprSyntax.self)?.baseName.text == "Bundle"
    {
      let isFramework = if case .framework = bundle { true } else { false }
      edits.append(TextEdit(node, isFramework ? "Bundle._target" : "Bundle.main"))
    }
    // With an optional table the call would go to Foundation, which reads no string catalogs.
    if node.calledExpression.as(DeclReferenceExprSyntax.self)?.baseName.text == "NSLocalizedString",
      let table = node.arguments.first(where: { $0.label?.text == "tableName" }),
      let colon = table.colon
    {
      edits.append(TextEdit(colon, ": (("))
      let end = table.expression.byteSpan.upperBound
      edits.append(TextEdit(inserting: ") as Swift.String?) ?? \"Localizable\"", at: end))
    }
    return .visitChildren
  }

  /// A representable is drawn as a placeholder, which has to change when its code does.
  override func visit(_ node: InheritedTypeSyntax) -> SyntaxVisitorContinueKind {
    let names = ["UIViewRepresentable", "UIViewControllerRepresentable"]
    guard names.contains(node.type.simpleName ?? ""),
      let type = node.ancestors.lazy.compactMap({ $0.asProtocol(DeclGroupSyntax.self) }).first,
      !type.is(ProtocolDeclSyntax.self)
    else { return .skipChildren }
    let code = Fingerprint.of(type.memberBlock.tokens(viewMode: .sourceAccurate).map(\.text))
    let member = "nonisolated public static var _codeFingerprint: Swift.String { \"\(code)\" }"
    edits.append(TextEdit(type.memberBlock.leftBrace, "{ \(member);"))
    return .skipChildren
  }

  private func isManaged(_ attributes: AttributeListSyntax) -> Bool {
    attributes.plain.contains { $0.attributeName.simpleName == "NSManaged" }
  }

  /// The compiler builds the type behind `some View` into other files, and doesn't recompile them
  /// when it changes. It can't see through a `dynamic` declaration, so each edit is safe and local.
  private func sealOpaqueResult(_ type: TypeSyntax?, before keyword: TokenSyntax) {
    guard let type, !keyword.isLocal,
      type.tokens(viewMode: .sourceAccurate).contains(where: { $0.tokenKind == .keyword(.some) })
    else { return }
    edits.append(TextEdit(keyword, "dynamic \(keyword.text)"))
  }
}
