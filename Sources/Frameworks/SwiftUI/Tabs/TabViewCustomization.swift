/// How a person has rearranged the tabs of a sidebar. Nobody has, in a still picture.
public struct TabViewCustomization: Codable, Equatable, RawRepresentable, Sendable {
  public private(set) var rawValue: String = ""

  public init() {}

  public init?(rawValue: String) {
    self.rawValue = rawValue
  }

  public mutating func resetSectionOrder() { rawValue = "" }
  public mutating func resetVisibility() { rawValue = "" }
}

extension AppStorage where Value == TabViewCustomization {
  public init(_ key: String, store: UserDefaults? = nil) {
    self.init(wrappedValue: TabViewCustomization(), key, store: store)
  }
}

/// Tabs are drawn as a bar, which shows nothing of the sidebar.
package enum TabSidebarModifier: InertModifier {
  case customization(Binding<TabViewCustomization>?)
  case header(any View)
  case footer(any View)
  case bottomBar(any View)
}

extension View {
  public func tabViewCustomization(_ customization: Binding<TabViewCustomization>?) -> some View {
    modifier(TabSidebarModifier.customization(customization))
  }

  public func tabViewSidebarHeader(@ViewBuilder content: () -> some View) -> some View {
    modifier(TabSidebarModifier.header(content()))
  }

  public func tabViewSidebarFooter(@ViewBuilder content: () -> some View) -> some View {
    modifier(TabSidebarModifier.footer(content()))
  }

  public func tabViewSidebarBottomBar(@ViewBuilder content: () -> some View) -> some View {
    modifier(TabSidebarModifier.bottomBar(content()))
  }
}
