import StillsLook
import StillsRasterizer

/// What a user can do to a row of a list.
package struct RowResponse {
  package let isSelectable: Bool
  package let select: @MainActor () -> Void
  /// Shows the actions of an edge, or returns false if it has none.
  package let swipe: @MainActor (HorizontalEdge) -> Bool
  package let closeActions: @MainActor () -> Void
}

/// Slides a row aside for its swipe actions. Until a step swipes it, it adds nothing to the layout.
struct RowResponseModifier: ElementModifier, Responding {
  private final class Memory {
    var swiped: (edge: HorizontalEdge, actions: AnyView)?
  }

  let row: Subview
  let isSelected: Bool

  func wrap(_ entry: ViewEntry, position: Int, in node: Node) -> Element {
    guard let (edge, actions) = (node.memory as? Memory)?.swiped else { return entry.element }
    let buttons = node.child(at: 1 + position, mode: .one) { SwipeButtons(actions) }
    let width = buttons.element.size(for: .unspecified).width
    let slid = SlidingModifier(shift: edge == .leading ? width : -width).wrap(
      entry, position: position, in: node)
    var both = entry
    both.element = LayerElement(
      node: node, child: slid, alignment: edge == .leading ? .leading : .trailing, isBehind: false
    ) { _ in buttons }
    return RowWindowModifier().wrap(both, position: position, in: node)
  }

  func responder(at node: Node) -> Responder? {
    func show(_ swiped: (edge: HorizontalEdge, actions: AnyView)?) {
      node.memory(Memory()).swiped = swiped
      node.graph.noteChange(in: node)
    }
    let response = RowResponse(
      isSelectable: tag.map { node.enclosingList?.selects($0) == true } ?? false,
      select: { select(at: node) },
      swipe: { edge in
        guard let actions = actions(on: edge, at: node) else { return false }
        show((edge, actions))
        return true
      }, closeActions: { if (node.memory as? Memory)?.swiped != nil { show(nil) } })
    return Responder(.row(response), role: "Row", isSelected: isSelected)
  }

  private var tag: AnyHashable? {
    row[RowEditingTrait.self].isSelectionDisabled
      ? nil : row[TagTrait.self] ?? row[ExplicitIDTrait.self]
  }

  private func select(at node: Node) {
    let isEditing = node.environment.editMode?.wrappedValue.isEditing == true
    if let tag { node.enclosingList?.select(tag, isToggling: isEditing) }
  }

  private func actions(on edge: HorizontalEdge, at node: Node) -> AnyView? {
    let declared = Self.declaredActions(below: node).filter { $0.edge == edge }
    guard !declared.isEmpty else { return edge == .trailing ? deleteButton : nil }
    let all = ForEach(declared.indices, id: \.self) { AnyView(declared[$0].content) }
    // The first action lies at the edge.
    return AnyView(
      Group(subviews: all) { buttons in
        ForEach(edge == .trailing ? buttons.reversed() : Array(buttons)) { $0 }
      })
  }

  private var deleteButton: AnyView? {
    let editing = row[RowEditingTrait.self]
    guard editing.isDeletable, let delete = editing.delete, let offset = row[RowOffsetTrait.self]
    else { return nil }
    return AnyView(
      Button(role: .destructive, action: { delete([offset]) }, label: { Text(verbatim: "Delete") }))
  }

  private static func declaredActions(below node: Node) -> [SwipeActionsModifier] {
    node.children.flatMap(declaredActions)
      + [node.modifier as? SwipeActionsModifier].compactMap { $0 }
  }
}

private struct SlidingModifier: LayoutModifier {
  let shift: CGFloat

  func placement(of child: Element, in size: CGSize, proposal: ProposedViewSize) -> Placement {
    Placement(child, proposal: proposal, at: CGPoint(x: shift, y: 0))
  }
}

private struct RowWindowModifier: PaintModifier {
  func paint(_ items: [DisplayItem], of placed: PlacedElement, with painter: Painter)
    -> [DisplayItem]
  {
    [.group(.clip(VectorPath(rect: Rect(painter.snapped(placed.frame))), .nonZero), items)]
  }
}

/// The buttons beside a row that was swiped.
package struct SwipeButtons<Buttons: View>: View {
  private let buttons: Buttons

  package init(_ buttons: Buttons) {
    self.buttons = buttons
  }

  package var body: some View {
    HStack(spacing: 0) { buttons }.buttonStyle(SwipeButtonStyle()).systemLook()
      .fixedSize(horizontal: true, vertical: false)
      .control("SwipeActions")
  }
}

private struct SwipeButtonStyle: PrimitiveButtonStyle {
  @Environment(\.tint) private var tint: AnyShapeStyle?

  func makeBody(configuration: Configuration) -> some View {
    let look = Look.current.swipeActions
    let standard: Color = configuration.role == .destructive ? .red : .gray
    ViewProbe(configuration.label.labelStyle(.titleAndIcon)) { label in
      if let icon = label.firstView(Image.self) {
        icon.symbolVariant(.fill).imageScale(.large)
      } else {
        label.firstView(Text.self)?.unstyled.font(.subheadline)
      }
    }
    .foregroundStyle(.white)
    .padding(.horizontal, look.padding)
    .frame(minWidth: look.leastWidth, maxHeight: .infinity)
    .background(
      tint ?? AnyShapeStyle(standard), in: RoundedRectangle(cornerRadius: look.cornerRadius)
    )
    .padding(look.margin)
  }
}
