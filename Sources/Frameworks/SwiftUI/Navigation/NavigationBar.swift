import StillsLook

/// The way back from a pushed screen.
struct BackLink: InertModifier, Responding {
  let title: Text?
  let action: DismissAction

  func responder(at node: Node) -> Responder? {
    Responder(.tap { action() }, role: "BackButton", label: Text(verbatim: "Back"))
  }
}

/// The bar at the top of a screen: a row of items, then a large title and a search field.
struct NavigationBar: View {
  @Environment(\.self) private var environment: EnvironmentValues
  let bars: ScreenBars
  let items: ToolbarItems
  let back: BackLink?
  let hasLargeTitle: Bool
  let searchPlace: SearchField.Place?
  let toggleSidebar: (@MainActor () -> Void)?

  static let margin: CGFloat = Look.current.navigationBar.margin
  static var itemSpacing: CGFloat { Look.current.navigationBar.itemSpacing }
  /// A longer title gives way to "Back".
  private static let longestBackTitle: Int = Look.current.navigationBar.longestBackTitle

  var body: some View {
    VStack(spacing: 0) {
      if bars.search?.hidesTitle != true || searchPlace == .trailing {
        if Look.current.hasGlass { glassRow } else { row }
        if hasLargeTitle, bars.titleMode != .inlineLarge {
          // With these the baseline is 36 points down a part of 52.
          largeTitles.padding(.top, Look.current.navigationBar.largeTitleTop).padding(
            .bottom, Look.current.navigationBar.largeTitleBottom
          )
          .frame(minWidth: 0, maxWidth: .infinity, alignment: .leading)
        }
      }
      if let search = bars.search, searchPlace == .drawer {
        SearchBar(field: search).systemLook(colorScheme: scheme)
      }
    }
    .padding(.top, topOffset)
    .dimmingTint(if: bars.dimsTint)
    .modifier(BarMarginModifier())
    .control("NavigationBar")
  }

  /// Over a large title, the items share the row of a tablet's tabs.
  private var topOffset: CGFloat {
    if environment.tabBarPlacement == .topBar, !bars[.tab].isHidden, hasLargeTitle,
      bars.titleMode != .inlineLarge, !items.has(.principal), bars.search == nil
    {
      let tabs = Look.current.tabBar
      return -(tabs.padItemHeight + 2 * tabs.padInset + 2 * tabs.padMargin)
    }
    return environment.verticalSizeClass == .compact ? Look.current.navigationBar.landscapeTop : 0
  }

  private var scheme: ColorScheme? { bars[.navigation].shownColorScheme }

  private var row: some View {
    BarRowLayout {
      HStack(spacing: Self.itemSpacing) {
        if let toggleSidebar { symbolButton("sidebar.left", action: toggleSidebar) }
        if let back { backButton(back).modifier(back) }
        items[.leading]
        if hasLargeTitle, bars.titleMode == .inlineLarge { largeTitle }
      }
      middle
      HStack(spacing: Self.itemSpacing) {
        items[.trailing]
        if items.has(.overflow) { symbolButton("ellipsis.circle") {} }
      }
    }
    .frame(height: rowHeight)
    .modifier(IslandOverlapModifier(isOnScreenEdge: !environment.isElevated))
  }

  private var glassRow: some View {
    let look = Look.current.glassBar
    return BarRowLayout {
      HStack(spacing: Self.itemSpacing) {
        if let toggleSidebar { glassButton(action: toggleSidebar) { symbol("sidebar.left") } }
        if let back {
          glassButton(action: { back.action() }) {
            backMark.offset(x: Look.current.navigationBar.backMarkOffset)
          }
          .modifier(back)
        }
        GlassItems(items: items.all(in: .leading))
        if hasLargeTitle, bars.titleMode == .inlineLarge { largeTitle }
      }
      middle
      HStack(spacing: Self.itemSpacing) {
        GlassItems(items: items.all(in: .trailing))
        if items.has(.overflow) { glassButton(action: {}) { symbol("ellipsis") } }
        if let search = bars.search, searchPlace == .trailing {
          FloatingSearchField(field: search).frame(
            maxWidth: search.isMinimized ? nil : look.searchWidth)
        }
      }
    }
    .frame(height: look.itemHeight)
    .sharingGlass()
    .padding(.bottom, look.spaceBelowItems)
    .frame(height: rowHeight, alignment: .bottom)
  }

