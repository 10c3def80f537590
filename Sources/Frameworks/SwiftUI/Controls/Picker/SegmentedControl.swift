import StillsLook

/// Equal segments on a track, with a thumb under the selected one.
struct SegmentedControl: View {
  @Environment(\.colorScheme) private var scheme: ColorScheme
  let segments: [Subview]
  let selected: Int?
  /// Nil where the segments are controls themselves.
  var choose: (@MainActor (Int) -> Void)?

  var body: some View {
    EqualWidthsLayout {
      ForEach(segments.indices, id: \.self) { index in
        segments[index]
          .textStyle(of: attributes(isSelected: index == selected))
          .environment(\.controlContext, .standard)
          .font(
            .system(
              size: Look.current.segmentedControl.fontSize,
              weight: index == selected ? .semibold : Look.current.hasGlass ? .medium : .regular)
          )
          .padding(.horizontal, Look.current.segmentedControl.segmentPadding)
          .frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity)
          .background { if index == selected { thumb } }
          .overlay(alignment: .leading) { if hasRule(before: index) { rule } }
          .responding(as: responder(at: index))
      }
    }
    .frame(height: Look.current.segmentedControl.height)
    .background(Color(system: .tertiaryFill))
    .background(proxy?.backgroundColor.map(Color.init) ?? .clear)
    .clipShape(RoundedRectangle(cornerRadius: Look.current.segmentedControl.cornerRadius))
    .lineLimit(1)
    .foregroundStyle(Color.primary)
    .tint(Color.primary)
    .dimmedWhenDisabled()
    .overhangingListRow(if: !Look.current.hasGlass)
  }

  private func responder(at index: Int) -> Responder? {
    choose.map { choose in
      Responder(.tap { choose(index) }, role: "Segment", isSelected: index == selected)
    }
  }

  private var proxy: UISegmentedControl? { AppearanceProxy.existing(UISegmentedControl.self) }

  private func attributes(isSelected: Bool) -> [NSAttributedString.Key: Any] {
    let byState = proxy?.titleTextAttributesByState ?? [:]
    return [:].overridden(by: byState[.normal], isSelected ? byState[.selected] : nil)
  }

  private func hasRule(before index: Int) -> Bool {
    index > 0 && index != selected && index - 1 != selected
  }

  private var rule: some View {
    Capsule().fill(Color(system: .quaternaryLabel)).frame(
      width: 1, height: Look.current.segmentedControl.ruleHeight)
  }

  private var thumb: some View {
    RoundedRectangle(cornerRadius: Look.current.segmentedControl.thumbCornerRadius)
      .fill(
        proxy?.selectedSegmentTintColor.map(Color.init)
          ?? (scheme == .dark ? Color(system: .gray2) : .white)
      )
      .shadow(
        color: .black.opacity(Look.current.segmentedControl.shadowOpacity),
        radius: Look.current.segmentedControl.shadowRadius,
        y: Look.current.segmentedControl.shadowOffset
      )
      .padding(2)
  }
}

/// Shares the offered width equally. Ideally each child is as wide as the widest.
private struct EqualWidthsLayout: Layout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    let widest = subviews.map { $0.sizeThatFits(.unspecified).width }.max() ?? 0
    return CGSize(
      width: proposal.width ?? widest * CGFloat(subviews.count), height: proposal.height ?? 0)
  }

  func placeSubviews(
    in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()
  ) {
    let width = bounds.width / CGFloat(max(1, subviews.count))
    for (index, subview) in subviews.enumerated() {
      subview.place(
        at: CGPoint(x: bounds.minX + width * CGFloat(index), y: bounds.minY),
        proposal: ProposedViewSize(width: width, height: bounds.height))
    }
  }
}
