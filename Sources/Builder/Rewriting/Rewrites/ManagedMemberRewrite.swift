import SwiftSyntax

/// Makes up for what Core Data would supply to an `@NSManaged` member: a body, or storage that
/// no initializer has to set.
struct ManagedMemberRewrite: Rewrite {
  let kinds: [SyntaxKind] = [.functionDecl, .variableDecl]

  func edits(for node: Syntax) -> [TextEdit] {
    let attributes = node.asProtocol(WithAttributesSyntax.self)?.attributes.plain ?? []
    guard attributes.contains(where: { $0.attributeName.simpleName == "NSManaged" }) else {
      return []
    }
    guard let binding = node.as(VariableDeclSyntax.self)?.bindings.first else {
      return [TextEdit(inserting: " {}", at: node.byteSpan.upperBound)]
    }
    guard binding.accessorBlock == nil, let type = binding.typeAnnotation?.type,
      !type.is(OptionalTypeSyntax.self)
    else { return [] }
    return [TextEdit(inserting: "!", at: type.byteSpan.upperBound)]
  }
}