  /// The system's own buttons have a pane each, and never take the tint.
  private func glassButton(
    action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> some View
  ) -> some View {
    systemButton(action: action, label: label).tint(Color.primary)
      .frame(width: Look.current.glassBar.itemHeight, height: Look.current.glassBar.itemHeight)
      .onGlass(.bar, in: .circle)
      .colorScheme(scheme ?? environment.colorScheme)
  }

  private var middle: some View {
    VStack(spacing: 0) {
      HStack(spacing: Look.current.navigationBar.markSpacing) {
        if items.has(.principal) { items[.principal] } else if !hasLargeTitle { inlineTitle }
      }
      if !hasLargeTitle { subtitle(preferring: .subtitle) }
    }
  }

  private var largeTitles: some View {
    let look = Look.current.glassBar
    let hasSubtitle =
      items.has(.largeSubtitle, .subtitle)
      || bars.subtitle?.string(in: environment).isEmpty == false
    return VStack(alignment: .leading, spacing: 0) {
      if items.has(.largeTitle) { items[.largeTitle] } else { largeTitle }
      subtitle(preferring: items.has(.largeSubtitle) ? .largeSubtitle : .subtitle).offset(
        y: -look.subtitleOverlap)
    }
    .offset(y: hasSubtitle ? -look.subtitleLift : 0)
  }

  @ViewBuilder private func subtitle(preferring region: ToolbarItemPlacement.Region) -> some View {
    if items.has(region) {
      items[region]
    } else if let subtitle = bars.subtitle, !subtitle.string(in: environment).isEmpty {
      subtitle.unstyled.font(.caption).foregroundStyle(.secondary).lineLimit(1).fixedSize(
        horizontal: false, vertical: true
      )
      .frame(height: Look.current.glassBar.subtitleHeight)
      .dynamicTypeSize(DynamicTypeSize.inBars)
      .systemLook(colorScheme: scheme)
    }
  }

  private var rowHeight: CGFloat {
    if environment.isElevated { return Look.current.navigationBar.sheetHeight }
    if environment.horizontalSizeClass == .regular, environment.verticalSizeClass == .regular {
      return Look.current.navigationBar.padHeight
    }
    return Look.current.navigationBar.height
  }

  private func titleAttributes(isLarge: Bool) -> [NSAttributedString.Key: Any]? {
    AppearanceProxy.existing(UINavigationBar.self)?.titleAttributes(isLarge: isLarge, atEdge: true)
  }

  private var largeTitle: some View {
    bars.title?.unstyled.textStyle(of: titleAttributes(isLarge: true)).font(.largeTitle.bold())
      .lineLimit(1).systemLook(colorScheme: scheme)
  }

  private var inlineTitle: some View {
    Group {
      bars.title?.unstyled.textStyle(of: titleAttributes(isLarge: false)).font(.headline).lineLimit(
        1)
      if bars.hasTitleMenu || items.has(.titleMenu) {
        Image(systemName: "chevron.down.circle.fill").font(.subheadline).foregroundStyle(.tertiary)
      }
    }
    .dynamicTypeSize(DynamicTypeSize.inBars)
    .systemLook(colorScheme: scheme)
  }

  private func backButton(_ back: BackLink) -> some View {
    let length = back.title?.string(in: environment).count
    let title = (length ?? .max) <= Self.longestBackTitle ? back.title : Text(verbatim: "Back")
    return systemButton(action: { back.action() }) {
      HStack(spacing: Look.current.navigationBar.markSpacing) {
        backMark
        if bars.role != .editor { title?.unstyled.font(.body).lineLimit(1) }
      }
    }
    .padding(.leading, Look.current.navigationBar.backMarkOffset)
  }

  private var backMark: some View {
    let look = Look.current.navigationBar
    return Strokes.backward.mark(
      width: look.backMarkWidth, height: look.backMarkHeight, thickness: look.backMarkThickness)
  }

