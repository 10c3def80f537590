/// Makes a new view from another.
@MainActor @preconcurrency
public protocol ViewModifier {
  associatedtype Body: View
  typealias Content = _ViewModifier_Content<Self>
  @ViewBuilder @MainActor @preconcurrency func body(content: Content) -> Body
}

extension ViewModifier {
  public func concat<Next>(_ modifier: Next) -> ModifiedContent<Self, Next> {
    ModifiedContent(content: self, modifier: modifier)
  }
}

nonisolated extension View {
  nonisolated public func modifier<Modifier>(_ modifier: Modifier) -> ModifiedContent<
    Self, Modifier
  > {
    ModifiedContent(content: self, modifier: modifier)
  }
}

/// Stands, in a modifier's body, for the view that is modified.
public struct _ViewModifier_Content<Modifier: ViewModifier> {
  package let view: AnyView

  package init(_ view: AnyView) {
    self.view = view
  }
}

extension _ViewModifier_Content: PrimitiveView {
  package func entries(in node: Node, limit: Int) -> EntryList {
    node.child { view.content }.entries(limit: limit)
  }

  package static func isUnit(content: Bool) -> Bool { content }
  package func isSame(as other: Self) -> Bool { view.isSame(as: other.view) }
}

/// Runs a modifier's body, with the modifier's own state and environment.
package struct ModifierBody<Modifier: ViewModifier>: View {
  @Dynamic package var modifier: Modifier
  let content: Modifier.Content

  package var body: some View { modifier.body(content: content) }
}

/// A modifier that changes nothing.
public struct EmptyModifier: ViewModifier, Sendable {
  public static let identity: EmptyModifier = EmptyModifier()

  nonisolated public init() {}

  public func body(content: Content) -> some View { content }
}

/// A modifier that becomes another one once the environment is known.
public protocol EnvironmentalModifier: ViewModifier {
  associatedtype ResolvedModifier: ViewModifier
  func resolve(in environment: EnvironmentValues) -> ResolvedModifier
}

extension EnvironmentalModifier {
  public func body(content: Content) -> some View {
    EnvironmentReader { content.modifier(resolve(in: $0)) }
  }
}
