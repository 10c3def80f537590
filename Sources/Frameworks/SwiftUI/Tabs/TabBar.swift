import StillsLook
import UIKit

/// The selected tab, with the bar of all tabs.
struct TabBarContainer: View {
  @State private var bars: PreferenceChannel<ScreenBars> = PreferenceChannel()
  let tabs: Tabs
  let isAdaptable: Bool

  var body: some View {
    tabs.shown
      .fillingScreen()
      .sendingPreference(to: bars)
      .modifier(TabBarModifier(tabs: tabs, isAdaptable: isAdaptable, channel: bars))
      .background(Color(system: .background))
  }
}

private struct TabBarModifier: ViewModifier {
  @Environment(\.self) private var environment: EnvironmentValues
  let tabs: Tabs
  let isAdaptable: Bool
  let channel: PreferenceChannel<ScreenBars>

  func body(content: Content) -> some View {
    let style = channel.value[.tab]
    // Apps with a bar of their own hide the system's through its appearance proxy.
    let isHidden = style.isHidden || AppearanceProxy.existing(UITabBar.self)?.isHidden == true
    let isOnTop =
      environment.horizontalSizeClass == .regular && environment.verticalSizeClass == .regular
    let hasSidebar = isAdaptable && isOnTop && environment.tabSidebar.placement == .sidebar
    let placement: TabBarPlacement = hasSidebar ? .sidebar : isOnTop ? .topBar : .bottomBar

    let hasGlass = Look.current.hasGlass
    let isInSearchTab = hasGlass && !isOnTop && !isHidden && tabs.searchTab == tabs.selected
    let leavesSearchToItsTab = hasGlass && tabs.searchTab.map { $0 != tabs.selected } == true
    let accessory = hasGlass && !isHidden ? environment.tabAccessory : nil
    let hasBottom = !isOnTop && !isHidden || accessory != nil

    content.environment(\.tabBarPlacement, placement)
      .environment(\.isInSearchTab, isInSearchTab)
      .environment(\.tabAccessory, nil)
      // A search tab takes for itself the field that is given to all tabs.
      .transformEnvironment(\.search) { if leavesSearchToItsTab { $0 = nil } }
      .bar(on: .top, style: isOnTop && !isHidden && !hasSidebar ? style : nil) {
        styled(FloatingTabBar(tabs: tabs, isAdaptable: isAdaptable))
      }
      .bar(on: .bottom, style: hasBottom ? style : nil, like: UITabBar.self) {
        if hasGlass {
          let search = isInSearchTab ? channel.value.search : nil
          VStack(spacing: Look.current.glassTabBar.spacing) {
            if let accessory { TabAccessory(content: accessory) }
            if !isOnTop {
              styled(GlassTabBar(tabs: tabs, search: search?.isInDrawer == true ? nil : search))
            }
          }
          .modifier(FloatingModifier(distance: Look.current.glassTabBar.margin))
        } else {
          styled(TabBar(tabs: tabs))
        }
      }
      .systemBar(on: .leading) {
        if hasSidebar, !isHidden {
          HStack(spacing: 0) { Sidebar { TabSidebar(tabs: tabs) } }
        }
      }
  }

  private func styled(_ bar: some View) -> some View {
    bar.lineLimit(1)
      .dynamicTypeSize(.large)
      .systemLook(colorScheme: channel.value[.tab].shownColorScheme)
      .dimmingTint(if: channel.value.dimsTint)
      .control("TabBar")
  }
}

/// A phone's row of icons and titles.
private struct TabBar: View {
  @Environment(\.verticalSizeClass) private var verticalSizeClass: UserInterfaceSizeClass?
  let tabs: Tabs

  private static let capacity: Int = Look.current.tabBar.capacity

