import SwiftUI
import UniformTypeIdentifiers

extension List: BuiltIn {
  var inspectedChildren: Children { .indexed(content, mark: "List.content") }
}

extension Form: BuiltIn {
  var inspectedChildren: Children { .indexed(content, mark: "Form.content") }
}

extension ForEach: BuiltIn {
  var inspectedChildren: Children { .rows }
}

extension InspectableView where View == ViewType.ForEach {
  public func callOnDelete(_ indexSet: IndexSet) throws {
    try call("onDelete") { (editing: RowEditingModifier) in
      guard case .onDelete(let action?) = editing.option else { return nil }
      return { action(indexSet) }
    }
  }

  public func callOnMove(_ indexSet: IndexSet, _ index: Int) throws {
    try call("onMove") { (editing: RowEditingModifier) in
      guard case .onMove(let action?) = editing.option else { return nil }
      return { action(indexSet, index) }
    }
  }

  public func callOnInsert(of types: [UTType], _ index: Int, _ providers: [NSItemProvider]) throws {
    nonisolated(unsafe) let providers = providers
    try call("onInsert(of: \(types.map(\.identifier)), perform:)") {
      (editing: RowEditingModifier) in
      guard case .onInsert(types, let action) = editing.option else { return nil }
      return { action(index, providers) }
    }
  }
}

extension Section: BuiltIn where Parent: View, Content: View, Footer: View {
  var inspectedChildren: Children { .indexed(content, mark: "Section.content") }

  var parts: [Part] {
    [
      Part("header", header, mark: "Section.header"),
      Part("footer", footer, mark: "Section.footer"),
    ]
  }
}

extension InspectableView where View == ViewType.Section {
  public func header() throws -> InspectableView<ViewType.ClassifiedView> { try part("header") }
  public func footer() throws -> InspectableView<ViewType.ClassifiedView> { try part("footer") }
}

@MainActor
private protocol AnyDisclosureGroup {
  var isExpanded: Binding<Bool> { get }
}

extension DisclosureGroup: Labelled, AnyDisclosureGroup {
  var inspectedChildren: Children { .indexed(content(), mark: "DisclosureGroup.content") }
}

extension InspectableView where View == ViewType.DisclosureGroup {
  public func isExpanded() throws -> Bool {
    try value { (group: any AnyDisclosureGroup) in group.isExpanded.wrappedValue }
  }

  public func expand() throws {
    try operate { (group: any AnyDisclosureGroup) in group.isExpanded.wrappedValue = true }
  }

  public func collapse() throws {
    try operate { (group: any AnyDisclosureGroup) in group.isExpanded.wrappedValue = false }
  }
}

@MainActor
private protocol AnyOutlineGroup {
  var anyRoots: [Any] { get }
  func row(for element: Any) throws -> any View
}

extension OutlineGroup: AnyOutlineGroup {
  fileprivate var anyRoots: [Any] { roots }
  fileprivate func row(for element: Any) throws -> any View { content(try cast(element)) }
}

extension InspectableView where View == ViewType.OutlineGroup {
  /// The collection, or the one root, that the group was given.
  public func sourceData<T>(_ type: T.Type) throws -> T {
    let roots = try value { (group: any AnyOutlineGroup) in group.anyRoots }
    return try (roots.count == 1 ? roots[0] as? T : nil) ?? cast(roots)
  }

  public func leaf(_ dataElement: Any) throws -> InspectableView<ViewType.ClassifiedView> {
    nonisolated(unsafe) let element = dataElement
    return try follow {
      try $0.open(Part("leaf", cast($0.value, to: (any AnyOutlineGroup).self).row(for: element)))
    }
  }
}

extension SwipeActionsModifier: Attaching {
  func attachments(at node: Node) -> [Part] {
    [Part("swipeActions", content, at: .apart, kind: "SwipeActions")]
  }
}

extension ContextMenuModifier: Attaching {
  func attachments(at node: Node) -> [Part] {
    [Part("contextMenu", items, at: .apart, kind: "ContextMenu")]
  }
}

extension TraitWritingModifier: Attaching where Trait == RowBackgroundTrait {
  func attachments(at node: Node) -> [Part] { [Part("listRowBackground", value?.content)] }
}

extension InspectableView {
  public func swipeActions(_ index: Int? = nil) throws -> InspectableView<ViewType.SwipeActions> {
    try attachment("swipeActions", index)
  }

  public func contextMenu(_ index: Int? = nil) throws -> InspectableView<ViewType.ContextMenu> {
    try attachment("contextMenu", index)
  }

  public func listRowBackground(
    _ index: Int? = nil
  ) throws -> InspectableView<ViewType.ClassifiedView> {
    try attachment("listRowBackground", index)
  }

  public func listRowInsets() throws -> EdgeInsets {
    try applied("listRowInsets") { (trait: TraitWritingModifier<RowInsetsTrait>) in trait.value }
  }

  public func listItemTint() throws -> (color: Color, isFixed: Bool) {
    try applied("listItemTint") { (tint: ListItemTintModifier) in
      tint.tint.map { ($0.color, $0.isFixed) }
    }
  }
}
