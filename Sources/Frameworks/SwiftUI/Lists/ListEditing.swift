import UniformTypeIdentifiers

/// What can be done to a row while its list is edited.
struct RowEditingTrait: _ViewTraitKey {
  static var defaultValue: RowEditingTrait { RowEditingTrait() }

  var canDelete: Bool = false
  var delete: ((IndexSet) -> Void)?
  var canMove: Bool = false
  var isDeleteDisabled: Bool = false
  var isMoveDisabled: Bool = false
  var isSelectionDisabled: Bool = false

  var isDeletable: Bool { canDelete && !isDeleteDisabled }
  var isMovable: Bool { canMove && !isMoveDisabled }
}

package struct RowEditingModifier: TraitModifier {
  package enum Option {
    case onDelete(((IndexSet) -> Void)?)
    case onMove(((IndexSet, Int) -> Void)?)
    case onInsert([UTType], (Int, [NSItemProvider]) -> Void)
    case deleteDisabled(Bool)
    case moveDisabled(Bool)
    case selectionDisabled(Bool)
    case offered(delete: Bool, move: Bool)
  }

  package let option: Option

  package func apply(to traits: inout ViewTraits) {
    var editing = traits[RowEditingTrait.self]
    switch option {
    case .onDelete(let action):
      editing.canDelete = action != nil
      editing.delete = action
    case .onMove(let action): editing.canMove = action != nil
    case .onInsert: break
    case .deleteDisabled(let isDisabled): editing.isDeleteDisabled = isDisabled
    case .moveDisabled(let isDisabled): editing.isMoveDisabled = isDisabled
    case .selectionDisabled(let isDisabled): editing.isSelectionDisabled = isDisabled
    case .offered(let delete, let move):
      editing.canDelete = delete
      editing.canMove = move
    }
    traits[RowEditingTrait.self] = editing
  }
}

extension DynamicViewContent {
  public func onDelete(perform action: ((IndexSet) -> Void)?) -> some DynamicViewContent {
    modifier(RowEditingModifier(option: .onDelete(action)))
  }

  public func onMove(perform action: ((IndexSet, Int) -> Void)?) -> some DynamicViewContent {
    modifier(RowEditingModifier(option: .onMove(action)))
  }

  public func onInsert(
    of types: [UTType], perform action: @escaping (Int, [NSItemProvider]) -> Void
  ) -> some DynamicViewContent {
    modifier(RowEditingModifier(option: .onInsert(types, action)))
  }
}

package struct SwipeActionsModifier: InertModifier {
  package let edge: HorizontalEdge
  package let allowsFullSwipe: Bool
  package let content: any View
}

extension View {
  public func deleteDisabled(_ isDisabled: Bool) -> some View {
    modifier(RowEditingModifier(option: .deleteDisabled(isDisabled)))
  }

  public func moveDisabled(_ isDisabled: Bool) -> some View {
    modifier(RowEditingModifier(option: .moveDisabled(isDisabled)))
  }

  public func selectionDisabled(_ isDisabled: Bool = true) -> some View {
    modifier(RowEditingModifier(option: .selectionDisabled(isDisabled)))
  }

  public func swipeActions<Actions: View>(
    edge: HorizontalEdge = .trailing, allowsFullSwipe: Bool = true,
    @ViewBuilder content: () -> Actions
  ) -> some View {
    modifier(SwipeActionsModifier(edge: edge, allowsFullSwipe: allowsFullSwipe, content: content()))
  }
}

/// The edits that a list may make to its data by itself.
public struct EditActions<Data>: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) {
    self.rawValue = rawValue
  }

  public static var delete: Self { Self(rawValue: 1) }
  public static var move: Self { Self(rawValue: 2) }
  public static var all: Self { [.delete, .move] }
}

/// A row whose list may delete or move it.
public struct EditableCollectionContent<Content: View, Data> {
  let content: Content
  let actions: EditActions<Data>
  let delete: (IndexSet) -> Void
}

extension EditableCollectionContent: View {
  public var body: some View {
    content.modifier(
      RowEditingModifier(
        option: .offered(delete: actions.contains(.delete), move: actions.contains(.move)))
    )
    .modifier(DeletionModifier(delete: delete))
  }
}

private struct DeletionModifier: TraitModifier {
  let delete: (IndexSet) -> Void

  func apply(to traits: inout ViewTraits) { traits[RowEditingTrait.self].delete = delete }
}

extension ForEach where Content: View {
  public init<C: MutableCollection & RandomAccessCollection, Row: View>(
    _ data: Binding<C>, id: KeyPath<C.Element, ID>, editActions: EditActions<C>,
    @ViewBuilder content: @escaping (Binding<C.Element>) -> Row
  )
  where
    Data == LazyMapSequence<C.Indices, (C.Index, ID)>, C.Index: Hashable,
    Content == EditableCollectionContent<Row, C>
  {
    // Only a collection that can lose elements has the action that calls this.
    func without<Rows: RangeReplaceableCollection>(_ offsets: IndexSet, _ rows: Rows) -> Any {
      Rows(rows.enumerated().filter { !offsets.contains($0.offset) }.map(\.element))
    }
    func delete(_ offsets: IndexSet) {
      guard let rows = data.wrappedValue as? any RangeReplaceableCollection,
        let rest = without(offsets, rows) as? C
      else { return }
      data.wrappedValue = rest
    }
    self.init(data, id: id) { Content(content: content($0), actions: editActions, delete: delete) }
  }

  public init<C: MutableCollection & RandomAccessCollection, Row: View>(
    _ data: Binding<C>, editActions: EditActions<C>,
    @ViewBuilder content: @escaping (Binding<C.Element>) -> Row
  )
  where
    Data == LazyMapSequence<C.Indices, (C.Index, ID)>, C.Index: Hashable, C.Element: Identifiable,
    ID == C.Element.ID, Content == EditableCollectionContent<Row, C>
  {
    self.init(data, id: \.id, editActions: editActions, content: content)
  }
}
