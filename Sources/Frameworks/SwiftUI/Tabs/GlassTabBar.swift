import StillsLook

/// A phone's floating capsule of tabs, with the search tab beside it.
struct GlassTabBar: View {
  @Environment(\.self) private var environment: EnvironmentValues
  let tabs: Tabs
  /// The field of the search tab, which takes the capsule's place while that tab is selected.
  let search: SearchField?

  private var look: Look.GlassTabBar { Look.current.glassTabBar }
  private var isCompact: Bool { environment.verticalSizeClass == .compact }
  private var height: CGFloat { isCompact ? look.compactHeight : look.height }

  var body: some View {
    let searchTab = tabs.searchTab
    let others = tabs.groupsInBar.joined().filter { $0 != searchTab }
    HStack(spacing: look.spacing) {
      if let search, let first = others.first {
        circle(for: first, side: Look.current.glassBar.bottomItemHeight)
        FloatingSearchField(field: search)
          .environment(\.glassItemHeight, Look.current.glassBar.bottomItemHeight)
      } else if let searchTab {
        capsule(of: others, room: Look.current.tabBar.capacity - 1)
          .frame(minWidth: 0, maxWidth: .infinity, alignment: .leading)
        circle(for: searchTab, side: height)
      } else {
        capsule(of: others, room: Look.current.tabBar.capacity)
      }
    }
    .frame(minWidth: 0, maxWidth: .infinity)
    .frame(height: height)
    .padding(.horizontal, search == nil ? look.margin : Look.current.glassBar.bottomMargin)
  }

  private func capsule(of indices: [Int], room: Int) -> some View {
    let shown = indices.prefix(indices.count > room ? room - 1 : indices.count)
    return OverlappingTabsLayout(pitch: isCompact ? look.compactPitch : look.pitch) {
      ForEach(shown, id: \.self) { index in
        let tab = tabs.all[index]
        let isSelected = index == tabs.selected
        TabLabel(tab: tab, isSelected: isSelected) {
          item(title: $0, icon: $1, badge: tab[BadgeTrait.self], isSelected: isSelected)
        }
        .responding(as: tabs.responder(for: index))
      }
      if shown.count < indices.count {
        let isSelected = indices.dropFirst(shown.count).contains(tabs.selected)
        item(
          title: Text(verbatim: "More"), icon: Image(systemName: "ellipsis"), badge: nil,
          isSelected: isSelected
        )
        .modifier(TabColorModifier(isSelected: isSelected))
      }
    }
    .padding(look.inset)
    .onGlass(indices.isEmpty ? nil : .bar, in: .capsule)
  }

  private func circle(for index: Int, side: CGFloat) -> some View {
    let tab = tabs.all[index]
    return TabLabel(tab: tab, isSelected: index == tabs.selected) { _, icon in
      TabIcon(image: icon, size: Look.current.tabBar.iconSize)
        .frame(width: side, height: side)
        .onGlass(.bar, in: .circle)
        .overlay(alignment: .topTrailing) { TabBadge(text: tab[BadgeTrait.self]) }
    }
    .responding(as: tabs.responder(for: index))
  }

  private func item(title: Text?, icon: Image?, badge: Text?, isSelected: Bool) -> some View {
    let sizes = Look.current.tabBar
    let isDark = environment.colorScheme == .dark
    let selection = Color.primary.opacity(
      isDark ? look.darkSelectionOpacity : look.selectionOpacity)
    let center = look.height / 2
    return ZStack {
      if isCompact {
        HStack(spacing: sizes.compactSpacing) {
          TabIcon(image: icon, size: sizes.compactIconSize)
          title.font(.system(size: sizes.compactTitleSize, weight: .medium))
          TabBadge(text: badge)
        }
      } else {
        let iconOffset = title == nil ? 0 : look.iconCenter - center
        TabIcon(image: icon, size: sizes.iconSize).frame(width: 0, height: 0).offset(y: iconOffset)
        title.font(.system(size: sizes.titleSize, weight: isSelected ? .semibold : .medium))
          .fixedSize(horizontal: false, vertical: true)
          .frame(height: 0, alignment: .centerFirstTextBaseline)
          .alignmentGuide(VerticalAlignment.center) { $0[.firstTextBaseline] }
          .offset(y: look.titleBaseline - center)
        TabBadge(text: badge).frame(width: 0, alignment: .leading)
          .offset(x: sizes.badgeOffsetX, y: iconOffset + sizes.badgeOffsetY - sizes.iconOffset)
      }
    }
    .frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity)
    .background(isSelected ? selection : .clear, in: .capsule)
  }
}

/// Equally wide tabs that overlap a little, and more if a title is long.
private struct OverlappingTabsLayout: Layout {
  let pitch: CGFloat

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    let ideal = pitch * CGFloat(subviews.count) + Look.current.glassTabBar.overlap
    return CGSize(width: min(ideal, proposal.width ?? ideal), height: proposal.height ?? 0)
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()
  ) {
    let look = Look.current.glassTabBar
    let gaps = CGFloat(subviews.count - 1)
    let natural = (bounds.width + look.overlap * gaps) / (gaps + 1)
    let longest = subviews.map { $0.sizeThatFits(.unspecified).width }.max() ?? 0
    let widening = (longest + 2 * look.titlePadding) / (pitch + look.overlap)
    let width = min(bounds.width, natural * min(max(widening, 1), look.mostWidening))
    let step = gaps > 0 ? (bounds.width - width) / gaps : 0
    for (index, subview) in subviews.enumerated() {
      subview.place(
        at: CGPoint(x: bounds.minX + step * CGFloat(index), y: bounds.minY),
        proposal: ProposedViewSize(width: width, height: bounds.height))
    }
  }
}

/// The user's view on a capsule of glass, above the tabs.
struct TabAccessory: View {
  let content: AnyView

  var body: some View {
    let look = Look.current.glassTabBar
    HStack { content }
      .environment(\.tabViewBottomAccessoryPlacement, .expanded)
      .frame(minWidth: 0, maxWidth: .infinity)
      .frame(height: look.accessoryHeight)
      .clipShape(.capsule)
      .onGlass(.bar, in: .capsule)
      .padding(.horizontal, look.margin)
  }
}

extension Tabs {
  /// The last tab, if it is for searching.
  var searchTab: Int? {
    groupsInBar.last?.last.flatMap { all[$0][TabOptions.self].role == .search ? $0 : nil }
  }
}
