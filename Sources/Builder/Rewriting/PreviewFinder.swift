import Foundation
import SwiftParser
import SwiftSyntax

/// Finds the preview declarations in a file.
final class PreviewFinder: SyntaxVisitor {
  struct Found: Codable {
    var kind: PreviewDeclaration.Kind
    /// The provider's name.
    var typeName: String?
    var displayName: String?
    /// Where the declaration is.
    var offset: Int
    /// The preview can't run once any of these offsets is cut.
    var vitalOffsets: [Int]
    var expansion: PreviewExpansion?
  }

  private var found: [Found] = []

  static func previews(in file: SourceFileSyntax) -> [Found] {
    let finder = PreviewFinder(viewMode: .sourceAccurate)
    finder.walk(file)
    return finder.found
  }

  override func visit(_ node: MacroExpansionExprSyntax) -> SyntaxVisitorContinueKind {
    visitMacro(node)
  }

  override func visit(_ node: MacroExpansionDeclSyntax) -> SyntaxVisitorContinueKind {
    visitMacro(node)
  }

  override func visit(_ node: CodeBlockSyntax) -> SyntaxVisitorContinueKind { .skipChildren }
  override func visit(_ node: VariableDeclSyntax) -> SyntaxVisitorContinueKind { .skipChildren }
  override func visit(_ node: ProtocolDeclSyntax) -> SyntaxVisitorContinueKind { .skipChildren }

  override func visit(_ node: InheritedTypeSyntax) -> SyntaxVisitorContinueKind {
    guard node.type.simpleName == "PreviewProvider",
      let type = node.enclosingGroup
    else { return .skipChildren }
    let bindings = type.memberBlock.members.compactMap {
      $0.decl.as(VariableDeclSyntax.self)?.bindings.first
    }
    let body = bindings.first { $0.pattern.flattened == "previews" }?.accessorBlock
    found.append(
      Found(
        kind: .provider, typeName: node.enclosingTypeNames.joined(separator: "."),
        offset: type.introducer.byteSpan.lowerBound,
        vitalOffsets: [node.byteSpan, body?.byteSpan].compactMap { $0?.lowerBound }))
    return .skipChildren
  }

  private func visitMacro(_ node: some FreestandingMacroExpansionSyntax)
    -> SyntaxVisitorContinueKind
  {
    guard node.macroName.text == "Preview" else { return .skipChildren }
    let name = node.arguments.first.flatMap { $0.label == nil ? $0.expression : nil }
    let offset = node.pound.byteSpan.lowerBound
    found.append(
      Found(
        kind: .macro, displayName: name?.as(StringLiteralExprSyntax.self)?.representedLiteralValue,
        offset: offset, vitalOffsets: [offset], expansion: PreviewExpansion(of: node)))
    return .skipChildren
  }
}

extension URL {
  /// Whether the file has a preview in its code, and not just in a comment or a string.
  var declaresPreviews: Bool {
    guard mentions(["#Preview", "PreviewProvider"]), let data = try? contents() else {
      return false
    }
    let tree = SourceFileSyntax(bytes: [UInt8](data))
    // A syntax error can hide one, and is to be reported. So can a protocol of the project's own.
    let protocols = tree.statements.compactMap {
      $0.item.as(ProtocolDeclSyntax.self)?.inheritanceClause
    }
    return !PreviewFinder.previews(in: tree).isEmpty || tree.hasError
      || protocols.contains {
        $0.inheritedTypes.contains { $0.type.simpleName == "PreviewProvider" }
      }
  }
}