  var body: some View {
    let all = Array(tabs.groupsInBar.joined())
    let shown = all.prefix(all.count > Self.capacity ? Self.capacity - 1 : all.count)
    HStack(spacing: 0) {
      ForEach(shown, id: \.self) { index in
        let tab = tabs.all[index]
        TabLabel(tab: tab, isSelected: index == tabs.selected) {
          item(title: $0, icon: $1, badge: tab[BadgeTrait.self])
        }
        .responding(as: tabs.responder(for: index))
      }
      if shown.count < all.count {
        item(title: Text(verbatim: "More"), icon: Image(systemName: "ellipsis"), badge: nil)
          .modifier(TabColorModifier(isSelected: !shown.contains(tabs.selected)))
      }
    }
    .frame(
      height: verticalSizeClass == .compact
        ? Look.current.tabBar.compactHeight : Look.current.tabBar.height)
  }

  private func item(title: Text?, icon: Image?, badge: Text?) -> some View {
    ZStack {
      if verticalSizeClass == .compact {
        HStack(spacing: Look.current.tabBar.compactSpacing) {
          TabIcon(image: icon, size: Look.current.tabBar.compactIconSize)
            .overlay(alignment: .topTrailing) {
              TabBadge(text: badge).offset(
                x: Look.current.tabBar.compactBadgeOffsetX,
                y: Look.current.tabBar.compactBadgeOffsetY)
            }
          title.font(.system(size: Look.current.tabBar.compactTitleSize))
        }
      } else {
        TabIcon(image: icon, size: Look.current.tabBar.iconSize).frame(
          width: 0, height: 0
        ).offset(y: Look.current.tabBar.iconOffset)
        title.font(.system(size: Look.current.tabBar.titleSize, weight: .medium))
          .frame(maxHeight: .infinity, alignment: .bottom).padding(.bottom, 2)
        TabBadge(text: badge).frame(width: 0, alignment: .leading).offset(
          x: Look.current.tabBar.badgeOffsetX, y: Look.current.tabBar.badgeOffsetY)
      }
    }
    .frame(minWidth: 0, maxWidth: .infinity, maxHeight: .infinity)
  }
}

/// A tablet's capsule of titles.
private struct FloatingTabBar: View {
  let tabs: Tabs
  let isAdaptable: Bool

  var body: some View {
    HStack(spacing: 0) {
      if isAdaptable { item(isSelected: false) { Image(systemName: "sidebar.left") } }
      ForEach(tabs.groupsInBar, id: \.self) { group in
        if isAdaptable, let section = tabs.all[group[0]][TabOptions.self].section {
          item(isSelected: group.contains(tabs.selected)) { section.header }
        } else {
          ForEach(group, id: \.self, content: tab)
        }
      }
    }
    .padding(Look.current.tabBar.padInset)
    .background(Look.current.hasGlass ? .clear : Color(system: .tertiaryFill), in: .capsule)
    .onGlass(Look.current.hasGlass ? .bar : nil, in: .capsule)
    .padding(.vertical, Look.current.tabBar.padMargin)
  }

  private func tab(at index: Int) -> some View {
    let tab = tabs.all[index]
    let isSelected = index == tabs.selected
    return TabLabel(tab: tab, isSelected: isSelected) { title, icon in
      item(isSelected: isSelected) { if let title { title } else { icon } }
        .overlay(alignment: .topTrailing) { TabBadge(text: tab[BadgeTrait.self]) }
    }
    .responding(as: tabs.responder(for: index))
  }

  private func item(isSelected: Bool, @ViewBuilder label: () -> some View) -> some View {
    ZStack(content: label)
      .font(.body.weight(.medium))
      .foregroundStyle(isSelected ? AnyShapeStyle(.tint) : AnyShapeStyle(Color.primary))
      .padding(.horizontal, Look.current.tabBar.padItemPadding)
      .frame(height: Look.current.tabBar.padItemHeight)
      .background(
        isSelected
          ? Color(system: Look.current.hasGlass ? .secondaryFill : .tertiaryBackground) : .clear,
        in: .capsule)
  }
}
