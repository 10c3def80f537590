/// A control that chooses one of several tagged views.
public struct Picker<Label: View, SelectionValue: Hashable, Content: View>: View {
  @Environment(\.pickerLook) private var look: _PickerKind
  @Environment(\.controlContext) private var context: ControlContext
  @Environment(\.labelsVisibility) private var labels: Visibility
  /// One for each source; most pickers have one.
  package let selections: [Binding<SelectionValue>]
  package let content: Content
  package let label: Label
  package var currentValueLabel: AnyView?

  public init(
    selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content,
    @ViewBuilder label: () -> Label
  ) {
    self.init(selection: selection, label: label(), content: content)
  }

  public init(selection: Binding<SelectionValue>, label: Label, @ViewBuilder content: () -> Content)
  {
    selections = [selection]
    self.content = content()
    self.label = label
  }

  public init(
    selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content,
    @ViewBuilder label: () -> Label, @ViewBuilder currentValueLabel: () -> some View
  ) {
    self.init([selection], content(), label(), currentValueLabel())
  }

  public init<Sources: RandomAccessCollection, Current: View>(
    sources: Sources, selection: KeyPath<Sources.Element, Binding<SelectionValue>>,
    @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label,
    @ViewBuilder currentValueLabel: () -> Current = { EmptyView() }
  ) {
    self.init(sources.map { $0[keyPath: selection] }, content(), label(), currentValueLabel())
  }

  init(
    _ selections: [Binding<SelectionValue>], _ content: Content, _ label: Label,
    _ current: some View
  ) {
    self.selections = selections
    self.content = content
    self.label = label
    currentValueLabel = current is EmptyView ? nil : AnyView(current)
  }

  /// An inline picker is several rows of its list, so a picker is not a `UnaryView`.
  public var body: some View {
    let label = label.part("Picker.label")
    if look == .inline && context == .list || context == .menu {
      if labels != .hidden, context == .list { label }
      withOptions { $0.rows }
    } else {
      OneView(
        content: withOptions {
          PickerBody(look: look, options: $0, label: label, currentValue: currentValueLabel)
            .responding(as: responder(for: $0))
        }.control("Picker"))
    }
  }

  private func responder(for options: PickerOptions) -> Responder {
    let opensMenu = [.automatic, .menu, .navigationLink].contains(look)
    let choice = Responder.Choice(
      options: options.all, choose: options.choose, menu: opensMenu ? options.rows : nil)
    return Responder(.choice(choice), label: label)
  }

  private func withOptions(@ViewBuilder _ make: @escaping (PickerOptions) -> some View) -> some View
  {
    let values = Set(selections.map(\.wrappedValue))
    return Group(subviews: content.part("Picker.content")) { subviews in
      make(
        PickerOptions(subviews, selection: values.count == 1 ? values.first : nil) { value in
          for selection in selections { selection.wrappedValue = value }
        })
    }
  }
}

/// The views that a picker offers.
struct PickerOptions {
  let all: [Subview]
  /// Nil if no option has the selection as its tag.
  let selected: Int?
  let choose: @MainActor (Int) -> Void

  @MainActor init<Value: Hashable>(
    _ subviews: SubviewsCollection, selection: Value?, select: @escaping (Value) -> Void
  ) {
    func value(of option: Subview) -> Value? {
      // A tag of another type leaves the identity in force. The cast makes a tag optional if needed.
      let tags = [option[TagTrait.self], option[ExplicitIDTrait.self]].compactMap { $0?.base }
      guard option[TagIncludesOptionalTrait.self] || tags.first.map({ type(of: $0) }) == Value.self
      else { return nil }
      for case let tag as Value in tags { return .some(tag) }
      return nil
    }
    let all = subviews.filter {
      ($0[SectionTrait.self]?.part ?? .row) == .row && !($0.entry.element.node.view is Divider)
    }
    self.all = all
    selected = all.firstIndex { value(of: $0).map { $0 == selection } ?? false }
    choose = { value(of: all[$0]).map(select) }
  }

  /// One for each option, as a list or a menu has them.
  @MainActor var rows: some View {
    ForEach(all.indices, id: \.self) { index in
      CheckedRow(isChecked: index == selected, label: all[index])
        .control("Picker", value: index == selected ? "1" : "0")
        .respondingToTap(role: "Option", isSelected: index == selected) { choose(index) }
    }
  }

  subscript(index: Int?) -> Subview? { index.flatMap { all.indices.contains($0) ? all[$0] : nil } }
}
