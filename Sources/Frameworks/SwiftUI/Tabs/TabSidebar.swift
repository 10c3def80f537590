import StillsLook

/// What modifiers ask of an adaptable tab view's sidebar.
struct TabSidebarOptions: EnvironmentKey {
  static var defaultValue: TabSidebarOptions { TabSidebarOptions() }

  var placement: AdaptableTabBarPlacement = .automatic
  var customization: TabViewCustomization?
  var header: AnyView?
  var footer: AnyView?
  var bottomBar: AnyView?
  var toolbar: AnyView?
}

/// The bar or the sidebar of an adaptable tab view.
public enum AdaptableTabBarPlacement: Hashable, Sendable {
  case automatic, tabBar, sidebar
}

/// Where the tabs are, as their content is told.
public enum TabBarPlacement: Hashable, Sendable {
  case topBar, sidebar, bottomBar, ornament, pageIndicator
}

public enum ContentToolbarPlacement: Hashable, Sendable {
  case tabViewSidebar
}

extension EnvironmentValues {
  var tabSidebar: TabSidebarOptions {
    get { self[TabSidebarOptions.self] }
    set { self[TabSidebarOptions.self] = newValue }
  }

  private struct TabBarPlacementKey: EnvironmentKey {
    static var defaultValue: TabBarPlacement? { nil }
  }
  public internal(set) var tabBarPlacement: TabBarPlacement? {
    get { self[TabBarPlacementKey.self] }
    set { self[TabBarPlacementKey.self] = newValue }
  }

  public var isTabBarShowingSections: Bool { tabBarPlacement == .sidebar }
}

/// The tabs as a list beside the selected one.
struct TabSidebar: View {
  @Environment(\.tabSidebar) private var options: TabSidebarOptions
  let tabs: Tabs

  var body: some View {
    ScreenStack(root: AnyView(list), toggleSidebar: {})
      .frame(width: Look.current.navigationBar.sidebarWidth)
      .environment(\.horizontalSizeClass, .compact)
      .control("TabSidebar")
  }

  private var list: some View {
    List(selection: Binding<Int?>(get: { tabs.selected }, set: { $0.map(tabs.select) })) {
      options.header
      ForEach(tabs.groups(where: isListed), id: \.self) { group in
        let first = tabs.all[group[0]][TabOptions.self]
        Section {
          ForEach(group, id: \.self) { index in
            row(for: tabs.all[index])
          }
          first.sectionActions
        } header: {
          first.section?.header
        }
      }
      options.footer
    }
    .listStyle(.sidebar)
    .safeAreaInset(edge: .bottom) { options.bottomBar }
    .toolbar { ViewItems(_items: options.toolbar ?? AnyView(EmptyView())) }
  }

  /// A tab's label may be a loose image and text, which must not become two rows.
  private func row(for tab: Subview) -> some View {
    ViewProbe(tab[TabItemTrait.self].labelStyle(.titleAndIcon)) { label in
      Label {
        label.firstView(Text.self)?.unstyled
      } icon: {
        label.firstView(Image.self)
      }
    }
    .badge(tab[BadgeTrait.self])
  }

  private func isListed(_ tab: TabOptions) -> Bool {
    let chosen = tab.customizationID.flatMap { options.customization?[sidebarVisibility: $0] }
    return chosen == .visible || (chosen != .hidden && !tab.hiddenIn.contains(.sidebar))
  }
}

private struct ViewItems: _PrimitiveToolbarContent {
  let _items: AnyView
}

extension View {
  public func defaultAdaptableTabBarPlacement(_ placement: AdaptableTabBarPlacement = .automatic)
    -> some View
  {
    environment(\.tabSidebar.placement, placement)
  }

  public func tabViewCustomization(_ customization: Binding<TabViewCustomization>?) -> some View {
    environment(\.tabSidebar.customization, customization?.wrappedValue)
  }

  public func tabViewSidebarHeader(@ViewBuilder content: () -> some View) -> some View {
    environment(\.tabSidebar.header, AnyView(content()))
  }

  public func tabViewSidebarFooter(@ViewBuilder content: () -> some View) -> some View {
    environment(\.tabSidebar.footer, AnyView(content()))
  }

  public func tabViewSidebarBottomBar(@ViewBuilder content: () -> some View) -> some View {
    environment(\.tabSidebar.bottomBar, AnyView(content()))
  }

  public func contentToolbar(
    for placement: ContentToolbarPlacement,
    @ToolbarContentBuilder content: () -> some ToolbarContent
  ) -> some View {
    environment(\.tabSidebar.toolbar, content().items)
  }

  @_disfavoredOverload
  public func contentToolbar(
    for placement: ContentToolbarPlacement, @ViewBuilder content: () -> some View
  ) -> some View {
    environment(\.tabSidebar.toolbar, ToolbarItemGroup(content: content).items)
  }
}
