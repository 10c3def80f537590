/// The header or footer of a list's section.
struct ListCaption: View {
  @Environment(\.listOptions) private var options: ListOptions
  @Environment(\.headerProminence) private var outerProminence: Prominence
  let views: SubviewsCollection
  let isHeader: Bool
  let margin: CGFloat

  var body: some View {
    HStack(spacing: 0) {
      VStack(alignment: .leading) { views }.frame(maxWidth: .infinity, alignment: .leading)
      if options.look == .sidebar, let isExpanded = views.first?[SectionExpansionTrait.self] {
        DisclosureChevron(isExpanded: isExpanded)
      }
    }
    .defaultFont(font)
    .defaultForegroundStyle(isProminent ? Color.primary : .secondary)
    .textCase(isHeader && !isProminent && options.look != .plain ? .uppercase : nil)
    .environment(\.controlContext, .standard)
    .padding(views.first?[RowInsetsTrait.self] ?? insets)
    .frame(minHeight: isHeader ? options.minimumHeaderHeight : nil, alignment: .bottom)
  }

  private var isProminent: Bool {
    isHeader && views.first?[HeaderProminenceTrait.self] ?? outerProminence == .increased
  }

  private var font: Font {
    if isProminent { return .title3.weight(.semibold) }
    return isHeader && options.look == .plain ? .subheadline.weight(.semibold) : .footnote
  }

  private var insets: EdgeInsets {
    let (top, bottom): (CGFloat, CGFloat) =
      !isHeader ? (7.67, 10.33) : options.look == .plain ? (27, 5) : isProminent ? (12, 8) : (17, 6)
    return EdgeInsets(top: top, leading: margin, bottom: bottom, trailing: margin)
  }
}
