/// Content in a layout. The layout's type is hidden, so that changing it keeps the content's state.
package struct LayoutView<Content: View> {
  package let layout: any Layout
  package let content: Content
}

extension LayoutView: ElementView {
  package func makeElement(node: Node) -> Element {
    if let builtIn = layout as? any ContainerLayout {
      return ContainerElement(node: node, layout: builtIn, content: content)
    }
    func open(_ layout: some Layout) -> Element {
      CustomLayoutElement(node: node, layout: layout, content: content)
    }
    return open(layout)
  }
}

private final class CustomLayoutElement<Custom: Layout>: Element {
  private final class CacheBox {
    var value: Custom.Cache

    init(_ value: Custom.Cache) {
      self.value = value
    }
  }

  private let layout: Custom
  private let content: any View

  init(node: Node, layout: Custom, content: any View) {
    self.layout = layout
    self.content = content
    super.init(node: node)
  }

  private lazy var entries: [ViewEntry] =
    node.contentChild(content, stackAxis: Custom.layoutProperties.stackOrientation)
    .entries().entries

  private lazy var subviews: LayoutSubviews = LayoutSubviews(
    subviews: entries.map { LayoutSubview(entry: $0) }[...],
    layoutDirection: environment.layoutDirection)

  private lazy var cache: CacheBox = {
    guard let kept = node.memory as? CacheBox else {
      return node.memory(CacheBox(layout.makeCache(subviews: subviews)))
    }
    layout.updateCache(&kept.value, subviews: subviews)
    return kept
  }()

  override func measure(_ proposal: ProposedViewSize) -> CGSize {
    layout.sizeThatFits(proposal: proposal, subviews: subviews, cache: &cache.value)
  }

  override func makeSpacing() -> ViewSpacing {
    layout.spacing(subviews: subviews, cache: &cache.value)
  }

  override func placements(in size: CGSize, proposal: ProposedViewSize) -> [Placement] {
    for subview in subviews { subview.slot.placement = nil }
    layout.placeSubviews(
      in: CGRect(origin: .zero, size: size), proposal: proposal, subviews: subviews,
      cache: &cache.value)
    return entries.inPaintOrder(
      subviews.map {
        $0.slot.placement
          ?? Placement(
            $0.entry.element, proposal: proposal, alignment: .center, in: .init(size: size))
      })
  }

  override var setsEdgeGuides: Bool { true }

  override func guide(_ key: AlignmentKey, size: CGSize, proposal: ProposedViewSize) -> CGFloat? {
    let bounds = CGRect(origin: .zero, size: size)
    let own =
      key.axis == .horizontal
      ? layout.explicitAlignment(
        of: HorizontalAlignment(key: key), in: bounds, proposal: proposal, subviews: subviews,
        cache: &cache.value)
      : layout.explicitAlignment(
        of: VerticalAlignment(key: key), in: bounds, proposal: proposal, subviews: subviews,
        cache: &cache.value)
    return own ?? (key.fraction == nil ? super.guide(key, size: size, proposal: proposal) : nil)
  }
}
