import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// Expands SwiftData's `@Model` to a conformance, and a list of the stored variables.
struct ModelMacro: MemberMacro, MemberAttributeMacro, ExtensionMacro {
  static var formatMode: FormatMode { .disabled }

  static func expansion(
    of node: AttributeSyntax, providingMembersOf declaration: some DeclGroupSyntax,
    conformingTo protocols: [TypeSyntax], in context: some MacroExpansionContext
  ) throws -> [DeclSyntax] {
    guard let type = declaration.as(ClassDeclSyntax.self)?.name.text else {
      throw MacroExpansionErrorMessage("@Model applies only to a class")
    }
    let members = declaration.memberBlock.members.map(\.decl)
    let variables = members.compactMap(PersistedVariable.init)
    let properties = variables.map { variable in
      let settings = variable.arguments(of: "Relationship").filter {
        ["deleteRule", "inverse"].contains($0.label?.text)
      }.map { ", \($0.with(\.trailingComma, nil).trimmed)" }
      return "SwiftData._ModelProperty(\\\(type).\(variable.name)\(settings.joined()))"
    }
    let single = variables.filter { variable in
      variable.arguments(of: "Attribute").contains {
        $0.expression.trimmedDescription.hasSuffix(".unique")
      }
    }.map { "[\\\(type).\($0.name)]" }
    let compound = members.compactMap { $0.as(MacroExpansionDeclSyntax.self) }
      .filter { $0.macroName.text == "Unique" }.flatMap(\.arguments)
      .map { "\($0.expression.trimmed) as [Swift.PartialKeyPath<\(type)>]" }
    return [
      "public nonisolated let _record = SwiftData._ModelRecord()",
      """
      public static var _properties: [SwiftData._ModelProperty] {
        [\(raw: properties.joined(separator: ",\n"))]
      }
      """,
      """
      public static var _uniqueKeys: [[Swift.AnyKeyPath]] {
        [\(raw: (single + compound).joined(separator: ",\n"))]
      }
      """,
    ]
  }

  static func expansion(
    of node: AttributeSyntax, attachedTo declaration: some DeclGroupSyntax,
    providingAttributesFor member: some DeclSyntaxProtocol, in context: some MacroExpansionContext
  ) throws -> [AttributeSyntax] {
    PersistedVariable(member) == nil ? [] : ["@_PersistedProperty"]
  }

  static func expansion(
    of node: AttributeSyntax, attachedTo declaration: some DeclGroupSyntax,
    providingExtensionsOf type: some TypeSyntaxProtocol, conformingTo protocols: [TypeSyntax],
    in context: some MacroExpansionContext
  ) throws -> [ExtensionDeclSyntax] {
    // A module's default isolation would tie the conformances to the main actor.
    try protocols.map { try ExtensionDeclSyntax("extension \(type.trimmed): nonisolated \($0) {}") }
  }
}

/// Moves a model's variable into storage of its own, behind accessors that report each use.
struct PersistedPropertyMacro: AccessorMacro, PeerMacro {
  static var formatMode: FormatMode { .disabled }

  static func expansion(
    of node: AttributeSyntax, providingAccessorsOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) throws -> [AccessorDeclSyntax] {
    guard let variable = PersistedVariable(declaration) else { return [] }
    let name = variable.name
    let storage = variable.storage
    return [
      "@storageRestrictions(initializes: \(storage)) init { \(storage) = newValue }",
      "get { _record.read(self, \\.\(name)); return \(storage) }",
      "set { _record.change(self, \\.\(name), from: \(storage)) { \(storage) = newValue } }",
    ]
  }

  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) throws -> [DeclSyntax] {
    guard let variable = PersistedVariable(declaration) else { return [] }
    let type = variable.binding.typeAnnotation
    let value = variable.binding.initializer
    return ["private var \(variable.storage)\(type?.trimmed) \(value?.trimmed)"]
  }
}

/// A stored `var` of a model that is not `@Transient`.
private struct PersistedVariable {
  let name: TokenSyntax
  let binding: PatternBindingSyntax
  private let attributes: [AttributeSyntax]

  init?(_ declaration: some DeclSyntaxProtocol) {
    guard let variable = declaration.as(VariableDeclSyntax.self),
      variable.bindingSpecifier.text == "var", variable.bindings.count == 1,
      let binding = variable.bindings.first, binding.accessorBlock == nil,
      let name = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier,
      !variable.modifiers.contains(where: { ["static", "lazy", "weak"].contains($0.name.text) })
    else { return nil }
    self.name = name.trimmed
    self.binding = binding
    attributes = variable.attributes.compactMap { $0.as(AttributeSyntax.self) }
    if attribute("Transient") != nil || name.text.hasPrefix("_") { return nil }
  }

  var storage: TokenSyntax { .identifier("_" + name.text.filter { $0 != "`" }) }

  func arguments(of name: String) -> [LabeledExprSyntax] {
    attribute(name)?.arguments?.as(LabeledExprListSyntax.self).map(Array.init) ?? []
  }

  private func attribute(_ name: String) -> AttributeSyntax? {
    attributes.first { $0.attributeName.trimmedDescription == name }
  }
}

/// An attribute or declaration that only another macro reads.
struct MarkerMacro: PeerMacro, DeclarationMacro {
  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) -> [DeclSyntax] { [] }

  static func expansion(
    of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext
  ) -> [DeclSyntax] { [] }
}
