import StillsLook
import StillsRasterizer

/// One row of a list: its cell, accessories and separator.
struct ListRow: View {
  @Environment(\.listOptions) private var options: ListOptions
  @Environment(\.editMode) private var editMode: Binding<EditMode>?
  let row: Subview
  let next: Subview?
  let isFirst: Bool
  let margin: CGFloat
  let selection: Set<AnyHashable>?

  private static let indentStep: CGFloat = Look.current.list.indentStep

  var body: some View {
    HStack(spacing: Look.current.list.editControlSpacing) {
      if isEditing { leadingEditControl.imageScale(.large).overhangingListRow() }
      row.frame(minWidth: 0, maxWidth: .infinity, alignment: .leading).layoutPriority(-1)
      if row[BadgeTrait.self] != nil { RowBadge(row: row) }
      if isEditing, row[RowEditingTrait.self].isMovable {
        Image(systemName: "line.3.horizontal").foregroundStyle(Color(system: .tertiaryLabel))
      }
    }
    .environment(\.controlContext, .list)
    .environment(\.isInListRow, true)
    .trimmingOverhang()
    .padding(insets)
    .frame(minHeight: options.minimumRowHeight ?? Look.current.list.rowHeight)
    .modifier(
      RowSeparators(
        lines: lines, inset: insets.leading, endInset: Look.current.hasGlass ? margin : 0)
    )
    .background { row[RowBackgroundTrait.self] ?? AnyView(cellColor) }
    .modifier(RowResponseModifier(row: row, isSelected: isSelected))
    .modifier(RowCorners(top: radius(isEnd: isFirst), bottom: radius(isEnd: next == nil)))
    .modifier(RowIdentity(id: row[ExplicitIDTrait.self]))
  }

  private var isEditing: Bool { editMode?.wrappedValue.isEditing ?? false }

  private var isSelected: Bool {
    (row[TagTrait.self] ?? row[ExplicitIDTrait.self]).flatMap { selection?.contains($0) } ?? false
  }

  @ViewBuilder private var leadingEditControl: some View {
    if selection != nil, !row[RowEditingTrait.self].isSelectionDisabled {
      Image(systemName: isSelected ? "checkmark.circle.fill" : "circle")
        .foregroundStyle(isSelected ? Color.accentColor : Color(system: .tertiaryLabel))
    } else if row[RowEditingTrait.self].isDeletable {
      Image(systemName: "minus.circle.fill").foregroundStyle(.red)
    }
  }

  private var insets: EdgeInsets {
    var insets =
      row[RowInsetsTrait.self]
      ?? EdgeInsets(
        top: Look.current.list.rowPadding, leading: margin, bottom: Look.current.list.rowPadding,
        trailing: margin)
    insets = insets.replacing(row[RowEdgeInsetsTrait.self])
    insets.leading += Self.indentStep * CGFloat(row[RowIndentTrait.self])
    return insets
  }

  private var cellColor: Color {
    if options.isOnGlass { return isSelected ? Color(system: .secondaryFill) : .clear }
    if isSelected { return Color(system: .gray4) }
    return Color(system: options.look == .plain ? .background : .secondaryGroupedBackground)
  }

  private var standsAlone: Bool { options.rowSpacing ?? 0 > 0 || options.isOnGlass }

  private func radius(isEnd: Bool) -> CGFloat {
    options.look.isInset && (isEnd || standsAlone) ? Look.current.list.cornerRadius : 0
  }

  private var lines: [RowSeparators.Line] {
    func line(_ edge: VerticalEdge, isFull: Bool, _ wishes: [Separators.Line?]) -> RowSeparators
      .Line?
    {
      guard !wishes.contains(where: { $0?.isHidden == true }) else { return nil }
      let tint = wishes.lazy.compactMap { $0?.tint }.first
      return .init(edge: edge, isFullWidth: isFull, color: tint ?? Color(system: .separator))
    }
    let own = row[Separators.self]
    let isGrouped = options.look == .grouped
    var lines: [RowSeparators.Line?] = []
    if isFirst, isGrouped { lines.append(line(.top, isFull: true, [own[.section(.top)]])) }
    if let next {
      let wishes = [own[.row(.bottom)], next[Separators.self][.row(.top)]]
      if !standsAlone { lines.append(line(.bottom, isFull: false, wishes)) }
    } else if !options.look.isInset {
      let wishes = [own[.section(.bottom)], isGrouped ? nil : own[.row(.bottom)]]
      lines.append(line(.bottom, isFull: isGrouped, wishes))
    }
    return lines.compactMap { $0 }
  }
}

/// Lets `scrollTo` find a row by the identity that it had in the user's content.
private struct RowIdentity: ElementModifier {
  let id: AnyHashable?

  func wrap(_ entry: ViewEntry, position: Int, in node: Node) -> Element {
    node.explicitID = id
    return entry.element
  }
}

private struct RowCorners: PaintModifier {
  let top: CGFloat
  let bottom: CGFloat

  func paint(_ items: [DisplayItem], of placed: PlacedElement, with painter: Painter)
    -> [DisplayItem]
  {
    guard top > 0 || bottom > 0 else { return items }
    let radii = RectangleCornerRadii(
      topLeading: top, bottomLeading: bottom, bottomTrailing: bottom, topTrailing: top)
    let outline = Path(roundedRect: painter.snapped(placed.frame), cornerRadii: radii)
    return [.group(.clip(outline.vectorPath, .nonZero), items)]
  }
}

/// Lines inside the row's edges, which start where its first text does.
private struct RowSeparators: PaintModifier {
  struct Line {
    let edge: VerticalEdge
    let isFullWidth: Bool
    let color: Color
  }

  let lines: [Line]
  let inset: CGFloat
  let endInset: CGFloat

  func paint(_ items: [DisplayItem], of placed: PlacedElement, with painter: Painter)
    -> [DisplayItem]
  {
    let frame = painter.snapped(placed.frame)
    let environment = placed.environment
    let isMirrored = environment.layoutDirection == .rightToLeft
    func guide(_ alignment: HorizontalAlignment) -> CGFloat? {
      placed.element.explicitGuide(alignment.key, for: placed.proposal)
    }
    return items
      + lines.flatMap { line in
        var start: CGFloat = 0
        var end: CGFloat = frame.width
        if !line.isFullWidth {
          let text = placed.first {
            $0.element is TextElement && $0.environment.controlContext == .list
          }?.frame
          start =
            guide(.listRowSeparatorLeading)
            ?? text.map { isMirrored ? frame.maxX - $0.maxX : $0.minX - frame.minX } ?? inset
          end = guide(.listRowSeparatorTrailing) ?? end - endInset
        }
        let rect = CGRect(
          x: isMirrored ? frame.maxX - end : frame.minX + start,
          y: line.edge == .top ? frame.minY : frame.maxY - environment.rowSeparatorThickness,
          width: max(0, end - start), height: environment.rowSeparatorThickness)
        return line.color.ink(in: environment, bounds: rect)
          .fill(VectorPath(rect: Rect(painter.snapped(rect))))
      }
  }
}