  private func symbol(_ name: String) -> some View {
    Image(systemName: name).font(.body).imageScale(.large)
  }

  private func symbolButton(_ name: String, action: @escaping @MainActor () -> Void) -> some View {
    systemButton(action: action) { symbol(name) }
  }

  private func systemButton(
    action: @escaping @MainActor () -> Void, @ViewBuilder label: () -> some View
  ) -> some View {
    Button(action: action, label: label)
      .dynamicTypeSize(DynamicTypeSize.inBars)
      .systemLook(colorScheme: scheme)
  }
}

/// Keeps a bar's content off its sides, by more on a wide screen.
private struct BarMarginModifier: LayoutModifier {
  private func insets(for proposal: ProposedViewSize) -> EdgeInsets {
    let look = Look.current.navigationBar
    return EdgeInsets(
      .horizontal, proposal.width ?? 0 < look.narrowestWideScreen ? look.margin : look.wideMargin)
  }

  func size(for proposal: ProposedViewSize, child: Element) -> CGSize {
    let insets = insets(for: proposal)
    return child.size(for: proposal.inset(by: insets)).outset(by: insets)
  }

  func placement(of child: Element, in size: CGSize, proposal: ProposedViewSize) -> Placement {
    let insets = insets(for: proposal)
    return Placement(
      child, proposal: proposal.inset(by: insets), at: CGPoint(x: insets.leading, y: 0))
  }
}

/// On a phone with a Dynamic Island, the bar starts a little above the safe area.
private struct IslandOverlapModifier: LayoutModifier {
  let isOnScreenEdge: Bool

  private static let smallestIslandInset: CGFloat = Look.current.navigationBar.smallestIslandInset

  func size(for proposal: ProposedViewSize, child: Element) -> CGSize {
    var size = child.size(for: proposal)
    let screen = child.node.graph.screen.safeArea
    if isOnScreenEdge, screen.inner.minY - screen.outer.minY >= Self.smallestIslandInset {
      size.height -= Look.current.navigationBar.islandOverlap
    }
    return size
  }

  func placement(of child: Element, in size: CGSize, proposal: ProposedViewSize) -> Placement {
    Placement(child, proposal: proposal, alignment: .bottom, in: ViewDimensions(size: size))
  }
}

/// Leading items, a title and trailing items. The title is centred as far as the items let it.
private struct BarRowLayout: Layout {
  private static let gap: CGFloat = Look.current.navigationBar.titleSpacing

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    let ideal = subviews.reduce(0) { $0 + $1.sizeThatFits(.unspecified).width + Self.gap }
    return CGSize(width: proposal.width ?? ideal, height: proposal.height ?? 0)
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()
  ) {
    func width(of index: Int, within limit: CGFloat) -> CGFloat {
      min(max(0, limit), subviews[index].sizeThatFits(offer(limit)).width)
    }
    func offer(_ width: CGFloat) -> ProposedViewSize {
      ProposedViewSize(width: max(0, width), height: bounds.height)
    }
    func place(_ index: Int, x: CGFloat, anchor: UnitPoint, within limit: CGFloat) {
      subviews[index].place(
        at: CGPoint(x: x, y: bounds.midY), anchor: anchor, proposal: offer(limit))
    }
    let leadingNeed = min(bounds.width / 2, subviews[0].sizeThatFits(.unspecified).width)
    let trailing = width(of: 2, within: bounds.width - leadingNeed)
    let leading = width(of: 0, within: bounds.width - trailing)
    let start = bounds.minX + (leading > 0 ? leading + Self.gap : 0)
    let end = bounds.maxX - (trailing > 0 ? trailing + Self.gap : 0)
    let title = width(of: 1, within: end - start)
    place(0, x: bounds.minX, anchor: .leading, within: bounds.width - trailing)
    place(
      1, x: max(start, min(bounds.midX - title / 2, end - title)), anchor: .leading,
      within: end - start)
    place(2, x: bounds.maxX, anchor: .trailing, within: bounds.width - leadingNeed)
  }
}
