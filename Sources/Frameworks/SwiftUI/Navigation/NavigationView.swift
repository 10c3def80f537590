/// The older navigation container, in which each view of the content is a column.
public struct NavigationView<Content: View>: UnaryView {
  @Environment(\.self) private var environment: EnvironmentValues
  package let content: Content

  public init(@ViewBuilder content: () -> Content) {
    self.content = content()
  }

  public var body: some View {
    let isStack = environment[IsStackKey.self] || environment.horizontalSizeClass != .regular
    Group(subviews: content.part("NavigationView.content")) { columns in
      if isStack {
        ScreenStack(root: AnyView(columns.first))
      } else {
        SplitColumns(
          sidebar: AnyView(columns.first),
          content: columns.count > 2 ? AnyView(columns.dropFirst().first) : nil,
          detail: AnyView(columns.dropFirst().last))
      }
    }
  }
}

private struct IsStackKey: EnvironmentKey {
  static let defaultValue: Bool = false
}

/// Whether a navigation view has columns on a wide screen.
public protocol NavigationViewStyle {}

public struct DefaultNavigationViewStyle: NavigationViewStyle { public init() {} }
public struct StackNavigationViewStyle: NavigationViewStyle { public init() {} }
public struct ColumnNavigationViewStyle: NavigationViewStyle { public init() {} }
public struct DoubleColumnNavigationViewStyle: NavigationViewStyle { public init() {} }

extension NavigationViewStyle where Self == DefaultNavigationViewStyle {
  public static var automatic: Self { Self() }
}

extension NavigationViewStyle where Self == StackNavigationViewStyle {
  public static var stack: Self { Self() }
}

extension NavigationViewStyle where Self == ColumnNavigationViewStyle {
  public static var columns: Self { Self() }
}

package struct NavigationViewStyleModifier: EnvironmentModifier {
  package let style: any NavigationViewStyle

  package func apply(to environment: inout EnvironmentValues) {
    environment[IsStackKey.self] = style is StackNavigationViewStyle
  }
}

extension View {
  public func navigationViewStyle(_ style: some NavigationViewStyle) -> some View {
    modifier(NavigationViewStyleModifier(style: style))
  }
}
