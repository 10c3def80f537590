import StillsLook

/// A tab's first text and first image, which are all that a bar takes from its label.
struct TabLabel<Look: View>: View {
  let tab: Subview
  let isSelected: Bool
  @ViewBuilder let look: (Text?, Image?) -> Look

  var body: some View {
    ViewProbe(tab[TabItemTrait.self].part("tabItem.label").labelStyle(.titleAndIcon)) { label in
      let title = label.firstView(Text.self)?.unstyled
      let icon = label.firstView(Image.self)
      let proxied = UITabBar.proxiedLook(isSelected: isSelected)
      look(title.map { ProxyTextStyle(proxied?.title).applied(to: $0) }, icon)
        .modifier(TabColorModifier(isSelected: isSelected, proxied: proxied))
        .control("Tab", value: isSelected ? "selected" : nil)
    }
    .background { tab[TabOptions.self].presenter }
  }
}

struct TabColorModifier: ViewModifier {
  let isSelected: Bool
  let proxied: UITabBar.ItemLook?

  func body(content: Content) -> some View {
    let own = proxied?.icon.map { AnyShapeStyle(Color($0)) }
    content.foregroundStyle(own ?? (isSelected ? AnyShapeStyle(.tint) : AnyShapeStyle(idleColor)))
  }

  private var idleColor: Color {
    Look.current.hasGlass ? .primary.opacity(Look.current.glassTabBar.idleOpacity) : .gray
  }
}

extension TabColorModifier {
  /// For a part of the bar that is no tab's label.
  init(isSelected: Bool) {
    self.init(isSelected: isSelected, proxied: UITabBar.proxiedLook(isSelected: isSelected))
  }
}

struct TabBadge: View {
  let text: Text?

  var body: some View {
    text?.unstyled.font(.system(size: Look.current.tabBar.badgeFontSize)).foregroundStyle(
      Color.white
    ).fixedSize()
      .padding(.horizontal, Look.current.tabBar.badgePadding).frame(
        minWidth: Look.current.tabBar.badgeHeight
      ).frame(height: Look.current.tabBar.badgeHeight)
      .background(
        UITabBar.proxiedLook(isSelected: false)?.badge.map(Color.init) ?? .red, in: .capsule)
  }
}

struct TabIcon: View {
  let image: Image?
  let size: CGFloat

  var body: some View {
    ZStack { image }.symbolVariant(.fill).imageScale(.large).fixedSize()
      .environment(\.drawsImagesAsTemplates, true)
      .font(.system(size: size, weight: .medium))
  }
}
