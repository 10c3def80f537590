/// Rows in one scrolling column.
public struct List<SelectionValue: Hashable, Content: View>: UnaryView {
  package let selection: Binding<Set<SelectionValue>>?
  package let content: Content

  public init(selection: Binding<Set<SelectionValue>>?, @ViewBuilder content: () -> Content) {
    self.selection = selection
    self.content = content()
  }

  public init(selection: Binding<SelectionValue?>?, @ViewBuilder content: () -> Content) {
    self.init(selection: selection.map { Binding(single: $0) }, content: content)
  }

  public var body: some View {
    ListBody(
      content: content.part("List.content"),
      selection: selection.map { Set($0.wrappedValue.map { AnyHashable($0) }) })
  }
}

/// A list, whatever it selects.
@MainActor
protocol SelectingList {
  var hasSelection: Bool { get }

  func clearSelection()
  /// Whether it has a selection of the value's type.
  func selects(_ value: AnyHashable) -> Bool
  func select(_ value: AnyHashable, isToggling: Bool)
}

extension List: SelectingList {
  var hasSelection: Bool { selection?.wrappedValue.isEmpty == false }

  func clearSelection() { selection?.wrappedValue = [] }

  func selects(_ value: AnyHashable) -> Bool { selection != nil && value.base is SelectionValue }

  func select(_ value: AnyHashable, isToggling: Bool) {
    guard let selection, let chosen = value.base as? SelectionValue else { return }
    selection.wrappedValue =
      isToggling ? selection.wrappedValue.symmetricDifference([chosen]) : [chosen]
  }
}

extension Node {
  /// The list that this is in a row of. A screen that a row presents is in none.
  var enclosingList: (any SelectingList)? {
    guard environment.isInListRow || modifier is RowResponseModifier else { return nil }
    return sequence(first: self, next: \.parent).lazy.compactMap { $0.view as? any SelectingList }
      .first
  }
}

extension Binding {
  /// One optional choice, as a set.
  package init<Choice>(single: Binding<Choice?>) where Value == Set<Choice> {
    self.init(
      get: { single.wrappedValue.map { [$0] } ?? [] }, set: { single.wrappedValue = $0.first })
  }
}

extension List where SelectionValue == Never {
  public init(@ViewBuilder content: () -> Content) {
    selection = nil
    self.content = content()
  }
}
