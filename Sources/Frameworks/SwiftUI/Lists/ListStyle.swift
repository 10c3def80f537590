/// The look of a list.
public protocol ListStyle {
  /// Not for use outside Stills.
  var _look: _ListKind { get }
}

/// The looks that iOS has for a list. Not for use outside Stills.
public enum _ListKind: Sendable {
  case plain, grouped, insetGrouped, sidebar

  var isInset: Bool { self == .insetGrouped || self == .sidebar }
}

public struct DefaultListStyle: ListStyle {
  public init() {}
  public var _look: _ListKind { .insetGrouped }
}

extension ListStyle where Self == DefaultListStyle {
  public static var automatic: Self { Self() }
}

public struct PlainListStyle: ListStyle {
  public init() {}
  public var _look: _ListKind { .plain }
}

extension ListStyle where Self == PlainListStyle {
  public static var plain: Self { Self() }
}

public struct InsetListStyle: ListStyle {
  public init() {}
  public var _look: _ListKind { .plain }
}

extension ListStyle where Self == InsetListStyle {
  public static var inset: Self { Self() }
}

public struct GroupedListStyle: ListStyle {
  public init() {}
  public var _look: _ListKind { .grouped }
}

extension ListStyle where Self == GroupedListStyle {
  public static var grouped: Self { Self() }
}

public struct InsetGroupedListStyle: ListStyle {
  public init() {}
  public var _look: _ListKind { .insetGrouped }
}

extension ListStyle where Self == InsetGroupedListStyle {
  public static var insetGrouped: Self { Self() }
}

public struct SidebarListStyle: ListStyle {
  public init() {}
  public var _look: _ListKind { .sidebar }
}

extension ListStyle where Self == SidebarListStyle {
  public static var sidebar: Self { Self() }
}

package struct ListStyleModifier: EnvironmentModifier {
  package let style: any ListStyle

  package func apply(to environment: inout EnvironmentValues) {
    environment.listOptions.look = style._look
  }
}

extension View {
  public func listStyle<Style: ListStyle>(_ style: Style) -> some View {
    modifier(ListStyleModifier(style: style))
  }
}
