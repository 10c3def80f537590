import SwiftSyntax

/// A statement that may do nothing but call into a missing module, such as `Analytics.log(name)`.
///
/// Nobody uses its result, so it can only show through what it is handed. Its replacement
/// evaluates that, and warns unless all of it is plain values.
struct ForeignCall {
  /// The name that has to be missing: the one it starts with, or that of the property's type.
  let root: String
  /// What is left of the statement without `try?`, `await` and `_ =`.
  let expression: ExprSyntax
  private let arguments: [ExprSyntax]

  static func sites(in statements: CodeBlockItemListSyntax, owner: Syntax, name: String)
    -> [CutSite]
  {
    let finder = StatementFinder(viewMode: .sourceAccurate)
    finder.walk(statements)
    return finder.found.compactMap { site(for: $0, owner: owner, name: name) }
  }

  static func site(for statement: ExprSyntax, owner: Syntax, name: String) -> CutSite? {
    guard let call = ForeignCall(statement, in: owner) else { return nil }
    return CutSite(
      kind: .call, name: "a call of \(call.root) in \(name)", node: Syntax(call.expression),
      owner: owner, scopes: [call.expression.byteSpan],
      edits: [TextEdit(call.expression, CutReplacement.skip)], call: call)
  }

  /// Apple's own frameworks are never taken for a closed one: their calls can show.
  static func isApples(_ name: String) -> Bool {
    name.prefixMatch(of: /(UI|NS|C[AFGIT])[A-Z]|[a-z]+_/) != nil
  }

  private init?(_ statement: ExprSyntax, in owner: Syntax) {
    var parts = statement.as(SequenceExprSyntax.self).map { Array($0.elements) } ?? [statement]
    let assigns = parts.count == 3 && parts[1].is(AssignmentExprSyntax.self)
    if assigns, parts[0].is(DiscardAssignmentExprSyntax.self) { parts.removeFirst(2) }
    // An error that is thrown is a result.
    let throwsOn = parts[0].as(TryExprSyntax.self).map { $0.questionOrExclamationMark == nil }
    guard parts.count == 1 || assigns, throwsOn != true else { return nil }
    let target = Self.withoutEffects(parts[0])
    guard parts.count == 3 || target.is(FunctionCallExprSyntax.self),
      let chain = Chain(target), let first = chain.root
    else { return nil }
    let isLocal = !chain.startsWithSelf && Self.binds(first, in: owner)
    guard !isLocal else { return nil }
    root = Self.typeName(ofProperty: first, around: owner) ?? first
    expression = parts.count == 3 ? statement : target
    arguments = chain.arguments + parts.dropFirst(2)
  }

  /// `missing` are the names that can't be found. An argument that starts with one is the module's too.
  func replacement(missing: Set<String>) -> String {
    let values = arguments.flatMap { Self.ownValues(in: $0, missing: missing) }
    return "\(CutSite.cutMark).call(\(values.map { "(\($0.flattened))" }.joined(separator: ", ")))"
  }

  private static func ownValues(in argument: ExprSyntax, missing: Set<String>) -> [ExprSyntax] {
    // Any closure makes the replacement warn, and this one's code would need the module's types.
    if argument.is(ClosureExprSyntax.self) {
      return [ExprSyntax(ClosureExprSyntax(statements: []))]
    }
    let parts: [ExprSyntax]? =
      if argument.is(NilLiteralExprSyntax.self) {
        []
      } else if let array = argument.as(ArrayExprSyntax.self) {
        array.elements.map(\.expression)
      } else if let table = argument.as(DictionaryExprSyntax.self) {
        table.content.as(DictionaryElementListSyntax.self)?.flatMap { [$0.key, $0.value] } ?? []
      } else if let chain = Chain(argument), chain.root.map(missing.contains) ?? true {
        chain.arguments
      } else {
        nil
      }
    return parts?.flatMap { ownValues(in: $0, missing: missing) } ?? [argument]
  }

  private static func withoutEffects(_ expression: ExprSyntax) -> ExprSyntax {
    let inner =
      expression.as(TryExprSyntax.self)?.expression
      ?? expression.as(AwaitExprSyntax.self)?.expression
    return inner.map(withoutEffects) ?? expression
  }

  private static func binds(_ name: String, in owner: Syntax) -> Bool {
    owner.tokens(viewMode: .sourceAccurate).contains { token in
      token.text == name
        && [.identifierPattern, .functionParameter, .closureShorthandParameter, .closureParameter]
          .contains(token.parent?.kind)
    }
  }

  private static func typeName(ofProperty name: String, around owner: Syntax) -> String? {
    let members = owner.enclosingGroup?.memberBlock.members ?? []
    let bindings = members.flatMap { $0.decl.as(VariableDeclSyntax.self)?.bindings ?? [] }
    guard let binding = bindings.first(where: { $0.pattern.flattened == name }) else { return nil }
    let written = binding.typeAnnotation?.type.tokens(viewMode: .sourceAccurate).first {
      $0.text != "any"
    }
    return written?.text ?? binding.initializer.flatMap { Chain($0.value)?.root }
  }
}

/// Names, calls and subscripts that follow each other, none of them with an address.
private struct Chain {
  /// Nil after a leading dot.
  var root: String?
  var startsWithSelf: Bool = false
  var arguments: [ExprSyntax] = []

  init?(_ expression: ExprSyntax) {
    if let name = expression.as(DeclReferenceExprSyntax.self) {
      root = name.baseName.identifierText
    } else if let member = expression.as(MemberAccessExprSyntax.self) {
      guard let base = member.base else { return }
      guard let chain = Chain(base) else { return nil }
      self = chain
      if root == "self" { (root, startsWithSelf) = (member.declName.baseName.identifierText, true) }
    } else {
      let call = expression.as(FunctionCallExprSyntax.self)
      let lookup = expression.as(SubscriptCallExprSyntax.self)
      let base =
        call?.calledExpression ?? lookup?.calledExpression
        ?? expression.as(OptionalChainingExprSyntax.self)?.expression
        ?? expression.as(ForceUnwrapExprSyntax.self)?.expression
      let trailing = [call?.trailingClosure ?? lookup?.trailingClosure].compactMap {
        ExprSyntax($0)
      }
      let own = (call?.arguments ?? lookup?.arguments ?? []).map(\.expression) + trailing
      guard let chain = base.flatMap(Chain.init),
        !own.contains(where: { $0.is(InOutExprSyntax.self) })
      else { return nil }
      self = chain
      arguments += own
    }
  }
}

/// Finds the expressions that are statements. One that is a function's result fails to compile as
/// a `ForeignCall`, but a closure would just take on another type.
private final class StatementFinder: SyntaxVisitor {
  var found: [ExprSyntax] = []

  override func visit(_ node: CodeBlockItemSyntax) -> SyntaxVisitorContinueKind {
    let closure = node.ancestors.lazy.compactMap { $0.as(ClosureExprSyntax.self) }.first
    let mayBeResult = closure.map { $0.statements.count == 1 && !BodySiteFinder.isAction($0) }
    if mayBeResult != true, let expression = node.item.as(ExprSyntax.self) {
      found.append(expression)
    }
    return .visitChildren
  }
}
