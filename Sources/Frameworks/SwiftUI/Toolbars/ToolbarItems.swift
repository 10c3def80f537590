import StillsLook

/// The items of all the toolbars of a screen, by where they go.
struct ToolbarItems {
  private let regions: [ToolbarItemPlacement.Region: [Subview]]
  /// The items that aren't drawn, with what they are called.
  let notDrawn: [(name: String, item: Subview)]

  init(_ subviews: SubviewsCollection) {
    regions = Dictionary(grouping: subviews) { $0[ToolbarRegionTrait.self] }
    notDrawn = subviews.compactMap {
      if case .notDrawn(let name) = $0[ToolbarRegionTrait.self] { (name, $0) } else { nil }
    }
  }

  func has(_ wanted: ToolbarItemPlacement.Region...) -> Bool {
    wanted.contains { regions[$0] != nil }
  }

  @MainActor subscript(region: ToolbarItemPlacement.Region) -> some View {
    ForEach(regions[region] ?? []) { $0 }
  }
}

extension ScreenBars {
  /// Every toolbar's items, each in the environment where it was declared.
  @MainActor var declaredItems: some View {
    let schemes = styles.compactMapValues(\.shownColorScheme)
    return ForEach(toolbars.indices, id: \.self) { index in
      toolbars[index].items.transformEnvironment(\.self) {
        $0 = toolbars[index].environment
        $0[BarColorSchemesKey.self] = schemes
      }
    }
  }
}

/// The bar of items at the bottom of a screen.
struct BottomBar: View {
  let items: ToolbarItems

  var body: some View {
    ZStack {
      HStack(spacing: NavigationBar.itemSpacing) { items[.bottom] }
      HStack(spacing: NavigationBar.itemSpacing) { items[.status] }
    }
    .padding(.horizontal, NavigationBar.margin)
    .frame(minWidth: 0, maxWidth: .infinity)
    .frame(height: Look.current.navigationBar.toolbarHeight)
  }
}
