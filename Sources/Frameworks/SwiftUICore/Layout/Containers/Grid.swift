/// Arranges rows of views in columns.
public struct Grid<Content: View>: ElementView {
  package let layout: GridLayout
  package let content: Content

  public init(
    alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil,
    verticalSpacing: CGFloat? = nil, @ViewBuilder content: () -> Content
  ) {
    layout = GridLayout(
      alignment: alignment, horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing)
    self.content = content()
  }

  package func makeElement(node: Node) -> Element {
    ContainerElement(node: node, layout: layout, content: content)
  }
}

/// One row of a grid. Anywhere else it is a plain group.
public struct GridRow<Content: View>: PrimitiveView {
  package let alignment: VerticalAlignment?
  package let content: Content

  public init(alignment: VerticalAlignment? = nil, @ViewBuilder content: () -> Content) {
    self.alignment = alignment
    self.content = content()
  }

  package func entries(in node: Node, limit: Int) -> EntryList {
    var list = node.child(mode: node.mode.forItems) { content }.entries(limit: limit)
    let row = GridRowTrait(serial: node.serial, alignment: alignment)
    list.editTraits { $0.setIfAbsent(GridRowTrait.self, row) }
    return node.gathering(list)
  }
}

struct GridRowTrait: _ViewTraitKey {
  static var defaultValue: GridRowTrait? { nil }

  let serial: Int
  let alignment: VerticalAlignment?
}

package struct GridColumnsTrait: _ViewTraitKey {
  package static var defaultValue: Int { 1 }
}

package struct GridAnchorTrait: _ViewTraitKey {
  package static var defaultValue: UnitPoint? { nil }
}

package struct GridColumnAlignmentTrait: _ViewTraitKey {
  package static var defaultValue: HorizontalAlignment? { nil }
}

package struct GridUnsizedAxesTrait: _ViewTraitKey {
  package static var defaultValue: Axis.Set { [] }
}

nonisolated extension View {
  public func gridCellColumns(_ count: Int) -> some View { _trait(GridColumnsTrait.self, count) }
  public func gridCellAnchor(_ anchor: UnitPoint) -> some View {
    _trait(GridAnchorTrait.self, anchor)
  }

  public func gridColumnAlignment(_ guide: HorizontalAlignment) -> some View {
    _trait(GridColumnAlignmentTrait.self, guide)
  }

  public func gridCellUnsizedAxes(_ axes: Axis.Set) -> some View {
    _trait(GridUnsizedAxesTrait.self, axes)
  }
}
