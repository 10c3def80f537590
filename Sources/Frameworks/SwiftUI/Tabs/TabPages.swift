import StillsLook

/// The selected page, with a dot for each page.
struct TabPages: View {
  @Environment(\.pageIndexBackground)
  private var background: PageIndexViewStyle.BackgroundDisplayMode
  let tabs: Tabs
  let indexMode: PageTabViewStyle.IndexDisplayMode

  private static let dotSize: CGFloat = Look.current.pageControl.dotSide
  /// Of more pages than this, only those around the selected one get a dot.
  private static let mostDots: Int = Look.current.pageControl.mostDots

  var body: some View {
    tabs.shown.fillingScreen().layoutContainer().clipped().overlay(alignment: .bottom) {
      if indexMode == .always || (indexMode == .automatic && tabs.all.count > 1) { index }
    }
    .responding(as: Responder(.pages(turn)))
  }

  private func turn(by pages: Int) -> Bool {
    guard tabs.all.indices.contains(tabs.selected + pages) else { return false }
    tabs.select(tabs.selected + pages)
    return true
  }

  private var index: some View {
    let count = min(tabs.all.count, Self.mostDots)
    let first = max(0, min(tabs.selected - count / 2, tabs.all.count - count))
    return HStack(spacing: Look.current.pageControl.spacing) {
      ForEach(first..<first + count, id: \.self) { page in
        dot(for: tabs.all[page]).foregroundStyle(color(isCurrent: page == tabs.selected))
      }
    }
    .padding(.horizontal, Look.current.pageControl.padding)
    .frame(height: Look.current.pageControl.height)
    .background(
      background == .always ? Color.gray.opacity(Look.current.pageControl.dimOpacity) : .clear,
      in: .capsule
    )
    .padding(.bottom, Look.current.pageControl.bottomMargin)
    .control("PageIndex", value: "page \(tabs.selected + 1) of \(tabs.all.count)")
  }

  private func color(isCurrent: Bool) -> Color {
    let proxy = AppearanceProxy.existing(UIPageControl.self)
    let own = isCurrent ? proxy?.currentPageIndicatorTintColor : proxy?.pageIndicatorTintColor
    return own.map(Color.init)
      ?? .white.opacity(isCurrent ? 1 : Look.current.pageControl.dimOpacity)
  }

  private func dot(for page: Subview) -> some View {
    ViewProbe(page[TabItemTrait.self].labelStyle(.titleAndIcon)) { label in
      if let icon = label.firstView(Image.self) {
        icon.renderingMode(.template).font(.system(size: Look.current.pageControl.iconSize))
          .fixedSize()
      } else {
        Circle().frame(width: Self.dotSize, height: Self.dotSize)
      }
    }
  }
}
