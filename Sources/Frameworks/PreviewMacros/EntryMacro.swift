import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

/// Expands `@Entry` to a key type, and to accessors that use it.
struct EntryMacro: AccessorMacro, PeerMacro {
  static var formatMode: FormatMode { .disabled }

  private static let keyProtocols: [String: String] = [
    "EnvironmentValues": "EnvironmentKey", "ContainerValues": "ContainerValueKey",
    "FocusedValues": "FocusedValueKey", "Transaction": "TransactionKey",
  ]

  static func expansion(
    of node: AttributeSyntax, providingAccessorsOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) throws -> [AccessorDeclSyntax] {
    let key = try entry(in: declaration).key
    return ["get { self[\(raw: key).self] }", "set { self[\(raw: key).self] = newValue }"]
  }

  static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) throws -> [DeclSyntax] {
    // The other expansion reports this mistake.
    guard let (key, binding) = try? entry(in: declaration) else { return [] }
    let container = context.lexicalContext.first?.as(ExtensionDeclSyntax.self)?.extendedType
      .lastToken(viewMode: .sourceAccurate)?.text
    guard let container, let keyProtocol = keyProtocols[container] else {
      throw MacroExpansionErrorMessage(
        "@Entry belongs in an extension of \(keyProtocols.keys.sorted().joined(separator: ", "))")
    }
    let member = try container == "FocusedValues" ? valueType(binding) : defaultValue(binding)
    return ["private struct \(raw: key): SwiftUI.\(raw: keyProtocol) {\n  \(raw: member)\n}"]
  }

  private static func entry(
    in declaration: some DeclSyntaxProtocol
  ) throws -> (key: String, binding: PatternBindingSyntax) {
    guard let variable = declaration.as(VariableDeclSyntax.self),
      variable.bindingSpecifier.tokenKind == .keyword(.var), variable.bindings.count == 1,
      let binding = variable.bindings.first, binding.accessorBlock == nil,
      let name = binding.pattern.as(IdentifierPatternSyntax.self)?.identifier.text
    else { throw MacroExpansionErrorMessage("@Entry applies only to a single stored 'var'") }
    return ("__Key_\(name.filter { $0 != "`" })", binding)
  }

  private static func defaultValue(_ binding: PatternBindingSyntax) throws -> String {
    switch (binding.typeAnnotation?.type.trimmed, binding.initializer?.value.trimmed) {
    case (let type?, let value?): "static var defaultValue: \(type) { \(value) }"
    case (nil, let value?): "nonisolated(unsafe) static var defaultValue = \(value)"
    case (let type?, nil) where wrappedType(of: type) != nil:
      "static var defaultValue: \(type) { nil }"
    default: throw MacroExpansionErrorMessage("@Entry needs a default value or an optional type")
    }
  }

  private static func valueType(_ binding: PatternBindingSyntax) throws -> String {
    guard let type = binding.typeAnnotation?.type, let wrapped = wrappedType(of: type) else {
      throw MacroExpansionErrorMessage("An @Entry of FocusedValues needs an optional type")
    }
    return "typealias Value = \(wrapped)"
  }

  private static func wrappedType(of type: TypeSyntax) -> String? {
    if let optional = type.as(OptionalTypeSyntax.self) { return "\(optional.wrappedType.trimmed)" }
    guard let named = type.as(IdentifierTypeSyntax.self), named.name.text == "Optional" else {
      return nil
    }
    return named.genericArgumentClause?.arguments.trimmedDescription
  }
}
