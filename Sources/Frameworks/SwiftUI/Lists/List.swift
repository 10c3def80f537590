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
