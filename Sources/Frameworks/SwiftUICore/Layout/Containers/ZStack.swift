/// Lays its children over each other.
public struct ZStack<Content: View>: ElementView {
  package let layout: ZStackLayout
  package let content: Content

  public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
    layout = ZStackLayout(alignment: alignment)
    self.content = content()
  }

  package func makeElement(node: Node) -> Element {
    ContainerElement(node: node, layout: layout, content: content)
  }
}

public struct ZStackLayout: Sendable, ContainerLayout {
  public var alignment: Alignment

  public init(alignment: Alignment = .center) {
    self.alignment = alignment
  }

  package var isTransparentForOneChild: Bool { true }

  package func size(of entries: [ViewEntry], for proposal: ProposedViewSize) -> CGSize {
    let (across, down) = extents(of: entries, for: proposal)
    return CGSize(width: across.length, height: down.length)
  }

  package func placements(
    of entries: [ViewEntry], in size: CGSize, proposal: ProposedViewSize
  ) -> [Placement] {
    if entries.count == 1 { return [Placement(entries[0].element, proposal: proposal)] }
    let offer = ProposedViewSize(size)
    let (across, down) = extents(of: entries, for: offer)
    // A child may answer the final size differently from the offer that led to it.
    let anchor = CGPoint(
      x: across.before + (size.width - across.length) * (alignment.horizontal.key.fraction ?? 0),
      y: down.before + (size.height - down.length) * (alignment.vertical.key.fraction ?? 0))
    return entries.map { entry in
      let guide = entry.element.dimensions(for: offer).point(at: alignment)
      return Placement(
        entry.element, proposal: offer, at: CGPoint(x: anchor.x - guide.x, y: anchor.y - guide.y))
    }
  }

  /// Only the children of the highest priority count.
  @MainActor private func extents(
    of entries: [ViewEntry], for proposal: ProposedViewSize
  ) -> (across: GuideExtent, down: GuideExtent) {
    var across = GuideExtent()
    var down = GuideExtent()
    let highest = entries.map(\.priority).max()
    for entry in entries where entry.priority == highest {
      let dimensions = entry.element.dimensions(for: proposal)
      across.include(length: dimensions.width, guide: dimensions[alignment.horizontal])
      down.include(length: dimensions.height, guide: dimensions[alignment.vertical])
    }
    return (across, down)
  }
}
