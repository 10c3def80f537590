import StillsLook

/// The items of a menu, on a panel beside the control that a step has opened it from.
package struct OpenMenu: View {
  private let items: AnyView
  /// From the corner of the safe area.
  private let source: CGRect

  package init(_ items: any View, from source: CGRect) {
    self.items = AnyView(items)
    self.source = source
  }

  package var body: some View {
    let look = Look.current.menu
    let outline = RoundedRectangle(cornerRadius: look.cornerRadius)
    MenuLayout(source: source) {
      ViewThatFits(in: .vertical) {
        rows
        ScrollView { rows }
      }
      .frame(width: look.width)
      .clipShape(outline)
      .onGlass(Look.current.hasGlass ? .panel : nil, in: outline)
      .background {
        if !Look.current.hasGlass {
          outline.fill(Color(system: .tertiaryGroupedBackground))
            .shadow(color: .black.opacity(look.shadowOpacity), radius: look.shadowRadius)
        }
      }
      .control("OpenMenu")
    }
    .environment(\.controlContext, .menu)
    .environment(\.isElevated, true)
    .defaultFont(.body)
    .systemLook()
  }

  private var rows: some View {
    let look = Look.current.menu
    return VStack(spacing: 0) {
      Group(subviews: items) { subviews in
        ForEach(subviews) { item in
          if item.entry.element.node.view is Divider {
            Color(system: .quaternaryFill).frame(height: look.dividerHeight)
          } else if item[SectionTrait.self]?.part == .header {
            row(item.font(.footnote).foregroundStyle(.secondary))
          } else {
            if item.id != subviews.first?.id, !Look.current.hasGlass { Divider() }
            row(item)
          }
        }
      }
    }
    .labelStyle(MenuLabelStyle())
    .imageScale(.medium)
    .padding(.vertical, look.endPadding)
  }

  private func row(_ content: some View) -> some View {
    content.frame(maxWidth: .infinity, alignment: .leading)
      .padding(.horizontal, Look.current.menu.margin)
      .padding(.vertical, Look.current.menu.rowPadding)
  }
}

private struct MenuLabelStyle: LabelStyle {
  func makeBody(configuration: Configuration) -> some View {
    HStack(spacing: Look.current.menu.iconSpacing) {
      if Look.current.hasGlass { configuration.icon }
      configuration.title.frame(maxWidth: .infinity, alignment: .leading)
      if !Look.current.hasGlass { configuration.icon }
    }
  }
}

/// Under the source if there is room, else over it, and always inside the safe area.
private struct MenuLayout: Layout {
  let source: CGRect

  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    proposal.replacingUnspecifiedDimensions()
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()
  ) {
    let gap = Look.current.menu.gap
    let room = bounds.insetBy(dx: gap, dy: gap)
    let offer = ProposedViewSize(room.size)
    let size = subviews[0].sizeThatFits(offer)
    let fitsBelow = source.maxY + gap + size.height <= room.maxY
    let y = fitsBelow ? source.maxY + gap : source.minY - gap - size.height
    // A row has its value, and so its menu, at its end.
    let wanted = max(source.midX - size.width / 2, source.maxX - size.width)
    let x = min(wanted, room.maxX - size.width)
    subviews[0].place(at: CGPoint(x: max(room.minX, x), y: max(room.minY, y)), proposal: offer)
  }
}
